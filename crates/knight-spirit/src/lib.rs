//! Knight Spirit (SCOI 2005): bring 24 knights home on a 5 × 5 board in at most 15 jumps.
//!
//! ```
//! use knight_spirit::Piece::{Black as B, Gap as G, White as W};
//! use knight_spirit::{route, solve, Cell, Puzzle};
//!
//! let puzzle = Puzzle::new([
//!     [B, G, B, B, B],
//!     [W, B, B, B, B],
//!     [W, W, B, B, B],
//!     [W, W, W, W, B],
//!     [W, W, W, W, W],
//! ])?;
//! assert_eq!(solve(&puzzle).moves(), Some(1));
//! assert_eq!(route(&puzzle), Some(vec![Cell { row: 2, column: 2 }]));
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod ball;
mod position;
mod read;
mod search;
mod study;

use std::fmt::{self, Display};

use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

use self::position::{Position, CELL};
use self::search::Search;

const SIDE: usize = 5;
const MOST_MOVES: usize = 15;

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Written `0`.
    White,
    /// Written `1`.
    Black,
    /// No knight, written `*`.
    Gap,
}

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 on the left.
    pub column: usize,
}

/// Twelve knights of each colour and one gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// A bit for each cell, in reading order.
    black: u32,
    gap: usize,
}

impl Puzzle {
    /// Takes the rows from the top.
    ///
    /// # Errors
    /// Unless there are twelve knights of each colour.
    pub fn new(rows: [[Piece; SIDE]; SIDE]) -> Result<Self, Invalid> {
        let mut cells = [0_u32; 3];
        for (cell, &piece) in rows.iter().flatten().enumerate() {
            cells[piece as usize] |= 1 << cell;
        }
        let [_, black, gaps] = cells;
        match cells.map(u32::count_ones) {
            [12, 12, 1] => Ok(Self {
                black,
                gap: gaps.trailing_zeros() as usize,
            }),
            [white, black, gaps] => Err(Invalid::new(
                "12 white knights, 12 black knights and 1 gap",
                format!("{white}, {black} and {gaps}"),
            )),
        }
    }
}

/// The fewest jumps that reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    moves: Option<usize>,
}

impl Answer {
    /// `None` if it takes more than 15.
    pub fn moves(&self) -> Option<usize> {
        self.moves
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Formatting the numbers would show in the time of a long input.
        const NUMBERS: [&str; MOST_MOVES + 1] = [
            "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
        ];
        f.write_str(self.moves.map_or("-1", |moves| NUMBERS[moves]))
    }
}

/// Solves a puzzle. For many, call [`Problem::solve`] on one [`KnightSpirit`], which keeps its table.
///
/// # Cost
/// Under a millisecond. The table stays under 16 MB however many boards share it.
pub fn solve(puzzle: &Puzzle) -> Answer {
    KnightSpirit::default().answer(puzzle)
}

/// The cells whose knights jump, in order, in a shortest solution. `None` if it takes more than 15.
///
/// # Cost
/// About twice that of [`solve`].
pub fn route(puzzle: &Puzzle) -> Option<Vec<Cell>> {
    let cell = |square: usize| Cell {
        row: CELL[square] / SIDE,
        column: CELL[square] % SIDE,
    };
    let squares = Search::default().route(Position::new(puzzle))?;
    Some(squares.into_iter().map(cell).collect())
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
pub struct KnightSpirit {
    search: Search,
}

impl KnightSpirit {
    #[inline]
    fn answer(&mut self, puzzle: &Puzzle) -> Answer {
        let moves = self.search.distance(Position::new(puzzle), MOST_MOVES);
        Answer { moves }
    }
}

impl Problem for KnightSpirit {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::Counted;

    #[inline]
    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        read::board(input)
    }

    #[inline]
    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(self.answer(puzzle))
    }

    fn expect_cases(&mut self, count: u64) {
        self.search.expect_boards(count);
    }
}
