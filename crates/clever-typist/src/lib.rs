//! The Clever Typist (NOI 2001): turn one six-digit word into another with the fewest keys.
//!
//! ```
//! use clever_typist::{solve, Key, Puzzle};
//!
//! let puzzle = Puzzle::new([1, 2, 3, 4, 5, 6], [7, 2, 3, 4, 5, 1])?;
//! assert_eq!(solve(&puzzle).keys(), [Key::Swap1, Key::Up]);
//! # Ok::<(), search_core::Invalid>(())
//! ```

mod arithmetic;
mod search;
mod study;
mod words;

use std::fmt::{self, Display};

use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

const PLACES: usize = 6;
const LAST: usize = PLACES - 1;

type Digits = [u8; PLACES];

/// The word on the screen, and the word that is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Digits,
    target: Digits,
}

impl Puzzle {
    /// Takes the digits of each word from the left.
    ///
    /// # Errors
    /// If a digit is over 9.
    pub fn new(start: [u8; PLACES], target: [u8; PLACES]) -> Result<Self, Invalid> {
        for &digit in start.iter().chain(&target) {
            Invalid::unless_in("a digit", 0..=9, digit)?;
        }
        Ok(Self { start, target })
    }
}

/// One of the six keys. The cursor starts on the first digit, and only Left and Right move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Exchanges the digit under the cursor with the first.
    Swap0,
    /// Exchanges the digit under the cursor with the last.
    Swap1,
    /// Adds 1 to the digit under the cursor.
    Up,
    /// Takes 1 from the digit under the cursor.
    Down,
    /// Moves the cursor one place to the left.
    Left,
    /// Moves the cursor one place to the right.
    Right,
}

/// A shortest way to type the target. There always is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    keys: Vec<Key>,
}

impl Answer {
    /// The keys in the order that they are pressed.
    pub fn keys(&self) -> &[Key] {
        &self.keys
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.keys.len().fmt(f)
    }
}

/// Solves a puzzle.
///
/// # Cost
/// Under a millisecond.
pub fn solve(puzzle: &Puzzle) -> Answer {
    let moves = search::best_moves(puzzle);
    Answer {
        keys: arithmetic::complete(puzzle, &moves),
    }
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
#[non_exhaustive]
pub struct CleverTypist;

impl Problem for CleverTypist {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::One;

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        Ok(Puzzle {
            start: input.parse("a start of six digits", to_digits)?,
            target: input.parse("a target of six digits", to_digits)?,
        })
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        Ok(solve(puzzle))
    }
}

fn to_digits(word: &str) -> Option<Digits> {
    let bytes = word.as_bytes();
    let fits = bytes.len() == PLACES && bytes.iter().all(u8::is_ascii_digit);
    fits.then(|| std::array::from_fn(|place| bytes[place] - b'0'))
}
