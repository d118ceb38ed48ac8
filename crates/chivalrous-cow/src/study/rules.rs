//! The rules, square by square.

use search_core::grid::{Map, Square};

/// The free squares that are a knight's jump from `square`.
pub fn landings(free: &Map, square: Square) -> impl Iterator<Item = Square> + '_ {
    square.knight_jumps().filter(|&next| free.is_open(next))
}
