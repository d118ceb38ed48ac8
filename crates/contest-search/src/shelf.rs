//! Where the problems come from: a checkout's crates, or the installed program itself.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

use crate::solver::{Rules, Solver};

/// A crate's `[package.metadata.problem]`.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct About {
    pub title: String,
    pub chinese: String,
    pub judges: Vec<String>,
    pub technique: String,
    /// What the contest calls the source, input and output files, if not as we call the problem.
    pub file: Option<String>,
    /// Two sizes of the first shape past the contest's limits, the second a tenfold input.
    pub growth: Option<[usize; 2]>,
    pub hungry: Vec<Hunger>,
}

/// An input on which a solver needs much memory: a file under its test data, or else a shape.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hunger {
    pub file: Option<String>,
    pub shape: String,
    pub size: Option<usize>,
    pub seed: u64,
    /// The solver's options, such as `--classic`.
    pub options: Vec<String>,
}

/// A problem on the shelf.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub about: About,
}

pub trait Shelf {
    /// What a user types to start this program.
    fn program(&self) -> &'static str;

    /// Where we keep drawn tests, and results that were given no place.
    fn keeping(&self) -> PathBuf;

    fn entries(&self) -> Vec<Entry>;

    /// Makes the solver ready, which may take a build.
    fn open(&self, entry: &Entry) -> Result<Solver>;

    /// A file of the problem's crate, such as `statement.md` or `textbook.cpp`.
    fn text(&self, entry: &Entry, file: &str) -> Option<String>;

    /// The solver of the problem called `name`, answering by `rules`.
    fn prepare(&self, name: &str, rules: Rules) -> Result<Solver> {
        let entry = self.find(name)?;
        let (name, mut solver) = (&entry.name, self.open(&entry)?);
        ensure!(
            !solver.shapes.is_empty(),
            "{name} does not implement Study, so it has no inputs to generate or judge by"
        );
        solver.remember_in(&self.keeping().join("drawn"));
        match rules.ignore_over {
            Some(most) => solver
                .ignoring_over(most)
                .with_context(|| format!("{name} has no --ignore-over")),
            None => Ok(solver),
        }
    }

    /// The problem with this name, or with this number on a judge.
    fn find(&self, name: &str) -> Result<Entry> {
        let entries = self.entries();
        let named = entries.iter().find(|entry| entry.name == name);
        let found = named.or_else(|| entries.iter().find(|entry| entry.answers_to(name)));
        found.cloned().with_context(|| {
            let names = entries.iter().map(|entry| &entry.name).join(", ");
            format!("no problem is called {name:?} (there are: {names})")
        })
    }
}

impl Entry {
    /// `x` in the contest's `x.cpp`, `x.in` and `x.out`.
    pub fn file(&self) -> &str {
        self.about.file.as_deref().unwrap_or(&self.name)
    }

    /// Whether `name` is ours or a judge's for it, in any case and spacing: "Luogu P1074" is
    /// also `P1074`, and "POJ 1167" is `poj1167`. "NOIP 2009" is a contest, and names no problem.
    pub fn answers_to(&self, name: &str) -> bool {
        const NUMBERED: [&str; 8] = [
            "Luogu", "POJ", "UVa", "AcWing", "BZOJ", "AOJ", "TYVJ", "codevs",
        ];
        let squeezed = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
        let name = squeezed(name);
        let is_listing = |listing: &String| {
            listing.split_once(' ').is_some_and(|(judge, number)| {
                let bare = judge == "Luogu" && squeezed(number) == name;
                bare || NUMBERED.contains(&judge) && squeezed(listing) == name
            })
        };
        squeezed(&self.name) == name || self.about.judges.iter().any(is_listing)
    }
}
