//! A program together with every process that it starts.
//!
//! On Linux, orphans are handed to us and `/proc` shows them all, so none can slip away. Other
//! systems have only the process group, and are measured only once the program has ended.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

pub struct Family {
    pub head: Child,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub bytes: u64,
    pub processes: usize,
    /// Some process is using the processor, or queueing for it.
    pub running: bool,
}

struct Member {
    pid: Pid,
    time: Duration,
    bytes: u64,
    running: bool,
}

impl Usage {
    /// The peaks of both, and whether `other` is running.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            bytes: self.bytes.max(other.bytes),
            processes: self.processes.max(other.processes),
            running: other.running,
        }
    }
}

impl Family {
    /// As on most judges, the stack may take all the memory. Address space is not limited,
    /// since a JVM reserves far more than it uses.
    pub fn start(command: &mut Command, stack_bytes: u64) -> Result<Self> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let (_, ceiling) = getrlimit(Resource::RLIMIT_STACK)?;
        let set_limits = move || {
            // macOS may refuse this, and the program then keeps the usual stack.
            let _ = setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(ceiling), ceiling);
            Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
        };
        // SAFETY: the hook makes two system calls and allocates nothing. It also makes the child a
        // true fork, whose peak memory starts from 1 MB and not from our 7.
        unsafe { command.pre_exec(set_limits) };
        Ok(Self {
            head: command.process_group(0).spawn()?,
        })
    }

    /// What the living use now.
    pub fn usage(&self) -> Usage {
        let members = self.members();
        Usage {
            time: members.iter().map(|member| member.time).sum(),
            bytes: members.iter().map(|member| member.bytes).sum(),
            processes: members.len(),
            running: members.iter().any(|member| member.running),
        }
    }

    /// Kills and buries them all. Gives their total time and the largest one's peak memory.
    pub fn end(self) -> Result<Usage> {
        let _ = killpg(Pid::from_raw(self.head.id() as i32), Signal::SIGKILL);
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                for member in self.members() {
                    let _ = kill(member.pid, Signal::SIGKILL);
                }
            }
        }
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        Ok(Usage {
            time: Duration::from_micros(
                (usage.user_time() + usage.system_time()).num_microseconds() as u64,
            ),
            bytes: usage.max_rss() as u64 * unit,
            ..Usage::default()
        })
    }

    #[cfg(target_os = "linux")]
    #[expect(clippy::unused_self, reason = "this process has no other children")]
    fn members(&self) -> Vec<Member> {
        use itertools::Itertools;

        let processes = procfs::process::all_processes()
            .into_iter()
            .flatten()
            .flatten();
        let mut children_of = processes
            .filter_map(|process| process.stat().ok())
            .into_group_map_by(|stat| stat.ppid);
        let (mut members, mut parents) = (Vec::new(), vec![Pid::this().as_raw()]);
        while let Some(parent) = parents.pop() {
            for stat in children_of.remove(&parent).unwrap_or_default() {
                let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
                parents.push(stat.pid);
                members.push(Member {
                    pid: Pid::from_raw(stat.pid),
                    time: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
                    bytes: stat.rss * procfs::page_size(),
                    running: stat.state == 'R',
                });
            }
        }
        members
    }

    #[cfg(not(target_os = "linux"))]
    fn members(&self) -> Vec<Member> {
        Vec::new()
    }
}
