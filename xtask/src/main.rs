//! `cargo xtask`: the tools that work across the problems.

mod bundle;
mod export;
mod files;
mod generate;
mod judge;
mod performance;
mod problems;
mod prunings;
mod solver;
mod stress;
mod table;
mod transcript;
mod trial;
mod verify;
mod workspace;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Tools for the contest search problems.
///
/// Each exits with 0 when all is well, 1 when a check or a verdict fails, and 2 when it could not
/// run.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// List the problems
    Problems(problems::Args),
    /// Run the solvers on test-data/ and compare with the snapshots
    Verify(verify::Args),
    /// Make one std-only source file to submit to a judge
    Bundle(bundle::Args),
    /// Write a standalone Cargo project for one problem
    Export(export::Args),
    /// Measure what each pruning of the classic solver buys
    Prunings(prunings::Args),
    /// Print an input, or write a whole test set
    Generate(generate::Args),
    /// Run your program on a test set and give verdicts
    Judge(judge::Args),
    /// Look for a small input on which your program fails
    Stress(stress::Args),
    /// Measure all solvers and rewrite docs/performance.md
    Performance(performance::Args),
    #[command(hide = true)]
    Meter(trial::meter::Args),
}

/// Whether the checks of a command that ran to its end held.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Passed,
    Failed,
}

impl Outcome {
    fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}

/// `println!` that returns the error, so that a closed pipe is no panic.
macro_rules! say {
    ($($format:tt)*) => {
        std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($format)*)))?
    };
}
use say;

fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Problems(args) => problems::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Bundle(args) => bundle::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Prunings(args) => prunings::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Performance(args) => performance::run(&args),
        Command::Meter(args) => trial::meter::run(&args),
    }
}

fn main() -> ExitCode {
    let pipe_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    ExitCode::from(match run(Command::parse()) {
        _ if trial::interrupted() => 130,
        Ok(Outcome::Passed) => 0,
        Ok(Outcome::Failed) => 1,
        Err(error) if error.downcast_ref().is_some_and(pipe_closed) => 141,
        Err(error) => {
            let _ = writeln!(io::stderr(), "xtask: {error:#}");
            2
        }
    })
}
