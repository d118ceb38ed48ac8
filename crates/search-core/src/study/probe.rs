//! The switches and counters of a classic solver.

use std::fmt::{self, Display};

use super::Study;
use crate::OutOfMemory;

/// A way to search less that can be turned off.
#[derive(Clone, Copy, Debug)]
pub struct Pruning {
    /// Its place in [`Study::PRUNINGS`].
    pub index: usize,
    /// What `--without` calls it.
    pub name: &'static str,
    /// One line on what it does and why that is safe.
    pub why: &'static str,
}

/// A textbook way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    /// What `--method` calls it.
    pub name: &'static str,
    /// One line on how it works.
    pub about: &'static str,
}

/// Why a classic search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It used up this many nodes.
    Budget(u64),
    /// It stored too many states.
    Memory,
}

impl Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Budget(nodes) => write!(f, "no answer within {nodes} nodes; raise --budget"),
            Self::Memory => OutOfMemory.fmt(f),
        }
    }
}

/// Tells a classic solver what is switched on, and counts what it does.
#[derive(Clone, Debug)]
pub struct Probe {
    pub(crate) method: Method,
    pub(crate) enabled: Vec<bool>,
    pub(crate) budget: u64,
    pub(crate) nodes: u64,
    pub(crate) nodes_by_depth: Vec<u64>,
    pub(crate) fired: Vec<u64>,
    pub(crate) peak_stored: usize,
}

impl Probe {
    /// The classic method with every pruning on, for at most `budget` nodes.
    pub fn new<P: Study>(budget: u64) -> Self {
        Self {
            method: P::METHODS[0],
            enabled: vec![true; P::PRUNINGS.len()],
            budget,
            nodes: 0,
            nodes_by_depth: Vec::new(),
            fired: vec![0; P::PRUNINGS.len()],
            peak_stored: 0,
        }
    }

    /// Turns a pruning off.
    #[must_use]
    pub fn without(mut self, pruning: Pruning) -> Self {
        self.enabled[pruning.index] = false;
        self
    }

    /// Picks another method.
    #[must_use]
    pub fn by(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The method to use.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Whether a pruning is on.
    #[inline]
    pub fn uses(&self, pruning: Pruning) -> bool {
        self.enabled[pruning.index]
    }

    /// Whether a pruning is on and `applies` here, which counts as its firing.
    #[inline]
    pub fn fires(&mut self, pruning: Pruning, applies: impl FnOnce() -> bool) -> bool {
        let fires = self.uses(pruning) && applies();
        self.fired[pruning.index] += u64::from(fires);
        fires
    }

    /// Counts a node.
    ///
    /// # Errors
    /// If the budget is spent.
    #[inline]
    pub fn visit(&mut self, depth: usize) -> Result<(), Stop> {
        if self.nodes == self.budget {
            return Err(Stop::Budget(self.budget));
        }
        if depth >= self.nodes_by_depth.len() {
            self.nodes_by_depth.resize(depth + 1, 0);
        }
        self.nodes += 1;
        self.nodes_by_depth[depth] += 1;
        Ok(())
    }

    /// Notes how many states the queues and tables hold now, at about `bytes_each`.
    ///
    /// # Errors
    /// If that is past the memory limit.
    #[inline]
    pub fn stores(&mut self, states: usize, bytes_each: usize) -> Result<(), Stop> {
        self.peak_stored = self.peak_stored.max(states);
        OutOfMemory::check(states * bytes_each).map_err(|OutOfMemory| Stop::Memory)
    }
}
