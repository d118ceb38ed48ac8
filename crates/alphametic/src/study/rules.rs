//! The rules as the statement gives them.

use search_core::study::Tokens;

use crate::puzzle::{Column, Puzzle, LETTERS};

/// In place of the digit of a letter that has none yet.
pub const UNSET: u8 = u8::MAX;

pub fn read(input: &mut Tokens) -> Puzzle {
    let base: usize = input.number();
    let letters: Vec<usize> = (0..3 * base)
        .map(|_| input.symbol() as usize - 'A' as usize)
        .collect();
    let column = |place: usize| Column {
        first: letters[place],
        second: letters[base + place],
        sum: letters[2 * base + place],
    };
    Puzzle {
        columns: (0..base).rev().map(column).collect(),
    }
}

pub fn name(letter: usize) -> char {
    char::from(LETTERS[letter])
}

/// The letters in order of first appearance from the right. Those that occur nowhere are left out.
pub fn letters_from_the_right(puzzle: &Puzzle) -> Vec<usize> {
    let mut letters = Vec::new();
    for letter in puzzle.columns.iter().flat_map(|column| column.letters()) {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    letters
}

/// Whether all three letters have digits, and those fit with neither carry.
pub fn is_wrong(column: Column, digits: &[u8]) -> bool {
    let base = digits.len() as u8;
    let [first, second, sum] = column.letters().map(|letter| digits[letter]);
    let full = first != UNSET && second != UNSET && sum != UNSET;
    full && (first + second) % base != sum && (first + second + 1) % base != sum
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
    let all_differ = (0..base).all(|digit| digits.contains(&digit));
    (carry == 0 && all_differ).then_some(carries)
}
