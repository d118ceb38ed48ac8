//! The weed as a set of bits, which a week makes one square wider and one square taller.
//!
//! ```text
//! . . . .        . . . .        # # # .        # * # .
//! . # . .  wider # # # . taller # # # .  grass # # # .
//! . . . .        . . . .        # # # .        # # * .
//! ```
//!
//! That is four shifts and a mask, for all the squares of a 32 × 32 window at once. The rocks are
//! masked out only at the end, because the weed does slip diagonally between two of them.
//!
//! The answer is the depth of a breadth-first search. `search_core::grid` runs it in those
//! windows alone where the weed has just grown, and for eight weeks at each visit.

use search_core::grid::{Moves, Window};

use crate::Puzzle;

struct Weed;

impl Moves<1> for Weed {
    const REACH: u32 = 1;

    #[inline(always)]
    fn spread<W: Window>([weed]: [W; 1], grass: W) -> [W; 1] {
        let wider = weed | weed.left() | weed.right();
        [(wider | wider.up() | wider.down()) & grass]
    }
}

pub fn last_week(puzzle: &Puzzle) -> u32 {
    Weed::depth(&puzzle.grass, &[puzzle.start.into()])
}
