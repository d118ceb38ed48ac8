//! The rules as the statement gives them.

use search_core::study::Tokens;

use crate::{Direction, Puzzle};

pub const DIRECTIONS: [Direction; 2] = [Direction::Rising, Direction::Falling];

pub fn read(input: &mut Tokens) -> Puzzle {
    let count: usize = input.number();
    let heights = (0..count).map(|_| input.number()).collect();
    Puzzle { heights }
}

/// Whether a missile at `height` may follow one at `end`.
pub fn fits(direction: Direction, end: i64, height: i64) -> bool {
    match direction {
        Direction::Rising => end < height,
        Direction::Falling => end > height,
    }
}
