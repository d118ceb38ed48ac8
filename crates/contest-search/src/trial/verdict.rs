//! From a run to a verdict, and the lines that explain it.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::path::Path;

use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};

use super::meter::{Ending, MOST_OUTPUT, MOST_PROCESSES};
use super::{Bench, Limits, Run};
use crate::files;
use crate::solver::{Kind, Shape, Solver};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
        })
    }
}

pub struct Judged {
    pub verdict: Verdict,
    pub run: Run,
    pub output: String,
    /// What went wrong, a line each.
    details: Vec<String>,
}

impl Bench {
    pub fn judge(
        &self,
        solver: &Solver,
        command: &[OsString],
        input: &Path,
        expected: &str,
        limits: Limits,
    ) -> Result<Judged> {
        let run = self.run(command, input, limits)?;
        let output = String::from_utf8_lossy(&files::read(&self.output())?).into_owned();
        let (verdict, details) = match &run.ending {
            Ending::Finished => match first_difference(expected, &output) {
                Some(difference) if !solver.accepts_other(&files::read(input)?, &self.output()) => {
                    (Verdict::WrongAnswer, vec![difference])
                }
                _ => (Verdict::Accepted, Vec::new()),
            },
            Ending::Crashed(status) => {
                let last_words = run
                    .complaint
                    .trim_end()
                    .lines()
                    .tail(3)
                    .map(|line| format!("stderr: {}", printable(line)));
                (
                    Verdict::RuntimeError,
                    [status.clone()].into_iter().chain(last_words).collect(),
                )
            }
            Ending::TooSlow => (Verdict::TimeLimit, Vec::new()),
            Ending::Idle => (
                Verdict::TimeLimit,
                vec!["stopped by the clock: it was asleep or waiting".into()],
            ),
            Ending::TooLarge => (Verdict::MemoryLimit, Vec::new()),
            Ending::Flooded => (
                Verdict::WrongAnswer,
                vec![format!("it printed more than {} MB", MOST_OUTPUT >> 20)],
            ),
            Ending::TooManyProcesses => (
                Verdict::RuntimeError,
                vec![format!("it started more than {MOST_PROCESSES} processes")],
            ),
        };
        Ok(Judged {
            verdict,
            run,
            output,
            details,
        })
    }
}

impl Judged {
    /// The details, and what the input's shape suggests.
    pub fn notes(&self, shape: Option<&Shape>) -> Vec<String> {
        let hint = shape.and_then(|shape| match self.verdict {
            Verdict::Accepted => None,
            Verdict::TimeLimit if shape.kind == Kind::Slow => {
                Some("this input is legal, but harder than the contest's own data".into())
            }
            _ => shape
                .mistake
                .as_ref()
                .map(|mistake| format!("the usual mistake: {mistake}")),
        });
        self.details.iter().cloned().chain(hint).collect()
    }
}

/// Blanks at the end of a line, blank lines at the end and a BOM do not count.
fn first_difference(expected: &str, found: &str) -> Option<String> {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.trim_start_matches('\u{feff}')
            .trim_end()
            .lines()
            .map(str::trim_end)
    }
    let same = |pair: &EitherOrBoth<&str>| {
        pair.as_ref()
            .both()
            .is_some_and(|(ours, theirs)| ours == theirs)
    };
    let (index, pair) = lines(expected)
        .zip_longest(lines(found))
        .find_position(|pair| !same(pair))?;
    let shown = |line: Option<&str>| {
        line.map_or("the end of the output".into(), |line| {
            format!("`{}`", printable(line))
        })
    };
    let (ours, theirs) = pair.left_and_right();
    Some(format!(
        "line {}: expected {}, found {}",
        index + 1,
        shown(ours),
        shown(theirs)
    ))
}

/// A program's text, cut to a readable width and unable to command the terminal.
fn printable(line: &str) -> String {
    const WIDTH: usize = 160;
    let escaped = |c: char| {
        if c.is_control() {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    let cut = if line.chars().nth(WIDTH).is_some() {
        "…"
    } else {
        ""
    };
    line.chars().take(WIDTH).map(escaped).join("") + cut
}

/// The start of a text, indented.
pub fn excerpt(text: &str) -> String {
    const HEIGHT: usize = 40;
    let last = match text.lines().count() {
        0 => Some("(nothing)".to_string()),
        count if count > HEIGHT => Some(format!("… {} more lines", count - HEIGHT)),
        _ => None,
    };
    text.lines()
        .take(HEIGHT)
        .map(printable)
        .chain(last)
        .map(|line| format!("    {line}"))
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_blanks_at_line_ends_are_forgiven() {
        assert_eq!(first_difference("1 2\n3\n", "1 2 \r\n3\n\n"), None);
        let difference = |found| first_difference("1 2\n3\n", found).unwrap();
        assert_eq!(
            difference("1  2\n3"),
            "line 1: expected `1 2`, found `1  2`"
        );
        assert_eq!(
            difference("1 2"),
            "line 2: expected `3`, found the end of the output"
        );
        assert_eq!(
            difference("1 2\n3\n\x1b[2J"),
            "line 3: expected the end of the output, found `\\u{1b}[2J`"
        );
    }
}
