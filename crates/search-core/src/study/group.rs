//! The scored groups of a test set, as a problem describes them.

/// Tests whose points a program gets only by passing them all: a subtask.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Group {
    /// Lower-case words with hyphens.
    pub name: &'static str,
    /// Its share of 100.
    pub points: u32,
    /// What its inputs keep to, for the statement: no hint of the method.
    pub about: &'static str,
    pub(crate) tests: &'static [Tests],
}

impl Group {
    /// The first group also gets a test for each mistake that no group is [`Tests::catching`].
    pub const fn new(
        name: &'static str,
        points: u32,
        about: &'static str,
        tests: &'static [Tests],
    ) -> Self {
        Self {
            name,
            points,
            about,
            tests,
        }
    }
}

/// Some files of one kind. Their cases are drawn again and again until they are as asked.
#[derive(Clone, Copy, Debug)]
pub struct Tests {
    pub(crate) source: Source,
    pub(crate) files: usize,
    pub(crate) cases: Option<usize>,
    pub(crate) least_nodes: u64,
    pub(crate) most_nodes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Shape { name: &'static str, size: usize },
    Mistake(&'static str),
}

impl Tests {
    /// One file of a shape at `size`, with the shape's usual number of cases.
    pub const fn of(shape: &'static str, size: usize) -> Self {
        Self::from(Source::Shape { name: shape, size })
    }

    /// One file on which the mistake of this name prints a wrong answer.
    pub const fn catching(mistake: &'static str) -> Self {
        Self::from(Source::Mistake(mistake))
    }

    const fn from(source: Source) -> Self {
        Self {
            source,
            files: 1,
            cases: None,
            least_nodes: 0,
            most_nodes: None,
        }
    }

    /// So many files.
    #[must_use]
    pub const fn files(self, files: usize) -> Self {
        Self { files, ..self }
    }

    /// So many cases in a file, where the dialect has more than one.
    #[must_use]
    pub const fn cases(self, cases: usize) -> Self {
        let cases = Some(cases);
        Self { cases, ..self }
    }

    /// Only cases that take the classic solver, with every pruning, from `least` to `most` nodes.
    #[must_use]
    pub const fn nodes(self, least: u64, most: u64) -> Self {
        Self {
            least_nodes: least,
            most_nodes: Some(most),
            ..self
        }
    }
}
