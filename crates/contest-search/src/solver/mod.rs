//! A problem's solver, asked through the hidden subcommands in `search_core::cli::tools`.

mod description;
mod memo;
mod rules;

use std::ffi::{OsStr, OsString};
use std::io::{Seek, Write};
use std::ops::Deref;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use search_core::study::diagnosis::DROPPING;
use tempfile::NamedTempFile;

pub use self::description::{Description, Kind, Mistake, Recipe, Shape, Switch};
use self::memo::Memo;
pub use self::rules::{Dialect, Rules};
use crate::shelf::Entry;

#[derive(Clone)]
pub struct Solver {
    pub entry: Entry,
    /// The program and the first arguments that run it.
    pub command: Vec<OsString>,
    description: Description,
    memo: Memo,
}

/// One search, timed inside the solver.
#[derive(Clone, Copy)]
pub struct Measurement {
    pub finished: bool,
    pub nodes: u64,
    pub stored: u64,
    pub time: Duration,
}

impl Deref for Solver {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.description
    }
}

const NO_ARGUMENTS: [&str; 0] = [];

impl Solver {
    pub fn new(entry: Entry, command: Vec<OsString>) -> Result<Self> {
        let mut solver = Self::without_study(entry, command);
        solver.description = Description::parse(&solver.ask("describe", NO_ARGUMENTS, b"")?)?;
        Ok(solver)
    }

    /// A program that only solves, and has no hidden subcommands.
    pub fn without_study(entry: Entry, command: Vec<OsString>) -> Self {
        Self {
            entry,
            command,

            description: Description::default(),
            memo: Memo::default(),
        }
    }

    /// Keeps inputs that are slow to draw under `folder`.
    pub fn remember_in(&mut self, folder: &Path) {
        self.memo = Memo::new(&folder.join(self.name()), Path::new(&self.command[0]));
    }

    /// The same solver, dropping pieces longer than `most`. `None` if its problem has no pieces.
    pub fn ignoring_over(&self, most: u32) -> Option<Self> {
        self.settings.iter().find(|name| *name == DROPPING.0)?;
        let mut solver = self.clone();
        solver
            .command
            .push(format!("--{}={most}", DROPPING.0).into());
        Some(solver)
    }

    pub fn name(&self) -> &str {
        &self.entry.name
    }

    /// The dialect that `rules` come to on this problem.
    pub fn dialect(&self, rules: Rules) -> Dialect {
        if self.differs_on_luogu {
            rules.dialect
        } else {
            Dialect::Original
        }
    }

    pub fn generate(&self, recipe: Recipe, rules: Rules) -> Result<String> {
        let dialect = self.dialect(rules);
        let cases = if dialect == Dialect::Luogu {
            1
        } else {
            recipe.cases
        };
        let numbers = [recipe.size as u64, cases as u64, recipe.seed].map(|n| n.to_string());
        let words = [dialect.name(), rules.scope(), &recipe.shape.name];
        self.ask(
            "generate",
            words.into_iter().chain(numbers.iter().map(String::as_str)),
            b"",
        )
    }

    /// A line for each group of the test set, and for each of its tests.
    pub fn plan(&self, rules: Rules) -> Result<String> {
        self.ask(
            "plan",
            [self.dialect(rules).name(), rules.scope(), rules.pace()],
            b"",
        )
    }

    /// The input of one test of the plan.
    pub fn draw(&self, rules: Rules, seed: u64, index: usize) -> Result<String> {
        let (seed, index) = (seed.to_string(), index.to_string());
        let words = [
            self.dialect(rules).name(),
            rules.scope(),
            rules.pace(),
            &seed,
            &index,
        ];
        self.memo.get(&words, || self.ask("draw", words, b""))
    }

    /// A small input that `mistake` gets wrong. `None` if the dialect has none.
    pub fn showing(&self, mistake: &Mistake, rules: Rules, seed: u64) -> Result<Option<String>> {
        let words = [self.dialect(rules).name(), &mistake.name, &seed.to_string()];
        let draw = || self.ask("showing", words, b"");
        // The seeds of `stress` do not come again.
        let input = if seed < 100 {
            self.memo.get(&words, draw)?
        } else {
            draw()?
        };
        Ok(Some(input).filter(|input| !input.is_empty()))
    }

    pub fn answer(&self, input: &[u8]) -> Result<String> {
        self.ask("answer", ["wide"], input)
    }

    /// `None` if the rules do not allow this input.
    pub fn answer_within(&self, input: &[u8], rules: Rules) -> Result<Option<String>> {
        let answer = self.ask("answer", [rules.scope(), self.dialect(rules).name()], input)?;
        Ok(Some(answer).filter(|answer| !answer.is_empty()))
    }

    /// What each mistake prints, where it does not take too long.
    pub fn mistaken_answers(&self, input: &[u8]) -> Result<Vec<Option<String>>> {
        let outputs = texts(&self.ask("mistakes", NO_ARGUMENTS, input)?).into_iter();
        Ok(outputs.map(|text| (text != "?").then_some(text)).collect())
    }

    /// Whether the textbook method answers this input in good time.
    pub fn is_within_reach(&self, input: &[u8]) -> Result<bool> {
        Ok(self.ask("reach", NO_ARGUMENTS, input)? == "yes")
    }

    /// Simpler inputs, boldest first. The rules may not allow them all.
    pub fn shrink(&self, input: &[u8], rules: Rules) -> Result<Vec<String>> {
        Ok(texts(&self.ask(
            "shrink",
            [self.dialect(rules).name()],
            input,
        )?))
    }

    /// Each case as an input of its own.
    pub fn cases(&self, input: &[u8], rules: Rules) -> Result<Vec<String>> {
        Ok(texts(&self.ask(
            "cases",
            [self.dialect(rules).name()],
            input,
        )?))
    }

    /// Whether an `output` that differs from the `expected` one is right all the same.
    pub fn accepts(&self, input: &[u8], expected: &str, output: &str) -> Result<bool> {
        let (mut ours, mut theirs) = (NamedTempFile::new()?, NamedTempFile::new()?);
        ours.write_all(expected.as_bytes())?;
        theirs.write_all(output.as_bytes())?;
        let reply = self.call("check", [ours.path(), theirs.path()], input)?;
        // A stored test may be past our limits. With one right answer, its text is enough.
        let unreadable = reply.status.code() == Some(1);
        Ok((self.has_checker || !unreadable) && said(reply)? == "yes")
    }

    /// Whether the output in a file is one of several right answers.
    pub fn accepts_other(&self, input: &[u8], output: &Path) -> bool {
        self.ask("accepts", [output], input)
            .is_ok_and(|reply| reply == "yes")
    }

    pub fn measure(&self, input: &[u8], options: &[String]) -> Result<Measurement> {
        let reply = self.ask("measure", options, input)?;
        let (finished, nodes, stored, seconds) = reply
            .split('\t')
            .collect_tuple()
            .context("a measurement has four fields")?;
        Ok(Measurement {
            finished: finished.parse()?,
            nodes: nodes.parse()?,
            stored: stored.parse()?,
            time: Duration::from_secs_f64(seconds.parse()?),
        })
    }

    pub fn ask(
        &self,
        tool: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
        input: &[u8],
    ) -> Result<String> {
        said(self.call(tool, arguments, input)?)
    }

    fn call(
        &self,
        tool: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
        input: &[u8],
    ) -> Result<Output> {
        ensure!(!crate::interrupted(), "interrupted");
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(["--tool", tool]);
        Ok(command.args(arguments).stdin(stdin).output()?)
    }
}

fn said(reply: Output) -> Result<String> {
    let complaint = String::from_utf8_lossy(&reply.stderr);
    match complaint.trim() {
        _ if reply.status.success() => Ok(String::from_utf8(reply.stdout)?),
        "" => bail!("our solver ended with {}", reply.status),
        complaint => bail!("{complaint}"),
    }
}

fn texts(closed_by_nul: &str) -> Vec<String> {
    closed_by_nul
        .split_terminator('\0')
        .map(String::from)
        .collect()
}
