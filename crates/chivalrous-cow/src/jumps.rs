//! The squares that the cow can reach as a set of bits, all of which jump at once.
//!
//! ```text
//! . 2 . 2 .      A jump goes one row up or down and then two columns sideways (1),
//! 1 . . . 1      or two rows and then one column (2). Both end with a step to the
//! . . K . .      side, so the eight jumps share their shifts. Only the landing is
//! 1 . . . 1      masked with the free squares: what she jumps over does not matter.
//! . 2 . 2 .
//! ```
//!
//! `search_core::grid` runs the breadth-first search in windows of 32 × 32 squares, four jumps at
//! each visit. A jump can be taken back, so it searches from the hay too. That halves the area
//! covered in open country, and ends at once if either end is walled in.

use search_core::grid::{Moves, Window};

use crate::Puzzle;

struct Knight;

impl Moves<1> for Knight {
    const REACH: u32 = 2;

    #[inline(always)]
    fn spread<W: Window>([reached]: [W; 1], free: W) -> [W; 1] {
        let one_row = reached.up() | reached.down();
        let two_rows = reached.up().up() | reached.down().down();
        // The inner step to the side is the second column of a jump of one row.
        let landings = (one_row.left() | two_rows).left() | (one_row.right() | two_rows).right();
        [reached | (landings & free)]
    }
}

pub fn fewest(puzzle: &Puzzle) -> Option<u32> {
    Knight::distance(&puzzle.free, &[puzzle.cow.into()], &[puzzle.hay.into()])
}
