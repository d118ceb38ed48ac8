//! A board as the search sees it, with its squares numbered by whose home they are.
//!
//! ```text
//!  0  1  2  3  4      Squares 0 to 11 are black's home, and 13 + i is the square of white's
//! 18  6  7  8  9      home that lies opposite i. Turning the board half round and exchanging
//! 23 24 12 11 10      the colours keeps the goal, and in this numbering it only exchanges the
//! 22 21 20 19  5      two homes.
//! 17 16 15 14 13
//! ```

use crate::{Puzzle, SIDE};

pub const SQUARES: usize = SIDE * SIDE;
pub const CENTRE: usize = 12;
/// A bit for each square of one home.
pub const HOME: u32 = 0xfff;

/// Where each square is, in reading order.
pub const CELL: [usize; SQUARES] = [
    0, 1, 2, 3, 4, 19, 6, 7, 8, 9, 14, 13, 12, 24, 23, 22, 21, 20, 5, 18, 17, 16, 15, 10, 11,
];
const SQUARE: [usize; SQUARES] = [
    0, 1, 2, 3, 4, 18, 6, 7, 8, 9, 23, 24, 12, 11, 10, 22, 21, 20, 19, 5, 17, 16, 15, 14, 13,
];

#[derive(Clone, Copy)]
pub struct Position {
    /// A bit for each square with a black knight.
    pub black: u32,
    pub gap: usize,
}

impl Position {
    pub const GOAL: Self = Self {
        black: HOME,
        gap: CENTRE,
    };

    #[inline]
    pub fn new(puzzle: &Puzzle) -> Self {
        /// The first 12 cells are black's home, but for these.
        const WHITE_HOME: u32 = 1 << 5 | 1 << 10 | 1 << 11;
        let (upright, turned) = (puzzle.black, puzzle.black.reverse_bits() >> (32 - SQUARES));
        let exchange = (upright ^ turned) & WHITE_HOME;
        let low = (upright ^ exchange) & (HOME | 1 << CENTRE);
        let high = (turned ^ exchange) & HOME;
        Self {
            black: low | high << (CENTRE + 1),
            gap: SQUARE[puzzle.gap],
        }
    }

    /// After the knight on `from` has jumped into the gap.
    #[inline(always)]
    pub fn after(self, from: usize) -> Self {
        let moved = (self.black >> from & 1) * (1 << from | 1 << self.gap);
        Self {
            black: self.black ^ moved,
            gap: from,
        }
    }
}

/// For each square, the set of squares that are a knight's jump away.
pub type Jumps = [u32; SQUARES];

pub fn jumps() -> Jumps {
    CELL.map(|a| {
        let is_jump = |b: usize| (a / SIDE).abs_diff(b / SIDE) * (a % SIDE).abs_diff(b % SIDE) == 2;
        let squares = (0..SQUARES).filter(|&square| is_jump(CELL[square]));
        squares.map(|square| 1 << square).sum()
    })
}
