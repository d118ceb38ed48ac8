//! Mayan Puzzle (NOIP 2011): empty a match-three board in exactly n sideways moves.
//!
//! ```
//! use mayan::{solve, Direction, Move, Puzzle};
//!
//! let puzzle = Puzzle::new(1, [&[1], &[1], &[], &[1], &[]])?;
//! let slide = Move { x: 3, y: 0, direction: Direction::Left };
//! assert_eq!(solve(&puzzle).moves(), Some(&[slide][..]));
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod board;
mod cascade;
mod debt;
mod search;
mod seen;
mod spread;
mod study;

use std::fmt::{self, Display};

use arrayvec::ArrayVec;
use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

use self::board::Board;

const WIDTH: usize = 5;
const HEIGHT: usize = 7;
const COLOURS: u8 = 10;
const MOST_MOVES: usize = 8;

/// Colours from the bottom up.
type Column = ArrayVec<u8, HEIGHT>;

/// A board at rest, and the number of moves to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    moves: usize,
    columns: [Column; WIDTH],
}

impl Puzzle {
    /// Takes the columns from the left, each from the bottom up.
    ///
    /// # Errors
    /// Unless there are 1 to 8 moves, at most 7 blocks a column, colours 1 to 10, and no three
    /// of a colour in line.
    pub fn new(moves: usize, columns: [&[u8]; WIDTH]) -> Result<Self, Invalid> {
        let moves = Invalid::unless_in("the number of moves", 1..=MOST_MOVES, moves)?;
        let mut puzzle = Self {
            moves,
            columns: Default::default(),
        };
        for (x, column) in columns.iter().enumerate() {
            column
                .iter()
                .try_for_each(|&colour| puzzle.stack(x, colour))?;
        }
        Ok(puzzle)
    }

    fn stack(&mut self, x: usize, colour: u8) -> Result<(), Invalid> {
        Invalid::unless_in("a colour", 1..=COLOURS, colour)?;
        if self.columns[x].try_push(colour).is_err() {
            return Err(Invalid::new("at most 7 blocks in a column", "an eighth"));
        }
        if Board::<4>::new(&self.columns).runs() != 0 {
            let found = format!("three of colour {colour}");
            return Err(Invalid::new("no three in line at the start", found));
        }
        Ok(())
    }
}

/// Which way a block is dragged. The statement ranks right before left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    /// Printed as `1`.
    Right,
    /// Printed as `-1`.
    Left,
}

/// Drags one block into the next column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    /// The block's column, from 0 on the left.
    pub x: usize,
    /// Its height, from 0.
    pub y: usize,
    /// Where it goes.
    pub direction: Direction,
}

/// The first sequence of moves, in the statement's order, that empties the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    moves: Option<Vec<Move>>,
}

impl Answer {
    /// `None` if no sequence does it.
    pub fn moves(&self) -> Option<&[Move]> {
        self.moves.as_deref()
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = match &self.moves {
            Some(moves) => moves,
            None => return f.write_str("-1"),
        };
        for (index, step) in moves.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            let sign = if step.direction == Direction::Left {
                "-"
            } else {
                ""
            };
            write!(f, "{gap}{} {} {sign}1", step.x, step.y)?;
        }
        Ok(())
    }
}

/// Solves a puzzle.
///
/// # Cost
/// Exponential in the moves: milliseconds for five, and up to seconds for eight on a full board.
/// Memory stays under 64 MB.
pub fn solve(puzzle: &Puzzle) -> Answer {
    Answer {
        moves: search::first_solution(puzzle),
    }
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct Mayan;

impl Problem for Mayan {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::One;

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        let moves = input.number("the number of moves", 1..=MOST_MOVES)?;
        let mut puzzle = Puzzle {
            moves,
            columns: Default::default(),
        };
        for x in 0..WIDTH {
            while let colour @ 1.. = input.number("a colour or the closing 0", 0..=COLOURS)? {
                puzzle
                    .stack(x, colour)
                    .map_err(|fault| input.locate(fault))?;
            }
        }
        Ok(puzzle)
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(solve(puzzle))
    }
}
