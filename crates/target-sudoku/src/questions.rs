//! What to branch on: "is this digit in this part of this box?"
//!
//! The score is 2745 + the centre + the four 2 × 2 corner blocks + the four corners once more
//! (`grid`). Apart from its corner, a block counts only by *which* digits it holds, and asking that
//! settles all their orders at once. The other parts (a box's rows, columns and cells) complete
//! the grid, or show why it cannot be done.
//!
//! Either answer is searched, so the choice of question changes the time and never the score.
//! It is made by impact-based search (Refalo), which integer programming knows as pseudo-costs.

use search_core::bits::ones;

use crate::candidates::Candidates;
use crate::grid::{FIRST_BOX, UNITS};
use crate::prices::Relaxation;
use crate::vector::Vector;

/// Some cells of one box.
#[derive(Clone, Copy)]
struct Part {
    square: usize,
    /// Bit 0 is the box's top left cell, so an octal digit is a row, the top one last.
    cells: u16,
    /// How much an answer is likely to matter, before any has been tried.
    importance: f32,
}

/// A digit (counted from 0) and a part, with one of the two answers.
#[derive(Clone, Copy)]
pub struct Guess {
    part: usize,
    digit: usize,
    inside: bool,
}

impl Guess {
    pub fn opposite(self) -> Self {
        Self {
            inside: !self.inside,
            ..self
        }
    }
}

/// All questions, and what asking each has brought so far.
pub struct Questions {
    parts: Vec<Part>,
    /// By part and digit, a running mean of the fraction of the gap that an answer took away.
    impacts: Vec<[f32; 9]>,
}

impl Questions {
    pub fn new() -> Self {
        let mut parts = Vec::new();
        // The corner cell and the 2 × 2 block of each corner box carry the score.
        for &(square, corner, block) in &[
            (0, 0o001, 0o033),
            (2, 0o004, 0o066),
            (6, 0o100, 0o330),
            (8, 0o400, 0o660),
        ] {
            parts.push(Part {
                square,
                cells: block,
                importance: 3.0,
            });
            parts.push(Part {
                square,
                cells: corner,
                importance: 8.0,
            });
        }
        // Every box's three rows, three columns and nine cells.
        for square in 0..9 {
            let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];
            let small = lines.iter().copied().chain((0..9).map(|place| 1 << place));
            parts.extend(small.map(|cells| Part {
                square,
                cells,
                importance: 1.0,
            }));
        }
        Self {
            impacts: vec![[0.4; 9]; parts.len()],
            parts,
        }
    }

    /// The likelier answer to the best open question; `None` if the grid is complete.
    ///
    /// A good question has had an impact before, and is one on which the cells are torn.
    #[inline(always)]
    pub fn choose(&self, candidates: &Candidates, relaxation: &Relaxation) -> Option<Guess> {
        let (mut choice, mut best_merit) = (None, -1.0);
        for (index, (part, impacts)) in self.parts.iter().zip(&self.impacts).enumerate() {
            // The digits that may be in the part, those that may be outside, and their shares in it.
            let (mut within, mut without, mut shares) = (0, 0, Vector::splat(0.0));
            for (place, &cell) in UNITS[FIRST_BOX + part.square].iter().enumerate() {
                if (part.cells >> place) & 1 == 0 {
                    without |= candidates.0[cell];
                    continue;
                }
                within |= candidates.0[cell];
                shares = shares + relaxation.shares[cell];
            }
            for digit in ones(within & without) {
                let share = f32::min(shares.0[digit], 1.0);
                // `share * (1.1 - share)` peaks where the digit is about half in and half out.
                let merit = part.importance * (impacts[digit] + 0.01) * share * (1.1 - share);
                if merit > best_merit {
                    best_merit = merit;
                    choice = Some(Guess {
                        part: index,
                        digit,
                        inside: share > 0.25,
                    });
                }
            }
        }
        choice
    }

    /// Takes the digit out of the cells of the box where the guess says it is not.
    pub fn assume(&self, guess: Guess, candidates: &mut Candidates) {
        let part = self.parts[guess.part];
        for (place, &cell) in UNITS[FIRST_BOX + part.square].iter().enumerate() {
            if ((part.cells >> place) & 1 == 1) != guess.inside {
                candidates.0[cell] &= !(1 << guess.digit);
            }
        }
    }

    /// Notes that the guess took away this fraction of the gap; 1 is a dead end.
    pub fn record(&mut self, guess: Guess, impact: f32) {
        let mean = &mut self.impacts[guess.part][guess.digit];
        *mean += 0.25 * (impact.max(0.0) - *mean);
    }
}
