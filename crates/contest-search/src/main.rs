//! `contest-search`: the tools with every solver inside, for use in any folder.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use catalogue::PROBLEMS;
use clap::Parser;
use contest_search::shelf::{About, Entry, Shelf};
use contest_search::solver::Solver;
use contest_search::{Outcome, conclude, say, table};
use serde::Deserialize;

const NAME: &str = env!("CARGO_BIN_NAME");

/// Tests, verdicts and scores for classic contest search problems.
///
/// Each command exits with 0 when all is well, 1 when a verdict fails, and 2 when it could not run.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// List the problems
    Problems,
    #[command(flatten)]
    Shared(contest_search::Command),
    /// Run our solver; `solve mayan --help` tells more
    #[command(disable_help_flag = true)]
    Solve {
        problem: String,
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

/// The problems inside this program.
struct BuiltIn(Vec<Entry>);

impl BuiltIn {
    fn load() -> Result<Self> {
        let entry = |problem: &catalogue::Entry| {
            let manifest: toml::Value =
                toml::from_str(problem.text("Cargo.toml").unwrap_or_default())?;
            let mut path = ["package", "metadata", "problem"].into_iter();
            let about = path
                .try_fold(&manifest, |table, key| table.get(key))
                .cloned();
            Ok(Entry {
                name: problem.name.into(),
                about: about
                    .map(About::deserialize)
                    .transpose()?
                    .unwrap_or_default(),
            })
        };
        Ok(Self(PROBLEMS.iter().map(entry).collect::<Result<_>>()?))
    }
}

fn built_in(name: &str) -> Option<&'static catalogue::Entry> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}

impl Shelf for BuiltIn {
    fn program(&self) -> &'static str {
        NAME
    }

    fn keeping(&self) -> PathBuf {
        dirs::cache_dir()
            .unwrap_or_else(std::env::temp_dir)
            .join(NAME)
    }

    fn entries(&self) -> Vec<Entry> {
        self.0.clone()
    }

    fn open(&self, entry: &Entry) -> Result<Solver> {
        let words = [
            std::env::current_exe()?.into(),
            "solve".into(),
            (&entry.name).into(),
        ];
        Solver::new(entry.clone(), words.into())
    }

    fn text(&self, entry: &Entry, file: &str) -> Option<String> {
        built_in(&entry.name)?.text(file).map(String::from)
    }
}

fn list() -> Result<Outcome> {
    let row =
        |Entry { name, about }| vec![name, about.title, about.chinese, about.judges.join(", ")];
    let rows = BuiltIn::load()?.0.into_iter().map(row);
    say!(
        "{}",
        table::plain(&["problem", "title", "", "judges"], rows)
    );
    Ok(Outcome::Passed)
}

fn solver(name: &str) -> Result<&'static catalogue::Entry> {
    built_in(&BuiltIn::load()?.find(name)?.name).context("it is not built in")
}

fn main() -> ExitCode {
    // We run ourselves as the solver thousands of times, and its time is shown: nothing goes first.
    if let [_, command, name, arguments @ ..] = &std::env::args_os().collect::<Vec<_>>()[..]
        && command == "solve"
        && let Some(problem) = name.to_str().and_then(built_in)
    {
        return problem.run(arguments.to_vec());
    }
    let outcome = match Command::parse() {
        Command::Problems => list(),
        Command::Shared(command) => command.run(BuiltIn::load),
        Command::Solve { problem, arguments } => match solver(&problem) {
            Ok(problem) => return problem.run(arguments),
            Err(error) => Err(error),
        },
    };
    conclude(NAME, outcome)
}
