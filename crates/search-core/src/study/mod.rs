//! Everything about a problem that is taught or tested, and never submitted.

pub mod check;
#[doc(hidden)]
pub mod diagnosis;
mod general;
mod group;
pub mod inputs;
pub mod maps;
mod mistake;
mod page;
mod probe;
#[cfg(any(test, not(target_pointer_width = "64")))]
mod rng;
pub mod scene;
mod shape;
pub mod shrink;
#[doc(hidden)]
pub mod test_set;
mod tokens;
#[doc(hidden)]
pub mod trace;

use std::error::Error;
use std::fmt::{self, Display};

#[cfg(target_pointer_width = "64")]
pub use fastrand::Rng;

pub use self::general::General;
pub use self::group::{Group, Tests};
pub use self::mistake::Mistake;
pub use self::page::{Ink, Page};
pub use self::probe::{Method, Probe, Pruning, Round, Stop};
#[cfg(not(target_pointer_width = "64"))]
pub use self::rng::Rng;
use self::scene::Stage;
pub use self::shape::{Dialect, Kind, Shape};
pub use self::tokens::Tokens;
pub use self::trace::Node;
use crate::Problem;

/// The text of `--help`.
pub struct Guide {
    /// The program's name.
    pub name: &'static str,
    /// Its version.
    pub version: &'static str,
    /// The task and its contest, in a line.
    pub summary: &'static str,
    /// The input format.
    pub input: &'static str,
    /// The output format.
    pub output: &'static str,
    /// The contest's limits, then ours.
    pub limits: &'static str,
    /// A small input, whose answer `--help` works out.
    pub example: &'static str,
}

/// An option `--some-name N` that only one problem has. A bundle builds it in by calling the
/// problem's method `some_name(N)`.
pub struct Setting<P> {
    /// Without the dashes.
    pub name: &'static str,
    /// A line for `--help`.
    pub about: &'static str,
    /// The method of the same name.
    pub apply: fn(&mut P, u32),
}

/// How an answer breaks the rules.
#[derive(Debug)]
pub struct Flaw(pub(crate) String);

impl Flaw {
    /// Says what is wrong.
    pub fn new(what: impl Display) -> Self {
        Self(what.to_string())
    }

    /// Demands that a rule holds.
    ///
    /// # Errors
    /// `otherwise`, if it does not.
    pub fn unless(holds: bool, otherwise: &str) -> Result<(), Self> {
        holds.then_some(()).ok_or_else(|| Self::new(otherwise))
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Flaw {}

/// The classic solver, the explanation and the test inputs of a problem.
pub trait Study: Problem {
    /// The text of `--help`.
    const GUIDE: Guide;
    /// The classic solver's prunings, in the order that a lesson adds them.
    const PRUNINGS: &'static [Pruning];
    /// The textbook methods, the classic one first.
    const METHODS: &'static [Method];
    /// The node budget of a run in the table of prunings: about half a second of work.
    const LESSON_BUDGET: u64;
    /// The inputs that can be generated. The first is the small random one.
    const SHAPES: &'static [Shape<Self::Puzzle>];
    /// The most cases in a file of the contest.
    const CONTEST_CASES: usize = 1;
    /// The forms in which judges give the input.
    const DIALECTS: &'static [Dialect] = &[Dialect::Original];
    /// Options of this problem alone.
    const SETTINGS: &'static [Setting<Self>] = &[];
    /// Whether [`accepts_other`](Self::accepts_other) ever says yes.
    const HAS_CHECKER: bool = false;
    /// The scored groups of a test set, easiest first. With none, the shapes make two.
    const GROUPS: &'static [Group] = &[];
    /// About how many nodes `textbook.cpp` visits in the time limit of one second. A default test
    /// takes the classic solver at most an eighth of them.
    const NODE_LIMIT: u64 = 8 * Self::LESSON_BUDGET;
    /// What pupils usually get wrong.
    const MISTAKES: &'static [Mistake<Self::Puzzle>] = &[];
    /// How the playground draws and edits a puzzle.
    const STAGE: Option<Stage<Self::Puzzle, Self::Answer>> = None;
    /// `rules::read`, the trusting reader that a classic bundle has in place of [`Problem::read`].
    const PLAIN_READER: Option<fn(&mut Tokens) -> Self::Puzzle> = None;

    /// Solves by the method and prunings that `probe` selects.
    ///
    /// # Errors
    /// If the probe stops the search.
    fn classic(puzzle: &Self::Puzzle, probe: &mut Probe) -> Result<Self::Answer, Stop>;

    /// Replays the solution by the plain rules, drawing it on the way.
    ///
    /// # Errors
    /// If it breaks a rule or does not give `answer`. The page is then not shown.
    fn explain(puzzle: &Self::Puzzle, answer: &Self::Answer, page: &mut Page) -> Result<(), Flaw>;

    /// One case as input text, with its last line break and no count or terminator.
    fn write(puzzle: &Self::Puzzle, dialect: Dialect) -> String;

    /// With [`Cases::UNTIL_END`](crate::Cases::UNTIL_END), the line that follows the `last` case.
    fn closing(_last: &Self::Puzzle) -> &'static str {
        ""
    }

    /// Whether one input may hold both cases.
    fn go_together(_first: &Self::Puzzle, _second: &Self::Puzzle) -> bool {
        true
    }

    /// Whether the contest's judge could give this case.
    fn in_contest(puzzle: &Self::Puzzle) -> bool;

    /// Whether a judge that uses `dialect` can be given this case at all.
    fn in_dialect(_puzzle: &Self::Puzzle, _dialect: Dialect) -> bool {
        true
    }

    /// Up to a few hundred simpler puzzles, boldest first. Following them must come to an end.
    fn smaller(puzzle: &Self::Puzzle) -> Vec<Self::Puzzle>;

    /// Whether `output` is right although it may differ from ours.
    fn accepts_other(_puzzle: &Self::Puzzle, _output: &str) -> bool {
        false
    }

    /// Whether ours is the only right output.
    fn has_one_answer(_puzzle: &Self::Puzzle) -> bool {
        true
    }
}
