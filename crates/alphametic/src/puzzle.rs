//! The sum as columns of letters, and how it is read.

use search_core::{InputError, Invalid, Scanner};

pub const MAX_BASE: usize = 26;
pub const LETTERS: &[u8; MAX_BASE] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The letters of one place in the three words, counted from 0 for A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub first: usize,
    pub second: usize,
    pub sum: usize,
}

impl Column {
    pub fn letters(self) -> [usize; 3] {
        [self.first, self.second, self.sum]
    }
}

/// Two addends and their sum. The number of columns is also the base.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From the right.
    pub(crate) columns: Vec<Column>,
}

impl Puzzle {
    /// Takes the three words, in either letter case.
    ///
    /// # Errors
    /// Unless all are N letters long, out of the first N of the alphabet, with N from 1 to 26.
    pub fn new(first: &str, second: &str, sum: &str) -> Result<Self, Invalid> {
        let base = Invalid::unless_in("a word's length", 1..=MAX_BASE, first.len())?;
        let word = |text: &str| {
            let fault = || Invalid::new(word_in(base), format!("`{}`", text.escape_debug()));
            letters_of(text.as_bytes(), base).ok_or_else(fault)
        };
        Ok(Self::of_words(&[word(first)?, word(second)?, word(sum)?]))
    }

    pub(crate) fn read(input: &mut Scanner) -> Result<Self, InputError> {
        let base = input.number("the base", 1..=MAX_BASE)?;
        let mut word = || read_word(input, base);
        Ok(Self::of_words(&[word()?, word()?, word()?]))
    }

    fn of_words(words: &[Vec<usize>; 3]) -> Self {
        let column = |place: usize| Column {
            first: words[0][place],
            second: words[1][place],
            sum: words[2][place],
        };
        let columns = (0..words[0].len()).rev().map(column).collect();
        Self { columns }
    }
}

/// What a word must be, for error messages.
fn word_in(base: usize) -> String {
    format!(
        "a word of length {base} in the letters A to {}",
        char::from(LETTERS[base - 1])
    )
}

fn letter_of(byte: u8, base: usize) -> Option<usize> {
    LETTERS[..base]
        .binary_search(&byte.to_ascii_uppercase())
        .ok()
}

fn letters_of(word: &[u8], base: usize) -> Option<Vec<usize>> {
    let letters = word.iter().map(|&byte| letter_of(byte, base));
    (word.len() == base).then(|| letters.collect())?
}

fn read_word(input: &mut Scanner, base: usize) -> Result<Vec<usize>, InputError> {
    input.skip_blanks()?;
    if input.token().len() != 1 {
        return input.parse(word_in(base), |word| letters_of(word.as_bytes(), base));
    }
    let spaced_out = |_| {
        let expected = format!("a letter from A to {}", char::from(LETTERS[base - 1]));
        input.parse(expected, |cell| match *cell.as_bytes() {
            [byte] => letter_of(byte, base),
            _ => None,
        })
    };
    (0..base).map(spaced_out).collect()
}
