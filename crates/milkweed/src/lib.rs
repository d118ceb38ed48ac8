//! Invasion of the Milkweed (USACO October 2009): how many weeks a weed takes to cover a field.
//!
//! ```
//! use milkweed::{solve, Puzzle, Square};
//!
//! let field = [b".*.", b".*.", b"..."];
//! let is_grass = |at: Square| field[at.row][at.column] == b'.';
//! let puzzle = Puzzle::new(3, 3, is_grass, Square::new(0, 0))?;
//! assert_eq!(solve(&puzzle).weeks(), 4);
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod spread;
mod study;

use std::fmt::{self, Display};

use search_core::cells::Alphabet;
use search_core::grid::Map;
pub use search_core::grid::Square;
use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

const LONGEST_SIDE: usize = 5000;

const CELLS: Alphabet = Alphabet {
    what: "grass (`.`) or rock (`*`)",
    symbols: b".*",
};

/// A field, and the grass on which the weed starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    grass: Map,
    start: Square,
}

impl Puzzle {
    /// Squares count from 0 at the top left: the statement's (x, y) is in row `rows - y` and
    /// column `x - 1`.
    ///
    /// # Errors
    /// Unless there are 1 to 5000 rows and columns, and `start` is grass.
    pub fn new(
        rows: usize,
        columns: usize,
        is_grass: impl FnMut(Square) -> bool,
        start: Square,
    ) -> Result<Self, Invalid> {
        Invalid::unless_in("the number of rows", 1..=LONGEST_SIDE, rows)?;
        Invalid::unless_in("the number of columns", 1..=LONGEST_SIDE, columns)?;
        Invalid::unless_in("the start's row", 0..=rows - 1, start.row)?;
        Invalid::unless_in("the start's column", 0..=columns - 1, start.column)?;
        let grass = Map::from_fn(rows, columns, is_grass);
        if !grass.is_open(start) {
            return Err(start_on_rock());
        }
        Ok(Self { grass, start })
    }
}

fn start_on_rock() -> Invalid {
    Invalid::new("grass where the weed starts", "rock")
}

/// When the weed stops spreading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    weeks: u32,
}

impl Answer {
    /// The week in which it takes the last grass that it can reach. It starts in week 0.
    pub fn weeks(&self) -> u32 {
        self.weeks
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.weeks.fmt(f)
    }
}

/// Solves a puzzle.
///
/// # Cost
/// Linear in the squares, with about a bit of memory for each.
pub fn solve(puzzle: &Puzzle) -> Answer {
    Answer {
        weeks: spread::last_week(puzzle),
    }
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct Milkweed;

impl Problem for Milkweed {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::One;

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        let columns = input.number("the number of columns", 1..=LONGEST_SIDE)?;
        let rows = input.number("the number of rows", 1..=LONGEST_SIDE)?;
        let x = input.number("the start's x", 1..=columns)?;
        let y = input.number("the start's y", 1..=rows)?;
        // The statement counts y upwards, so the first row of text is the highest.
        let start = Square::new(rows - y, x - 1);
        let grass = Map::from_text(
            rows,
            columns,
            b'*',
            #[inline(always)]
            |row, cells| {
                CELLS.read_line(input, cells)?;
                if row == start.row && cells[start.column] == b'*' {
                    return Err(input.locate(start_on_rock()));
                }
                Ok(())
            },
        )?;
        Ok(Puzzle { grass, start })
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(solve(puzzle))
    }
}
