//! Starting a meter, so that Ctrl-C leaves nothing behind.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::limits::Limits;
use super::meter::Run;
use crate::interrupt::{self, Lifeline, interrupted};

/// A scratch folder, and the means to run one program at a time.
pub struct Bench {
    scratch: TempDir,
}

/// The surroundings of a run.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    /// Where it runs, if not where we do.
    pub folder: Option<&'a Path>,
    /// A file that is held to the limit on output.
    pub watch: Option<&'a Path>,
    /// Whether stderr goes where stdout does.
    pub merged: bool,
}

impl Bench {
    pub fn new() -> Result<Self> {
        interrupt::catch()?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(Self {
            scratch: builder.prefix("contest-search-").tempdir()?,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Where the last run's output is.
    pub fn output(&self) -> PathBuf {
        self.path("output")
    }

    pub fn run(&self, command: &[OsString], input: &Path, limits: Limits) -> Result<Run> {
        self.run_in(Setup::default(), command, input, limits)
    }

    /// A child's peak memory starts from its parent's, so a fresh small process is the parent.
    pub fn run_in(
        &self,
        setup: Setup,
        command: &[OsString],
        input: &Path,
        limits: Limits,
    ) -> Result<Run> {
        let mut meter = Command::new(std::env::current_exe()?);
        meter.arg("meter").args(limits.arguments());
        for (flag, path) in [("--folder", setup.folder), ("--watch", setup.watch)] {
            meter.args(path.iter().flat_map(|&path| [Path::new(flag), path]));
        }
        meter.args(setup.merged.then_some("--merged"));
        meter.arg("--").arg(input).arg(self.output()).args(command);
        // Out of reach of the terminal's Ctrl-C, so that it lives to clean up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut meter, 0);
        let mut meter = meter
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let _lifeline = Lifeline::to(&mut meter);
        let report = meter.wait_with_output()?;
        ensure!(!interrupted(), "interrupted");
        let complaint = String::from_utf8_lossy(&report.stderr);
        let (_our_name, complaint) = complaint.split_once(": ").unwrap_or(("", "the meter died"));
        ensure!(report.status.success(), "{}", complaint.trim_end());
        Ok(serde_json::from_slice(&report.stdout)?)
    }
}
