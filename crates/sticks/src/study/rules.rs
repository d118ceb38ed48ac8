//! The rules as the statement gives them.

use search_core::study::Tokens;

use crate::Puzzle;

pub fn read(input: &mut Tokens) -> Puzzle {
    let count: usize = input.number();
    let pieces = (0..count).map(|_| input.number()).collect();
    Puzzle { pieces }
}

pub fn longest_first(pieces: &[usize]) -> Vec<usize> {
    let mut pieces = pieces.to_vec();
    pieces.sort_unstable_by(|a, b| b.cmp(a));
    pieces
}

pub fn uses_every_piece(puzzle: &Puzzle, sticks: &[Vec<usize>]) -> bool {
    longest_first(&sticks.concat()) == longest_first(&puzzle.pieces)
}

pub fn are_equal(sticks: &[Vec<usize>], length: usize) -> bool {
    sticks
        .iter()
        .all(|stick| stick.iter().sum::<usize>() == length)
}
