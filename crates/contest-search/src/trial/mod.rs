//! Running someone's program under limits, and judging what it printed.

#[cfg(unix)]
mod family;
pub mod meter;
mod verdict;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

pub use self::meter::Run;
pub use self::verdict::{Judged, Verdict, excerpt};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The running meter's stdin. When it closes, even because we were killed, the meter cleans up.
static LIFELINE: Mutex<Option<ChildStdin>> = Mutex::new(None);

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

fn hold(lifeline: Option<ChildStdin>) {
    if let Ok(mut held) = LIFELINE.lock() {
        *held = lifeline.filter(|_| !interrupted());
    }
}

#[derive(Clone, Copy, PartialEq, clap::Args)]
pub struct Limits {
    /// CPU time for a test
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    pub time_limit: Duration,
    /// Peak resident memory for a test
    #[arg(long, value_name = "MB", default_value_t = Self::USUAL.memory_limit, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: u32,
}

impl Limits {
    pub const USUAL: Self = Self {
        time_limit: Duration::from_secs(1),
        memory_limit: 256,
    };
    /// For our own solvers, which stop themselves at 2 GiB.
    pub const GENEROUS: Self = Self {
        time_limit: Duration::from_mins(1),
        memory_limit: 4096,
    };

    pub fn arguments(self) -> [String; 2] {
        [
            format!("--time-limit={}", self.time_limit.as_secs_f64()),
            format!("--memory-limit={}", self.memory_limit),
        ]
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(
        (0.001..=1e6).contains(&seconds),
        "expected 0.001 to 1000000 seconds"
    );
    Ok(Duration::from_secs_f64(seconds))
}

/// A scratch folder, and the means to run programs so that Ctrl-C leaves nothing behind.
pub struct Bench {
    scratch: TempDir,
}

impl Bench {
    pub fn new() -> Result<Self> {
        ctrlc::set_handler(|| {
            INTERRUPTED.store(true, Ordering::SeqCst);
            hold(None);
        })?;
        Ok(Self {
            scratch: tempfile::tempdir()?,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Where the last run's output is.
    pub fn output(&self) -> PathBuf {
        self.path("output")
    }

    /// A child's peak memory starts from its parent's, so a fresh small process is the parent.
    pub fn run(&self, command: &[OsString], input: &Path, limits: Limits) -> Result<Run> {
        let mut meter = Command::new(std::env::current_exe()?);
        meter
            .arg("meter")
            .args(limits.arguments())
            .arg("--")
            .arg(input)
            .arg(self.output())
            .args(command);
        // Out of reach of the terminal's Ctrl-C, so that it lives to clean up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut meter, 0);
        let mut meter = meter
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        hold(meter.stdin.take());
        let report = meter.wait_with_output()?;
        ensure!(!interrupted(), "interrupted");
        let complaint = String::from_utf8_lossy(&report.stderr);
        ensure!(
            report.status.success(),
            "{}",
            complaint.trim_start_matches("xtask: ").trim_end()
        );
        Ok(serde_json::from_slice(&report.stdout)?)
    }
}
