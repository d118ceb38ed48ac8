//! The Chivalrous Cow (USACO): the fewest knight's jumps that take a cow to her hay.
//!
//! ```
//! use chivalrous_cow::{solve, Puzzle, Square};
//!
//! let is_free = |at: Square| at != Square::new(1, 2);
//! let puzzle = Puzzle::new(4, 4, is_free, Square::new(0, 0), Square::new(3, 3))?;
//! assert_eq!(solve(&puzzle).jumps(), Some(2));
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod beeline;
mod jumps;
mod study;

use std::fmt::{self, Display};

use search_core::cells::Alphabet;
use search_core::grid::Map;
pub use search_core::grid::Square;
use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

const LONGEST_SIDE: usize = 5000;

const CELLS: Alphabet = Alphabet {
    what: "a square (`.`, `*`, `K` or `H`)",
    symbols: b".*KH",
};

/// A field, with the cow on one free square and the hay on another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    free: Map,
    cow: Square,
    hay: Square,
}

impl Puzzle {
    /// Squares count from 0 at the top left.
    ///
    /// # Errors
    /// Unless there are 1 to 5000 rows and columns, and `cow` and `hay` are two free squares.
    pub fn new(
        rows: usize,
        columns: usize,
        is_free: impl FnMut(Square) -> bool,
        cow: Square,
        hay: Square,
    ) -> Result<Self, Invalid> {
        Invalid::unless_in("the number of rows", 1..=LONGEST_SIDE, rows)?;
        Invalid::unless_in("the number of columns", 1..=LONGEST_SIDE, columns)?;
        let free = Map::from_fn(rows, columns, is_free);
        if cow == hay || !free.is_open(cow) || !free.is_open(hay) {
            let found = format!("{cow:?} and {hay:?}");
            return Err(Invalid::new(
                "the cow and the hay on two free squares",
                found,
            ));
        }
        Ok(Self { free, cow, hay })
    }
}

/// How far the hay is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    jumps: Option<u32>,
}

impl Answer {
    /// The fewest jumps, or `None` if there is no way.
    pub fn jumps(&self) -> Option<u32> {
        self.jumps
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.jumps.map_or(-1, i64::from).fmt(f)
    }
}

/// Solves a puzzle.
///
/// # Cost
/// At most linear in the squares, with about two bits of memory for each.
pub fn solve(puzzle: &Puzzle) -> Answer {
    Answer {
        jumps: beeline::attempt(puzzle).or_else(|| jumps::fewest(puzzle)),
    }
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct ChivalrousCow;

impl Problem for ChivalrousCow {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::One;

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        let columns = input.number("the number of columns", 1..=LONGEST_SIDE)?;
        let rows = input.number("the number of rows", 1..=LONGEST_SIDE)?;
        let (mut cow, mut hay) = (None, None);
        let free = Map::from_text(
            rows,
            columns,
            b'*',
            #[inline(always)]
            |row, cells| {
                CELLS.read_line(input, cells)?;
                // Few rows have a letter, and vector code finds the greatest byte quickly.
                if cells.iter().fold(0, |most, &cell| cell.max(most)) > b'.' {
                    find(b'K', row, cells, &mut cow).map_err(|fault| input.locate(fault))?;
                    find(b'H', row, cells, &mut hay).map_err(|fault| input.locate(fault))?;
                }
                Ok(())
            },
        )?;
        let missing = |what: &str| input.locate(Invalid::new(what, "none"));
        let cow = cow.ok_or_else(|| missing("one `K`"))?;
        let hay = hay.ok_or_else(|| missing("one `H`"))?;
        Ok(Puzzle { free, cow, hay })
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(solve(puzzle))
    }
}

/// Notes the `place` of a letter that may occur only once.
fn find(letter: u8, row: usize, cells: &[u8], place: &mut Option<Square>) -> Result<(), Invalid> {
    for column in (0..cells.len()).filter(|&column| cells[column] == letter) {
        if place.replace(Square::new(row, column)).is_some() {
            return Err(Invalid::new(
                format!("one `{}`", char::from(letter)),
                "a second",
            ));
        }
    }
    Ok(())
}
