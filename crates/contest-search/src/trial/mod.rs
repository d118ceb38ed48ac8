//! Running someone's program under limits, and judging what it printed.

mod bench;
#[cfg(unix)]
mod census;
mod desk;
#[cfg(unix)]
mod family;
mod limits;
pub mod meter;
mod verdict;

use std::sync::{PoisonError, RwLock};

use anyhow::Result;

pub use self::bench::{Bench, Setup};
use self::desk::Desk;
pub use self::desk::FileNames;
pub use self::limits::{Limits, StatedLimits, seconds};
use self::meter::Ending;
pub use self::meter::Run;
pub use self::verdict::{Judged, Verdict};
use crate::files;
use crate::program::Program;
use crate::solver::Solver;

/// How far past the limit a program may run and still be timed again.
pub const GRACE: f64 = 1.3;

/// Shared by ordinary runs, and held alone by one whose time is in doubt.
static PROCESSORS: RwLock<()> = RwLock::new(());

/// One program, ready to be tried on inputs of one problem.
pub struct Trial<'a> {
    pub solver: &'a Solver,
    pub program: &'a Program,
    /// With the allowance for the program's language.
    pub limits: Limits,
    pub desk: Desk,
    bench: Bench,
}

impl<'a> Trial<'a> {
    pub fn new(
        solver: &'a Solver,
        program: &'a Program,
        names: FileNames,
        limits: Limits,
    ) -> Result<Self> {
        let bench = Bench::new()?;
        let folder = bench.path("desk");
        let desk = match program.source {
            Some(_) => Desk::bare(folder, names)?,
            None => Desk::like_current_folder(&folder, names)?,
        };
        Ok(Self {
            solver,
            program,
            limits,
            desk,
            bench,
        })
    }

    pub fn judge(&self, input: &[u8], expected: &str) -> Result<Judged> {
        self.judge_within(self.limits, input, expected)
    }

    pub fn judge_within(&self, limits: Limits, input: &[u8], expected: &str) -> Result<Judged> {
        let (run, output) = self.run(limits, input)?;
        Judged::new(self.solver, input, expected, run, output)
    }

    /// Even CPU time grows a little on a busy machine. So a program that ends just past the limit
    /// is run twice more while we run nothing else, and its least time counts.
    pub fn judge_fairly(&self, input: &[u8], expected: &str) -> Result<Judged> {
        let lenient = self.limits.longer(GRACE);
        let is_late = |run: &Run| run.time > self.limits.time_limit;
        let shared = PROCESSORS.read().unwrap_or_else(PoisonError::into_inner);
        let (mut run, mut output) = self.run(lenient, input)?;
        drop(shared);
        for _ in 0..2 {
            if run.ending == Ending::Finished && is_late(&run) {
                let _alone = PROCESSORS.write().unwrap_or_else(PoisonError::into_inner);
                let again = self.run(lenient, input)?;
                if again.0.time < run.time {
                    (run, output) = again;
                }
            }
        }
        if is_late(&run) && matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
            run.ending = Ending::TooSlow;
        }
        Judged::new(self.solver, input, expected, run, output)
    }

    /// The input is both on stdin and in a file. The output is the file's, or else stdout's.
    fn run(&self, limits: Limits, input: &[u8]) -> Result<(Run, String)> {
        self.desk.lay(input)?;
        let file = self.desk.output();
        let setup = Setup {
            folder: Some(&self.desk.folder),
            watch: Some(&file),
            merged: false,
        };
        let command = &self.program.command;
        let mut run = self
            .bench
            .run_in(setup, command, &self.desk.input(), limits)?;
        if self.program.ran_out_of_memory(&run) {
            run.ending = Ending::TooLarge;
        }
        let written = file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
        let path = if written { file } else { self.bench.output() };
        let output = files::read_start(&path, meter::MOST_OUTPUT)?;
        Ok((run, String::from_utf8_lossy(&output).into_owned()))
    }
}
