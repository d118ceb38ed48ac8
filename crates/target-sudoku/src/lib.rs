//! Target Sudoku (NOIP 2009): complete a sudoku so that high digits lie near the centre.
//!
//! ```
//! use target_sudoku::{solve, Puzzle};
//!
//! let mut givens = [[0; 9]; 9];
//! givens[4][4] = 1;
//! let answer = solve(&Puzzle::new(givens)?);
//! assert_eq!(answer.score(), Some(2898));
//! assert_eq!(answer.rows().map(|rows| rows[4][4]), Some(1));
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod boards;
mod candidates;
mod greedy;
mod grid;
mod prices;
mod questions;
mod search;
mod study;
mod vector;

use std::fmt::{self, Display};

use search_core::cells::Alphabet;
use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

use self::greedy::Greedy;
use self::grid::{Grid, CELLS};

const DIGITS: Alphabet = Alphabet {
    what: "a digit, or `.` for a blank",
    symbols: b".0123456789",
};

/// A grid with some digits given. They may clash, and then it has no completion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
}

impl Puzzle {
    /// Takes the rows from the top, with 0 for a blank.
    ///
    /// # Errors
    /// If a number is over 9.
    pub fn new(rows: [[u8; 9]; 9]) -> Result<Self, Invalid> {
        let mut givens = [0; CELLS];
        for (given, &digit) in givens.iter_mut().zip(rows.iter().flatten()) {
            *given = Invalid::unless_in("a digit", 0..=9, digit)?;
        }
        Ok(Self { givens })
    }
}

/// A completion with the highest score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    best: Option<Grid>,
}

impl Answer {
    /// The sum of weight × digit; `None` if there is no completion.
    pub fn score(&self) -> Option<u32> {
        self.best.as_ref().map(grid::score)
    }

    /// The rows of one best completion, from the top; `None` if there is no completion.
    pub fn rows(&self) -> Option<[[u8; 9]; 9]> {
        let best = self.best?;
        Some(std::array::from_fn(|row| {
            std::array::from_fn(|column| best[9 * row + column])
        }))
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.score().map_or(-1, i64::from).fmt(f)
    }
}

/// Solves a puzzle.
///
/// # Cost
/// Exponential in principle, yet milliseconds on any number of givens. Memory stays under 2 MB.
pub fn solve(puzzle: &Puzzle) -> Answer {
    solve_after(puzzle, greedy::BUDGET)
}

/// Works out prices only if a first try does not finish in `budget` nodes.
fn solve_after(puzzle: &Puzzle, budget: u32) -> Answer {
    let first_try = Greedy::run(&puzzle.givens, budget);
    let best = if first_try.is_proved {
        first_try.best
    } else {
        search::best_completion(&puzzle.givens, first_try.best)
    };
    Answer { best }
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct TargetSudoku;

impl Problem for TargetSudoku {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::One;

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        let mut cells = [0; CELLS];
        DIGITS.read_grid(input, 9, &mut cells)?;
        // `.` comes before `0` in ASCII, so both give 0.
        let givens = cells.map(|cell| cell.saturating_sub(b'0'));
        Ok(Puzzle { givens })
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(solve(puzzle))
    }
}
