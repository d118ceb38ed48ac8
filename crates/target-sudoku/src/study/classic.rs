//! The textbook solution: list every completion, with the used digits in bit masks.

use search_core::bits::ones;
use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::{box_of, clash, ring_weight, BLANK};
use crate::grid::{Grid, CELLS};
use crate::{Answer, Puzzle};

pub const DFS: Method = Method {
    name: "dfs",
    about: "Depth-first search through every completion, keeping the best",
};

pub const FEWEST_FIRST: Pruning = Pruning {
    index: 0,
    name: "fewest-first",
    why:
        "Fill the blank with the fewest candidates, not the next: any order meets every completion",
};

struct Search {
    grid: Grid,
    /// Bit d is set where digit d is used.
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
    best: Option<Grid>,
    best_score: u32,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    // The masks cannot show that two givens clash, and the search would never notice.
    if clash(&puzzle.givens).is_some() {
        return Ok(Answer { best: None });
    }
    let mut search = Search {
        grid: [BLANK; CELLS],
        rows: [0; 9],
        columns: [0; 9],
        boxes: [0; 9],
        best: None,
        best_score: 0,
    };
    let (mut blanks, mut score) = (Vec::new(), 0);
    for (cell, &given) in puzzle.givens.iter().enumerate() {
        score += ring_weight(cell) * u32::from(given);
        match given {
            BLANK => blanks.push(cell),
            digit => search.toggle(cell, digit),
        }
    }
    search.fill(&mut blanks, 0, score, probe)?;
    Ok(Answer { best: search.best })
}

impl Search {
    /// The first `depth` of the `blanks` are filled already.
    fn fill(
        &mut self,
        blanks: &mut [usize],
        depth: usize,
        score: u32,
        probe: &mut Probe,
    ) -> Result<(), Stop> {
        probe.visit(depth)?;
        probe.stores(depth + 1, std::mem::size_of::<usize>())?;
        if depth == blanks.len() {
            if score > self.best_score {
                (self.best, self.best_score) = (Some(self.grid), score);
            }
            return Ok(());
        }
        if probe.fires(FEWEST_FIRST, || true) {
            let count = |&index: &usize| self.candidates(blanks[index]).count_ones();
            let tightest = (depth..blanks.len()).min_by_key(count);
            blanks.swap(depth, tightest.unwrap_or(depth));
        }
        let cell = blanks[depth];
        for digit in ones(self.candidates(cell)) {
            self.toggle(cell, digit as u8);
            self.fill(
                blanks,
                depth + 1,
                score + ring_weight(cell) * digit as u32,
                probe,
            )?;
            self.toggle(cell, digit as u8);
        }
        Ok(())
    }

    fn candidates(&self, cell: usize) -> u16 {
        0b11_1111_1110 & !(self.rows[cell / 9] | self.columns[cell % 9] | self.boxes[box_of(cell)])
    }

    /// Writes a digit in, or rubs it out again.
    fn toggle(&mut self, cell: usize, digit: u8) {
        self.grid[cell] ^= digit;
        self.rows[cell / 9] ^= 1 << digit;
        self.columns[cell % 9] ^= 1 << digit;
        self.boxes[box_of(cell)] ^= 1 << digit;
    }
}
