//! A solver built from this checkout.

use std::ops::Deref;
use std::path::PathBuf;

use anyhow::Result;
use contest_search::solver::Solver as Tools;
pub use contest_search::solver::*;

use crate::files;
use crate::workspace::Problem;

pub struct Solver {
    pub problem: Problem,
    pub bin: PathBuf,
    pub tools: Tools,
}

impl Solver {
    pub fn new(problem: Problem, bin: PathBuf) -> Result<Self> {
        let (entry, command) = (problem.entry(), vec![bin.clone().into()]);
        let sources = problem.package.folder.join("src");
        let main = files::read_text(&sources.join("main.rs")).unwrap_or_default();
        // A main that calls `submit` has no hidden subcommands.
        let tools = if main.contains("submit(") && !main.contains("cli::main") {
            Tools::without_study(entry, command)
        } else {
            Tools::new(entry, command)?
        };
        Ok(Self {
            problem,
            bin,
            tools,
        })
    }
}

impl Deref for Solver {
    type Target = Tools;

    fn deref(&self) -> &Self::Target {
        &self.tools
    }
}
