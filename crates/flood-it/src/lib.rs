//! Flood-it (ICPC Fuzhou 2011): make a board one colour by recolouring its top left region.
//!
//! ```
//! use flood_it::{solve, Puzzle};
//!
//! let puzzle = Puzzle::new(&[[0, 1, 2], [1, 1, 2], [2, 2, 1]])?;
//! assert_eq!(solve(&puzzle)?.moves(), [1, 2, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod matrix;
mod regions;
mod search;
mod state;
mod study;
mod supersets;
mod vector;

use std::fmt::{self, Display};

use search_core::cells::Alphabet;
use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

const COLOURS: usize = 6;
const MOST_SIZE: usize = 14;

const CELLS: Alphabet = Alphabet {
    what: "a colour (0 to 5)",
    symbols: b"012345",
};

/// A square board of colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: usize,
    /// Row by row.
    cells: Vec<u8>,
}

impl Puzzle {
    /// Takes the rows from the top.
    ///
    /// # Errors
    /// Unless they make a square of side 1 to 14, with colours 0 to 5.
    pub fn new(rows: &[impl AsRef<[u8]>]) -> Result<Self, Invalid> {
        let size = Invalid::unless_in("the size of a board", 1..=MOST_SIZE, rows.len())?;
        let mut cells = Vec::new();
        for row in rows.iter().map(AsRef::as_ref) {
            if row.len() != size {
                return Err(Invalid::new(format!("a row of {size} cells"), row.len()));
            }
            for &colour in row {
                cells.push(Invalid::unless_in(
                    "a colour",
                    0..=COLOURS as u8 - 1,
                    colour,
                )?);
            }
        }
        Ok(Self { size, cells })
    }
}

/// One of the shortest ways to flood the board. It displays as its number of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    moves: Vec<u8>,
}

impl Answer {
    /// The colours to play, in order.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves.len().fmt(f)
    }
}

/// Solves a puzzle.
///
/// # Errors
/// If the search outgrows memory, which no known board makes it do.
///
/// # Cost
/// Exponential in the size: under a millisecond for 8 × 8, and about that for a random 14 × 14.
/// With three colours on each side of the diagonal, 14 × 14 takes tens of milliseconds. The slowest
/// board known is of that kind, and takes about 0.2 s and 10 MB.
pub fn solve(puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
    search::fewest_moves(puzzle).map(|moves| Answer { moves })
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct FloodIt;

impl Problem for FloodIt {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::UntilZeros(1);

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        let size = input.number("the size of a board", 1..=MOST_SIZE)?;
        let mut cells = vec![0; size * size];
        CELLS.read_grid(input, size, &mut cells)?;
        for cell in &mut cells {
            *cell -= b'0';
        }
        Ok(Puzzle { size, cells })
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        solve(puzzle)
    }
}
