//! From a run to a verdict, and the lines that explain it.

use std::fmt::{self, Display};

use anyhow::Result;
use itertools::Itertools;
use search_core::study::diagnosis::{Difference, first_difference};
use serde::{Deserialize, Serialize};

use super::meter::{Ending, MOST_OUTPUT, MOST_PROCESSES, Run};
use crate::solver::Solver;
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
    /// The fault is ours or the test's, and says nothing of the program.
    #[serde(rename = "unjudged")]
    Unjudged,
    /// Not run, as its group was lost already.
    #[serde(rename = "skipped")]
    Skipped,
}

impl Verdict {
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    /// Whether the program is to blame.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unjudged | Self::Skipped)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Unjudged => "?",
            Self::Skipped => "-",
        })
    }
}

#[derive(Clone)]
pub struct Judged {
    pub verdict: Verdict,
    pub run: Run,
    pub output: String,
    /// What went wrong, a line each.
    pub details: Vec<String>,
}

impl Judged {
    pub fn new(
        solver: &Solver,
        input: &[u8],
        expected: &str,
        run: Run,
        output: String,
    ) -> Result<Self> {
        let one = |verdict, detail: String| (verdict, vec![detail]);
        let (verdict, details) = match &run.ending {
            Ending::Finished => match first_difference(expected, &output) {
                None => (Verdict::Accepted, Vec::new()),
                Some(difference) => match solver.accepts(input, expected, &output) {
                    Ok(true) => (Verdict::Accepted, Vec::new()),
                    Ok(false) => one(Verdict::WrongAnswer, describe(&difference)),
                    Err(error) if crate::interrupted() => return Err(error),
                    Err(error) => one(
                        Verdict::Unjudged,
                        format!("not judged, as the checker failed: {error:#}"),
                    ),
                },
            },
            Ending::Crashed(status) => {
                let last_words = run.complaint.trim_end().lines().tail(3);
                let last_words = last_words.map(|line| format!("stderr: {}", printable(line)));
                let details = [status.clone()].into_iter().chain(last_words);
                (Verdict::RuntimeError, details.collect())
            }
            Ending::TooSlow => (Verdict::TimeLimit, Vec::new()),
            Ending::Idle => one(
                Verdict::TimeLimit,
                "stopped by the clock: it was asleep or waiting".into(),
            ),
            Ending::TooLarge => (Verdict::MemoryLimit, Vec::new()),
            Ending::Flooded => one(
                Verdict::WrongAnswer,
                format!("it printed more than {} MB", MOST_OUTPUT >> 20),
            ),
            Ending::TooManyProcesses => one(
                Verdict::RuntimeError,
                format!("it started more than {MOST_PROCESSES} processes"),
            ),
        };
        Ok(Self {
            verdict,
            run,
            output,
            details,
        })
    }

    /// Whether the program ran to its end, so that the output is all it had to say.
    pub fn finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }
}

fn describe(difference: &Difference) -> String {
    let shown = |line: Option<&str>| {
        line.map_or("the end of the output".into(), |line| {
            format!("`{}`", printable(line))
        })
    };
    format!(
        "line {}: expected {}, found {}",
        difference.line,
        shown(difference.expected),
        shown(difference.found)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_placed_and_cannot_command_the_terminal() {
        let difference = |found| describe(&first_difference("1 2\n3\n", found).unwrap());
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
