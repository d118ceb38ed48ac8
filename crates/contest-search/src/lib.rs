//! The commands that `contest-search` and `cargo xtask` share. No public interface.
#![doc(hidden)]
#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod diagnosis;
pub mod files;
mod generate;
mod interrupt;
mod judge;
mod mark;
mod package;
pub mod parallel;
mod program;
pub mod shelf;
pub mod solver;
mod stress;
pub mod table;
pub mod test_set;
mod text;
pub mod trial;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use self::interrupt::interrupted;
use self::shelf::Shelf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print an input, or write a whole test set
    Generate(generate::Args),
    /// Run your program on a test set and give verdicts
    Judge(judge::Args),
    /// Look for a small input on which your program fails
    Stress(stress::Args),
    /// Write problems as a judge imports them, with a handout
    Package(package::Args),
    /// Compile and judge a whole class, and write its scores and a report
    Mark(mark::Args),
    #[command(hide = true)]
    Meter(trial::meter::Args),
}

impl Command {
    /// `load` is called only by the commands that need a problem.
    pub fn run<S: Shelf>(&self, load: impl FnOnce() -> Result<S>) -> Result<Outcome> {
        match self {
            Self::Generate(args) => generate::run(args, &load()?),
            Self::Judge(args) => judge::run(args, &load()?),
            Self::Stress(args) => stress::run(args, &load()?),
            Self::Package(args) => package::run(args, &load()?),
            Self::Mark(args) => mark::run(args, &load()?),
            Self::Meter(args) => trial::meter::run(args),
        }
    }
}

/// Whether the checks of a command that ran to its end held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
}

impl Outcome {
    pub fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

/// `println!` that returns the error, so that a closed pipe is no panic.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => {
        std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($format)*)))?
    };
}

/// The exit code of a command. An error is reported under the name of the `program`.
pub fn conclude(program: &str, outcome: Result<Outcome>) -> ExitCode {
    let pipe_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    ExitCode::from(match outcome {
        _ if interrupted() => 130,
        Ok(Outcome::Passed) => 0,
        Ok(Outcome::Failed) => 1,
        Err(error) if error.downcast_ref().is_some_and(pipe_closed) => 141,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{program}: {error:#}");
            2
        }
    })
}
