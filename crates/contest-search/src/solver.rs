//! A problem's built bin, asked through the hidden subcommands in `search_core::cli::tools`.

use std::ffi::{OsStr, OsString};
use std::io::{Seek, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use itertools::Itertools;

use crate::shelf::Entry;

pub struct Solver {
    pub entry: Entry,
    /// The program and the first arguments that run it.
    pub command: Vec<OsString>,
    pub lesson_budget: u64,
    pub prunings: Vec<Switch>,
    pub methods: Vec<Switch>,
    pub shapes: Vec<Shape>,
    pub settings: Vec<String>,
    dialects: Vec<String>,
}

/// A pruning or a method.
pub struct Switch {
    pub name: String,
    pub about: String,
}

pub struct Shape {
    pub name: String,
    pub kind: Kind,
    pub sizes: RangeInclusive<usize>,
    pub size: usize,
    pub cases: usize,
    pub about: String,
    /// What a trap is aimed at.
    pub mistake: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    Random,
    Largest,
    Trap,
    WideTrap,
    Slow,
    Beyond,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Dialect {
    /// The contest's own form
    #[default]
    Original,
    /// Luogu's, where it differs: one case and no terminator
    Luogu,
}

/// Which inputs are made, and in what form.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Rules {
    /// The form of the input
    #[arg(long, value_enum, default_value_t)]
    pub dialect: Dialect,
    /// Go past what the contest guarantees, to all that our solver accepts
    #[arg(long)]
    pub wide: bool,
}

/// All that determines a generated input.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub shape: &'a Shape,
    pub size: usize,
    pub cases: usize,
    pub seed: u64,
}

/// One search, timed inside the solver.
#[derive(Clone, Copy)]
pub struct Measurement {
    pub finished: bool,
    pub nodes: u64,
    pub stored: u64,
    pub time: Duration,
}

impl Shape {
    pub fn is_wide(&self) -> bool {
        matches!(self.kind, Kind::WideTrap | Kind::Beyond)
    }

    pub fn is_small(&self) -> bool {
        matches!(self.kind, Kind::Random | Kind::Trap | Kind::WideTrap)
    }

    pub fn recipe(&self, seed: u64) -> Recipe<'_> {
        Recipe {
            shape: self,
            size: self.size,
            cases: self.cases,
            seed,
        }
    }
}

impl Rules {
    /// As typed on the command line, each after a space.
    pub fn flags(self) -> String {
        let dialect = if self.dialect == Dialect::Luogu {
            " --dialect luogu"
        } else {
            ""
        };
        format!("{dialect}{}", if self.wide { " --wide" } else { "" })
    }

    fn scope(self) -> &'static str {
        if self.wide { "wide" } else { "contest" }
    }
}

impl Solver {
    pub fn new(entry: Entry, command: Vec<OsString>) -> Result<Self> {
        let mut solver = Self {
            entry,
            command,
            lesson_budget: 0,
            prunings: Vec::new(),
            methods: Vec::new(),
            shapes: Vec::new(),
            settings: Vec::new(),
            dialects: Vec::new(),
        };
        let switch = |name: &str, about: &str| Switch {
            name: name.into(),
            about: about.into(),
        };
        for line in solver.ask("describe", [""; 0], b"")?.lines() {
            match line.split('\t').collect_vec()[..] {
                ["budget", nodes] => solver.lesson_budget = nodes.parse()?,
                ["pruning", name, why] => solver.prunings.push(switch(name, why)),
                ["method", name, about] => solver.methods.push(switch(name, about)),
                ["dialect", name] => solver.dialects.push(name.into()),
                ["setting", name] => solver.settings.push(name.into()),
                [
                    "shape",
                    name,
                    kind,
                    least,
                    most,
                    size,
                    cases,
                    about,
                    mistake,
                ] => solver.shapes.push(Shape {
                    name: name.into(),
                    kind: Kind::from_str(kind, false).map_err(anyhow::Error::msg)?,
                    sizes: least.parse()?..=most.parse()?,
                    size: size.parse()?,
                    cases: cases.parse()?,
                    about: about.into(),
                    mistake: (!mistake.is_empty()).then(|| mistake.into()),
                }),
                _ => bail!("{} describes itself strangely: {line:?}", solver.name()),
            }
        }
        Ok(solver)
    }

    pub fn name(&self) -> &str {
        &self.entry.name
    }

    pub fn shapes_within(&self, rules: Rules) -> impl Iterator<Item = &Shape> {
        self.shapes
            .iter()
            .filter(move |shape| rules.wide || !shape.is_wide())
    }

    pub fn first_shape(&self, kind: Kind) -> Option<&Shape> {
        self.shapes.iter().find(|shape| shape.kind == kind)
    }

    /// Most problems have the same form on every judge.
    fn dialect(&self, rules: Rules) -> &'static str {
        let differs = self.dialects.iter().any(|dialect| dialect == "luogu");
        if rules.dialect == Dialect::Luogu && differs {
            "luogu"
        } else {
            "original"
        }
    }

    pub fn generate(&self, recipe: Recipe, rules: Rules) -> Result<String> {
        let dialect = self.dialect(rules);
        let cases = if dialect == "luogu" { 1 } else { recipe.cases };
        let numbers = [recipe.size as u64, cases as u64, recipe.seed].map(|n| n.to_string());
        let words = [dialect, rules.scope(), &recipe.shape.name];
        self.ask(
            "generate",
            words.into_iter().chain(numbers.iter().map(String::as_str)),
            b"",
        )
    }

    pub fn answer(&self, input: &[u8]) -> Result<String> {
        self.ask("answer", ["wide"], input)
    }

    /// `None` if the rules do not allow this input.
    pub fn answer_within(&self, input: &[u8], rules: Rules) -> Result<Option<String>> {
        Ok(Some(self.ask("answer", [rules.scope()], input)?).filter(|answer| !answer.is_empty()))
    }

    /// Simpler inputs, boldest first. The rules may not allow them all.
    pub fn shrink(&self, input: &str, rules: Rules) -> Result<Vec<String>> {
        let inputs = self.ask("shrink", [self.dialect(rules)], input.as_bytes())?;
        Ok(inputs.split_terminator('\0').map(String::from).collect())
    }

    /// Whether an output that differs from ours is right all the same.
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

    fn ask(
        &self,
        tool: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
        input: &[u8],
    ) -> Result<String> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let reply = Command::new(&self.command[0])
            .args(&self.command[1..])
            .args(["--tool", tool])
            .args(arguments)
            .stdin(stdin)
            .output()?;
        ensure!(
            reply.status.success(),
            "{}",
            String::from_utf8_lossy(&reply.stderr).trim_end()
        );
        Ok(String::from_utf8(reply.stdout)?)
    }
}
