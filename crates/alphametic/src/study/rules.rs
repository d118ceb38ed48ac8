//! The rules as the statement gives them.

use itertools::Itertools;

use crate::puzzle::{Puzzle, LETTERS};

pub fn name(letter: usize) -> char {
    char::from(LETTERS[letter])
}

/// The letters in order of first appearance from the right. Those that occur nowhere are left out.
pub fn letters_from_the_right(puzzle: &Puzzle) -> Vec<usize> {
    let letters = puzzle.columns.iter().flat_map(|column| column.letters());
    letters.unique().collect()
}

/// The carry into each column from the right, if `digits` is a solution.
pub fn carries(puzzle: &Puzzle, digits: &[u8]) -> Option<Vec<u8>> {
    let base = puzzle.columns.len() as u8;
    if digits.len() != puzzle.columns.len() || digits.iter().any(|&digit| digit >= base) {
        return None;
    }
    let (mut carries, mut carry) = (Vec::new(), 0);
    for column in &puzzle.columns {
        let total = digits[column.first] + digits[column.second] + carry;
        if total % base != digits[column.sum] {
            return None;
        }
        carries.push(carry);
        carry = total / base;
    }
    (carry == 0 && digits.iter().all_unique()).then_some(carries)
}
