//! The usual mistakes, as programs that run.

use super::{Probe, Stop, Study};

/// Gives what a mistaken program prints, less the last line break. The probe bounds its search.
type Prints<Input> = fn(&Input, &mut Probe) -> Result<String, Stop>;

/// A wrong solver. Its hint is given to a program that prints what it prints.
#[non_exhaustive]
pub struct Mistake<Puzzle> {
    /// Lower-case words with hyphens.
    pub name: &'static str,
    /// One line on what is wrong, and what is right.
    pub hint: &'static str,
    pub(crate) trap: Trap,
    run: Run<Puzzle>,
}

/// Where the inputs that show a mistake are found.
#[derive(Clone, Copy)]
pub(crate) struct Trap {
    pub shape: &'static str,
    pub size: usize,
    pub cases: usize,
    pub wide: bool,
}

enum Run<Puzzle> {
    EachCase(Prints<Puzzle>),
    WholeInput(Prints<[Puzzle]>),
}

impl<Puzzle> Mistake<Puzzle> {
    /// The error for a case on which programs with this mistake differ. The diagnosis passes over it.
    pub const VARIES: Stop = Stop::Budget(0);

    /// A mistake that `prints` an answer for each case. Say [where it shows](Self::shown_by).
    pub const fn new(name: &'static str, hint: &'static str, prints: Prints<Puzzle>) -> Self {
        Self::running(name, hint, 1, Run::EachCase(prints))
    }

    /// A mistake that takes several `cases` to show, and so `prints` the whole output.
    pub const fn across(
        cases: usize,
        name: &'static str,
        hint: &'static str,
        prints: Prints<[Puzzle]>,
    ) -> Self {
        Self::running(name, hint, cases, Run::WholeInput(prints))
    }

    const fn running(
        name: &'static str,
        hint: &'static str,
        cases: usize,
        run: Run<Puzzle>,
    ) -> Self {
        let trap = Trap {
            shape: "",
            size: 0,
            cases,
            wide: false,
        };
        Self {
            name,
            hint,
            trap,
            run,
        }
    }

    /// Names a shape and size of which one draw in ten, or more, gets a wrong answer.
    #[must_use]
    pub const fn shown_by(mut self, shape: &'static str, size: usize) -> Self {
        self.trap.shape = shape;
        self.trap.size = size;
        self
    }

    /// Says that only input which the contest rules out can show it.
    #[must_use]
    pub const fn wide(mut self) -> Self {
        self.trap.wide = true;
        self
    }

    /// Whether only `--wide` can show it.
    pub fn is_wide(&self) -> bool {
        self.trap.wide
    }

    /// What it prints for an input, or `None` if that takes more than `budget` nodes.
    pub fn output<P>(&self, puzzles: &[Puzzle], budget: u64) -> Option<String>
    where
        P: Study<Puzzle = Puzzle>,
    {
        let probe = &mut Probe::new::<P>(budget);
        match self.run {
            Run::EachCase(prints) => {
                super::inputs::print_all::<P, _, _>(puzzles, |puzzle| prints(puzzle, probe)).ok()
            }
            Run::WholeInput(prints) => Some(prints(puzzles, probe).ok()? + "\n"),
        }
    }
}
