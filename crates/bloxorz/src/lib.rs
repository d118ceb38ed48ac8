//! Bloxorz II (POJ Monthly, August 2007): roll a 1 × 1 × 2 box home across an endless plane.
//!
//! ```
//! use bloxorz::{solve, Pose, Puzzle};
//!
//! assert_eq!(solve(&Puzzle::new(Pose::AlongY, 0, 0)?).moves(), 4);
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod fold;
mod pose;
mod study;

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

pub use self::pose::Pose;

const PLANE: RangeInclusive<i64> = -(10_i64.pow(18))..=10_i64.pow(18);

/// The box: how it lies, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pose: Pose,
    x: i64,
    y: i64,
}

impl Puzzle {
    /// Takes the statement's letter, x and y.
    ///
    /// # Errors
    /// If a coordinate is more than 10¹⁸ from 0.
    pub fn new(pose: Pose, x: i64, y: i64) -> Result<Self, Invalid> {
        let x = Invalid::unless_in("x", PLANE, x)?;
        let y = Invalid::unless_in("y", PLANE, y)?;
        Ok(Self { pose, x, y })
    }
}

/// The length of the shortest way home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    moves: u64,
}

impl Answer {
    /// The fewest moves after which the box stands on (0, 0).
    pub fn moves(&self) -> u64 {
        self.moves
    }
}

impl Display for Answer {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves.fmt(f)
    }
}

/// Solves a puzzle.
///
/// # Cost
/// Two divisions and a look-up.
#[inline]
pub fn solve(puzzle: &Puzzle) -> Answer {
    let moves = fold::fewest_moves(puzzle.pose, puzzle.x, puzzle.y);
    Answer { moves }
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct Bloxorz;

impl Problem for Bloxorz {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::UNTIL_END;

    #[inline]
    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        input.skip_blanks()?;
        let pose = match input.pending() {
            [b'U', b' ' | b'\n', ..] => Pose::Upright,
            [b'H', b' ' | b'\n', ..] => Pose::AlongY,
            [b'V', b' ' | b'\n', ..] => Pose::AlongX,
            _ => return Err(input.unexpected("a pose (`U`, `H` or `V`)")),
        };
        input.advance(2);
        let (x, y) = (coordinate(input, "x")?, coordinate(input, "y")?);
        Ok(Puzzle { pose, x, y })
    }

    #[inline]
    fn read_closing(&self, input: &mut Scanner) -> Result<bool, InputError> {
        Ok(input.pending().is_empty())
    }

    #[inline]
    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(solve(puzzle))
    }
}

/// Reading is most of the work, and [`Scanner::number`] is quick only on short positive numbers.
#[inline(always)]
fn coordinate(input: &mut Scanner, what: &str) -> Result<i64, InputError> {
    let text = input.pending();
    let sign = usize::from(text.first() == Some(&b'-'));
    let (mut end, mut value) = (sign, 0_i64);
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        end += 1;
    }
    // A blank follows every token, and 18 digits are always in range.
    if !(1..=18).contains(&(end - sign)) || text[end] > b' ' {
        return input.number(what, PLANE);
    }
    input.advance(end + 1);
    Ok(value * (1 - 2 * sign as i64))
}
