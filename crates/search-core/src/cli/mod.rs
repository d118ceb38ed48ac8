//! The command line that every solver has.

mod answer;
mod failure;
mod grades;
mod help;
mod memory_limit;
mod options;
mod stats;
mod tools;
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use self::failure::Failure;
use self::options::Request;
use crate::study::Study;

/// The whole `main` of a solver.
///
/// The exit code is 0 for an answer, 1 for bad input, 2 for bad arguments and 3 when a search
/// gives up.
pub fn main<P: Study>() -> ExitCode {
    main_with::<P>(std::env::args_os().skip(1))
}

/// [`main`] for a program that holds several solvers. `arguments` leaves out the program's name.
#[doc(hidden)]
pub fn main_with<P: Study>(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    match run::<P>(lexopt::Parser::from_args(arguments)) {
        Ok(()) | Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(failure) => {
            tell::<P>(&failure);
            failure.exit_code().into()
        }
    }
}

fn run<P: Study>(arguments: lexopt::Parser) -> Result<(), Failure> {
    match options::parse::<P>(arguments)? {
        Request::Help => Ok(io::stdout().write_all(help::text::<P>()?.as_bytes())?),
        Request::Version => {
            let guide = P::GUIDE;
            Ok(writeln!(io::stdout(), "{} {}", guide.name, guide.version)?)
        }
        Request::Tool(name, options) => on_deep_stack(move || tools::run::<P>(&name, &options)),
        Request::Answer(options) if options.classic || options.explain => {
            on_deep_stack(move || answer::run::<P>(&options))
        }
        Request::Answer(options) => answer::run::<P>(&options),
    }
}

/// A plain depth-first search may recurse once for each of 100,000 days.
fn on_deep_stack(
    work: impl FnOnce() -> Result<(), Failure> + Send + 'static,
) -> Result<(), Failure> {
    let thread = std::thread::Builder::new()
        .stack_size(256 << 20)
        .spawn(work)?;
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// A line on stderr. If that is closed there is nobody to tell.
fn tell<P: Study>(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}: {message}", P::GUIDE.name);
}
