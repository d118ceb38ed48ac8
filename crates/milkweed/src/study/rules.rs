//! The rules, square by square.

use itertools::iproduct;
use search_core::grid::{Map, Square};
use search_core::study::maps::Chart;

use crate::Puzzle;

/// The grass among the eight squares round `square`.
pub fn neighbours(grass: &Map, square: Square) -> impl Iterator<Item = Square> + '_ {
    iproduct!(-1..=1, -1..=1)
        .map(move |(down, right)| square.moved(down, right))
        .filter(move |&next| next != square && grass.is_open(next))
}

/// Lets the weed grow week by week, and notes when it takes each square.
pub fn weeks_taken(puzzle: &Puzzle) -> Chart<Option<u32>> {
    let mut taken = Chart::new(&puzzle.grass, None);
    let (mut week, mut sown) = (0, vec![puzzle.start]);
    while !sown.is_empty() {
        for square in std::mem::take(&mut sown) {
            if taken[square].is_none() {
                taken[square] = Some(week);
                sown.extend(neighbours(&puzzle.grass, square));
            }
        }
        week += 1;
    }
    taken
}
