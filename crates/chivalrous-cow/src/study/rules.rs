//! The rules, square by square.

use search_core::grid::{Map, Square};

use crate::JUMPS;

/// The free squares that are a knight's jump from `square`.
pub fn landings(free: &Map, square: Square) -> impl Iterator<Item = Square> + '_ {
    let jumps = JUMPS.into_iter();
    jumps
        .map(move |(down, right)| square.moved(down, right))
        .filter(|&next| free.is_open(next))
}
