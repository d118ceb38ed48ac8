//! The textbook solution: give the letters their digits one by one, and add up at the end.

use itertools::Itertools;
use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::{carries, letters_from_the_right};
use crate::{Answer, Puzzle};

pub const DFS: Method = Method {
    name: "dfs",
    about: "Depth-first search over the letters, high digits first",
};

pub const COLUMN_CHECK: Pruning = Pruning {
    index: 0,
    name: "column-check",
    why: "Give up when a full column fits with neither carry: a carry is only ever 0 or 1",
};
pub const RIGHT_TO_LEFT: Pruning = Pruning {
    index: 1,
    name: "right-to-left",
    why: "Take letters as they appear from the right, so columns fill early: any order tries all",
};

/// In place of the digit of a letter that has none yet.
const UNSET: u8 = u8::MAX;

struct Search<'a> {
    puzzle: &'a Puzzle,
    order: Vec<usize>,
    digits: Vec<u8>,
    used: Vec<bool>,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let base = puzzle.columns.len();
    let mut order = Vec::new();
    if probe.fires(RIGHT_TO_LEFT, || true) {
        order = letters_from_the_right(puzzle);
    }
    let mut search = Search {
        puzzle,
        // A letter that occurs nowhere needs a digit too.
        order: order.into_iter().chain(0..base).unique().collect(),
        digits: vec![UNSET; base],
        used: vec![false; base],
    };
    let solved = search.assign(0, probe)?;
    Ok(Answer {
        digits: solved.then_some(search.digits),
    })
}

impl Search<'_> {
    /// Whether the digits of the first `depth` letters can be extended to a solution.
    fn assign(&mut self, depth: usize, probe: &mut Probe) -> Result<bool, Stop> {
        probe.visit(depth)?;
        probe.stores(depth + 1, 1)?;
        if probe.fires(COLUMN_CHECK, || self.has_a_wrong_column()) {
            return Ok(false);
        }
        let Some(&letter) = self.order.get(depth) else {
            return Ok(carries(self.puzzle, &self.digits).is_some());
        };
        for digit in (0..self.used.len()).rev() {
            if self.used[digit] {
                continue;
            }
            (self.digits[letter], self.used[digit]) = (digit as u8, true);
            if self.assign(depth + 1, probe)? {
                return Ok(true);
            }
            (self.digits[letter], self.used[digit]) = (UNSET, false);
        }
        Ok(false)
    }

    fn has_a_wrong_column(&self) -> bool {
        let base = self.digits.len() as u8;
        self.puzzle.columns.iter().any(|column| {
            let [first, second, sum] = column.letters().map(|letter| self.digits[letter]);
            let full = first != UNSET && second != UNSET && sum != UNSET;
            full && (first + second) % base != sum && (first + second + 1) % base != sum
        })
    }
}
