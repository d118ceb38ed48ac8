//! The usual run: read each case, solve it, print it.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::failure::Failure;
use super::options::Options;
use super::watch::Watch;
use super::{stats, tell};
use crate::problem::{CaseReader, OUTPUT_BUFFER};
use crate::study::{Page, Probe, Study};
use crate::{Cases, InputError, Scanner};

pub fn run<P: Study>(options: &Options) -> Result<(), Failure> {
    let file = options.operands.first().filter(|&name| name != "-");
    let typed = file.is_none() && io::stdin().is_terminal();
    let input =
        match file.map(Path::new) {
            Some(path) => Scanner::new(File::open(path).map_err(|error| {
                Failure::Input(format!("cannot open {}: {error}", path.display()))
            })?),
            None => Scanner::new(io::stdin().lock()),
        };
    if typed {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        tell::<P>(format!(
            "waiting for input from the terminal; {key} ends it, --help gives its format"
        ));
    }
    let mut run = Run {
        options,
        input,
        typed,
        probe: options.probe.clone(),
        searching: Duration::ZERO,
    };
    let outcome = run.answer_all::<P>();
    if options.stats && !matches!(outcome, Err(Failure::Input(_) | Failure::PipeClosed)) {
        io::stderr().write_all(stats::report(P::PRUNINGS, &run.probe, run.searching).as_bytes())?;
    }
    outcome
}

struct Run<'a> {
    options: &'a Options,
    input: Scanner<'a>,
    /// A person is typing, so waiting for the end of the input would look like a hang.
    typed: bool,
    probe: Probe,
    searching: Duration,
}

impl Run<'_> {
    fn answer_all<P: Study>(&mut self) -> Result<(), Failure> {
        let watched = io::stdout().is_terminal();
        let in_colour = watched && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty();
        // Dropping this on an error still writes out the earlier answers.
        let mut output = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout());
        let mut problem = self.options.problem::<P>();
        let mut cases = CaseReader::default();
        let watch = Watch::start::<P>(self.options.time_limit)?;
        while let Some(puzzle) = cases.next(&mut problem, &mut self.input)? {
            if P::CASES == Cases::One {
                self.expect_end()?;
            }
            let answer = match &watch {
                Some(watch) => watch.over(&mut output, || self.search(&mut problem, &puzzle))?,
                None if self.options.classic => self.search(&mut problem, &puzzle)?,
                // The usual case is inlined, as a call would show in a file of very quick cases.
                None => problem.solve(&puzzle)?,
            };
            if self.options.explain {
                let mut page = Page::new(in_colour);
                P::explain(&puzzle, &answer, &mut page)?;
                let gap = if cases.done > 1 { "\n" } else { "" };
                write!(output, "{gap}{answer}\n\n{}", page.text())?;
            } else {
                if cases.done > 1 {
                    output.write_all(P::gap(&puzzle).as_bytes())?;
                }
                P::print(&answer, &mut output)?;
            }
            if watched || self.typed || self.options.classic {
                output.flush()?;
            }
        }
        output.flush()?;
        if let Err(leftover) = self.expect_end() {
            tell::<P>(format!("warning: {leftover}; the rest is ignored"));
        }
        Ok(())
    }

    fn search<P: Study>(
        &mut self,
        problem: &mut P,
        puzzle: &P::Puzzle,
    ) -> Result<P::Answer, Failure> {
        if !self.options.classic {
            return Ok(problem.solve(puzzle)?);
        }
        let start = Instant::now();
        let answer = P::classic(puzzle, &mut self.probe);
        self.searching += start.elapsed();
        Ok(answer?)
    }

    fn expect_end(&mut self) -> Result<(), InputError> {
        let would_wait = self.typed && self.input.pending().iter().all(u8::is_ascii_whitespace);
        if !would_wait && self.input.skip_blanks()? {
            return Err(self.input.unexpected("the end of the input"));
        }
        Ok(())
    }
}
