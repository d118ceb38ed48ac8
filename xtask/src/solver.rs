//! A solver built from this checkout.

use std::ops::Deref;
use std::path::PathBuf;

use anyhow::Result;
pub use contest_search::solver::*;

use crate::workspace::Problem;

pub struct Solver {
    pub problem: Problem,
    pub bin: PathBuf,
    pub tools: contest_search::solver::Solver,
}

impl Solver {
    pub fn new(problem: Problem, bin: PathBuf) -> Result<Self> {
        let tools = contest_search::solver::Solver::new(problem.entry(), vec![bin.clone().into()])?;
        Ok(Self {
            problem,
            bin,
            tools,
        })
    }
}

impl Deref for Solver {
    type Target = contest_search::solver::Solver;

    fn deref(&self) -> &Self::Target {
        &self.tools
    }
}
