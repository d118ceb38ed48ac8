//! Tests in scored groups: drawn from a seed, written to a folder, or read from one.

mod layout;
mod stored;

use std::path::Path;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::layout::is_hidden;
use crate::solver::{Dialect, Rules, Solver};
use crate::trial::{Limits, StatedLimits};
use crate::{files, parallel};

/// The file that gives a folder of tests its groups.
pub const GROUPS_FILE: &str = "groups.json";

/// With names in place of the tests, it is the text of [`GROUPS_FILE`].
#[derive(Hash, Serialize, Deserialize)]
pub struct TestSet<T = Test> {
    #[serde(default)]
    pub problem: String,
    #[serde(default)]
    pub dialect: Dialect,
    /// What the statement calls the input and output files, if it names any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_io: Option<String>,
    #[serde(flatten)]
    pub limits: StatedLimits,
    /// Bare files make one group with no name, in which each test has an equal share.
    pub groups: Vec<Group<T>>,
}

/// Its points go to a program that passes all its tests.
#[derive(Hash, Serialize, Deserialize)]
pub struct Group<T = Test> {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub points: u32,
    pub tests: Vec<T>,
}

#[derive(Hash)]
pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    /// A stored test may have none.
    pub answer: Option<String>,
}

impl Test {
    /// With our answer. It is called `NN-shape`.
    pub fn new(solver: &Solver, index: usize, shape: &str, input: String) -> Result<Self> {
        Ok(Self {
            name: format!("{:02}-{shape}", index + 1),
            answer: Some(solver.answer(input.as_bytes())?),
            input: input.into_bytes(),
        })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        if let Some(answer) = &self.answer {
            files::write(&folder.join(format!("{}.out", self.name)), answer)?;
        }
        files::write(&folder.join(format!("{}.in", self.name)), &self.input)
    }
}

impl<T> Group<T> {
    /// The points of a program that passes `accepted` of the tests.
    pub fn score(&self, accepted: usize) -> u32 {
        if self.name.is_empty() {
            (self.points as usize * accepted / self.tests.len()) as u32
        } else {
            self.points * u32::from(accepted == self.tests.len())
        }
    }

    fn with<U>(&self, tests: impl Iterator<Item = U>) -> Group<U> {
        Group {
            name: self.name.clone(),
            about: self.about.clone(),
            points: self.points,
            tests: tests.collect(),
        }
    }
}

impl TestSet {
    pub fn draw(solver: &Solver, rules: Rules, seed: u64) -> Result<Self> {
        let (plan, mut groups) = (solver.plan(rules)?, Vec::<Group<_>>::new());
        let mut indices = 0..;
        for line in plan.lines() {
            match (&line.split('\t').collect_vec()[..], groups.last_mut()) {
                (&["test", shape], Some(group)) => {
                    group.tests.extend(indices.next().zip(Some(shape)));
                }
                (&["group", name, points, about], _) => groups.push(Group {
                    name: name.into(),
                    about: about.into(),
                    points: points.parse()?,
                    tests: Vec::new(),
                }),
                _ => bail!("the solver plans its tests strangely: {line:?}"),
            }
        }
        // The hardest come last, and are best begun first.
        let planned = groups
            .iter()
            .flat_map(|group| &group.tests)
            .rev()
            .collect_vec();
        let drawn = parallel::map(&planned, |&&(index, shape)| {
            let input = solver.draw(rules, seed, index);
            Test::new(
                solver,
                index,
                shape,
                input.with_context(|| format!("seed {seed}"))?,
            )
        });
        let mut drawn = drawn
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .rev();
        let filled = |group: &Group<_>| group.with(drawn.by_ref().take(group.tests.len()));
        Ok(Self {
            problem: solver.name().into(),
            dialect: solver.dialect(rules),
            file_io: None,
            limits: StatedLimits::default(),
            groups: groups.iter().map(filled).collect(),
        })
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flat_map(|group| &group.tests)
    }

    /// The user's, or else the set's, or else the usual ones.
    pub fn limits(&self, users: StatedLimits) -> Limits {
        users.or(self.limits.or(Limits::USUAL))
    }

    /// The user's, unless the set says that it is in Luogu's form.
    pub fn rules(&self, users: Rules) -> Rules {
        match self.dialect {
            Dialect::Original => users,
            dialect @ Dialect::Luogu => Rules { dialect, ..users },
        }
    }

    pub fn points(&self) -> u32 {
        self.groups.iter().map(|group| group.points).sum()
    }

    pub fn has_groups(&self) -> bool {
        self.groups.iter().any(|group| !group.name.is_empty())
    }

    /// `NAME.in` and `NAME.out` for each test, and the groups.
    pub fn write(&self, folder: &Path) -> Result<()> {
        self.tests().try_for_each(|test| test.write(folder))?;
        let named = |group: &Group| group.with(group.tests.iter().map(|test| test.name.clone()));
        let outline = TestSet {
            problem: self.problem.clone(),
            dialect: self.dialect,
            file_io: self.file_io.clone(),
            limits: self.limits,
            groups: self.groups.iter().map(named).collect(),
        };
        files::write(
            &folder.join(GROUPS_FILE),
            serde_json::to_string_pretty(&outline)? + "\n",
        )
    }
}
