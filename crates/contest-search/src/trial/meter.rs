//! `meter`: the small process that runs one program, watches it and cleans up after it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Limits;
use crate::Outcome;

pub const MOST_OUTPUT: u64 = 16 << 20;
/// So that a loop that writes to a file of its own does not fill the disk.
#[cfg(unix)]
const LARGEST_FILE: u64 = 512 << 20;
pub const MOST_PROCESSES: usize = 128;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    limits: Limits,
    /// Where the program runs
    #[arg(long)]
    folder: Option<PathBuf>,
    /// A file that it may write its output to
    #[arg(long)]
    watch: Option<PathBuf>,
    /// Count stderr as output
    #[arg(long)]
    merged: bool,
    input: PathBuf,
    output: PathBuf,
    #[arg(required = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// User and system time of the program and all that it started.
    pub time: Duration,
    pub peak_bytes: u64,
    /// The last of what it wrote to stderr.
    pub complaint: String,
}

#[derive(Clone, Serialize, Deserialize, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With its exit status or signal.
    Crashed(String),
    TooSlow,
    /// It went on for long without using the processor.
    Idle,
    TooLarge,
    Flooded,
    TooManyProcesses,
}

#[cfg(not(unix))]
pub fn run(_: &Args) -> Result<Outcome> {
    anyhow::bail!("running programs under limits needs Linux or macOS; on Windows, use WSL")
}

#[cfg(unix)]
pub fn run(args: &Args) -> Result<Outcome> {
    use std::fs::File;
    use std::io::{self, Read};
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::Instant;

    use anyhow::Context;

    use super::family::{Family, Usage};

    const LONGEST_NAP: Duration = Duration::from_millis(10);

    let (time_limit, most_bytes) = (
        args.limits.time_limit,
        u64::from(args.limits.memory_limit) << 20,
    );
    let output = File::create(&args.output)?;
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).stderr(Stdio::piped());
    command
        .stdin(File::open(&args.input)?)
        .stdout(output.try_clone()?);
    if args.merged {
        command.stderr(output.try_clone()?);
    }
    if let Some(folder) = &args.folder {
        command.current_dir(folder).env("PWD", folder);
    }
    let abandoned = thread::spawn(|| io::stdin().read(&mut [0]).is_ok());
    let mut family = Family::start(&mut command, most_bytes, LARGEST_FILE)
        .with_context(|| format!("cannot run {}", args.command[0].display()))?;
    let stderr = family.head.stderr.take();
    let complaint = thread::spawn(|| stderr.map(tail).unwrap_or_default());

    let outputs = [Some(&args.output), args.watch.as_ref()];
    let is_flooded = |path: &&PathBuf| path.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT);
    let overstep = |usage: &Usage| match usage {
        _ if outputs.iter().flatten().any(is_flooded) => Some(Ending::Flooded),
        _ if usage.processes > MOST_PROCESSES => Some(Ending::TooManyProcesses),
        _ if usage.bytes > most_bytes => Some(Ending::TooLarge),
        _ if usage.time > time_limit => Some(Ending::TooSlow),
        _ => None,
    };
    let (start, mut usage, mut asleep) = (Instant::now(), Usage::default(), Duration::ZERO);
    let ending = loop {
        let (looked, time_before) = (Instant::now(), usage.time);
        thread::sleep((start.elapsed() / 4).min(LONGEST_NAP));
        match family.head.try_wait()? {
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status.to_string()),
            None if start.elapsed() > LONGEST_NAP => {
                usage = usage.max(family.usage(MOST_PROCESSES));
            }
            None => {}
        }
        // Waiting for a busy machine's processor is not the program's fault.
        if !usage.running && usage.time == time_before {
            asleep += looked.elapsed();
        }
        let idle = asleep > time_limit + Duration::from_secs(1) || abandoned.is_finished();
        if let Some(ending) = overstep(&usage).or(idle.then_some(Ending::Idle)) {
            break ending;
        }
    };
    let usage = usage.max(family.end()?);
    let run = Run {
        ending: overstep(&usage).unwrap_or(ending),
        time: usage.time,
        peak_bytes: usage.bytes,
        complaint: complaint.join().unwrap_or_default(),
    };
    serde_json::to_writer(io::stdout(), &run)?;
    Ok(Outcome::Passed)
}

/// Drains a stream, so that debugging output neither blocks the program nor fills the disk.
#[cfg(unix)]
fn tail(mut stream: impl std::io::Read) -> String {
    const KEPT: usize = 2000;
    let (mut kept, mut chunk) = (Vec::new(), [0; 8192]);
    while let Ok(count @ 1..) = stream.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..count]);
        kept.drain(..kept.len().saturating_sub(KEPT));
    }
    String::from_utf8_lossy(&kept).into_owned()
}
