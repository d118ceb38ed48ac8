//! A program together with every process that it starts.
//!
//! On Linux, orphans are handed to us and `/proc` shows them all, so none can slip away. Other
//! systems have only the process group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use super::census::Census;

pub struct Family {
    pub head: Child,
    census: Census,
    /// The memory at the look before.
    last_bytes: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub bytes: u64,
    pub processes: usize,
    /// Some thread is using the processor, or queueing for it.
    pub running: bool,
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
    pub fn start(command: &mut Command, stack_bytes: u64, file_bytes: u64) -> Result<Self> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let (_, ceiling) = getrlimit(Resource::RLIMIT_STACK)?;
        let set_limits = move || {
            // The system may refuse these two, and its own lower limits then stand.
            let _ = setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(ceiling), ceiling);
            let _ = setrlimit(Resource::RLIMIT_FSIZE, file_bytes, file_bytes);
            Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
        };
        // SAFETY: the hook makes three system calls and allocates nothing. It also makes the child
        // a true fork, whose peak memory starts from 1 MB and not from our 7.
        unsafe { command.pre_exec(set_limits) };
        Ok(Self {
            census: Census::new(),
            head: command.process_group(0).spawn()?,
            last_bytes: 0,
        })
    }

    fn group(&self) -> Pid {
        Pid::from_raw(self.head.id() as i32)
    }

    /// What the living use now. With more than `most` processes, only that is reported: a fork
    /// bomb would grow faster than it could be measured.
    pub fn usage(&mut self, most: usize) -> Usage {
        if self.census.outnumbers(self.group(), most) {
            return Usage {
                processes: most + 1,
                ..Usage::default()
            };
        }
        let members = self.census.members(self.group());
        let bytes = members.iter().map(|member| member.bytes).sum();
        // Processes are read one after another, so a page that changes hands meanwhile is counted
        // twice. A sum is believed when it is seen twice running.
        let before = std::mem::replace(&mut self.last_bytes, bytes);
        Usage {
            time: members.iter().map(|member| member.time).sum(),
            bytes: if members.len() > 1 {
                bytes.min(before)
            } else {
                bytes
            },
            processes: members.len(),
            running: members.iter().any(|member| member.running),
        }
    }

    /// Kills and buries them all. Gives their total time and the largest one's peak memory.
    pub fn end(mut self) -> Result<Usage> {
        let _ = killpg(self.group(), Signal::SIGKILL);
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                for member in self.census.members(self.group()) {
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
}
