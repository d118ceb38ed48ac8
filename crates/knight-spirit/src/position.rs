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
/// The first square of white's home.
pub const WHITE_HOME: usize = CENTRE + 1;

/// The squares of the centre's shade.
const LIGHT: u32 = 0x555 | 1 << CENTRE | 0x555 << WHITE_HOME;
/// The two squares in the corner of each home from which no jump reaches the other home.
const REMOTE: u32 = 0b11000 | 0b11000 << WHITE_HOME;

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
        const NOT_BLACKS: u32 = 1 << 5 | 1 << 10 | 1 << 11;
        // Reversing the bits turns the board half round. Each home is then the first 12 cells of
        // one view, once those three are exchanged between the views.
        let (upright, turned) = (puzzle.black, puzzle.black.reverse_bits() >> (32 - SQUARES));
        let exchange = (upright ^ turned) & NOT_BLACKS;
        let low = (upright ^ exchange) & (HOME | 1 << CENTRE);
        let high = (turned ^ exchange) & HOME;
        Self {
            black: low | high << WHITE_HOME,
            gap: SQUARE[puzzle.gap],
        }
    }

    /// Of the distance to the goal: each jump moves the gap between the light and the dark squares.
    #[inline(always)]
    pub fn parity(self) -> usize {
        CELL[self.gap] % 2
    }

    /// The fewest jumps in which every knight that is not at home can leave its square. Jumps start
    /// from the two shades in turn, and first from the one that the gap is not on.
    #[inline(always)]
    pub fn estimate(self) -> usize {
        let away = ((self.black ^ HOME) | 1 << CENTRE) & !(1 << self.gap);
        let first_shade = if self.parity() == 0 { !LIGHT } else { LIGHT };
        // A knight on a remote square needs two jumps at least, so one from each shade.
        let (first, second) = (
            away & (first_shade | REMOTE),
            away & (!first_shade | REMOTE),
        );
        // k knights of the first shade need jumps 1, 3, …, 2k - 1, and of the second 2, 4, …, 2k.
        (2 * first.count_ones())
            .saturating_sub(1)
            .max(2 * second.count_ones()) as usize
    }

    /// For a position with the gap in the centre: turned half round, with the colours exchanged.
    pub fn half_turn(self) -> Self {
        let white = !self.black;
        let black = (white >> WHITE_HOME & HOME) | (white & HOME) << WHITE_HOME;
        Self { black, ..self }
    }

    /// After the knight on `from` has jumped into the gap.
    #[inline(always)]
    pub fn after(self, from: usize) -> Self {
        let knight = self.black >> from & 1;
        Self {
            black: self.black ^ knight << from ^ knight << self.gap,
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
