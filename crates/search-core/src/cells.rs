//! Rows of one-character cells, with or without spaces between them, in either letter case.

use crate::error::{InputError, Invalid};
use crate::scanner::Scanner;

/// The characters that a cell may be.
pub struct Alphabet {
    /// For error messages, such as "a colour (0 to 5)".
    pub what: &'static str,
    /// ASCII, with letters in upper case. Cells are delivered as these bytes.
    pub symbols: &'static [u8],
}

impl Alphabet {
    /// Reads rows of `width` cells until `cells` is full.
    ///
    /// # Errors
    /// As [`Self::read_row`].
    #[inline]
    pub fn read_grid(
        &self,
        input: &mut Scanner,
        width: usize,
        cells: &mut [u8],
    ) -> Result<(), InputError> {
        let rows_after = (0..cells.len() / width).rev();
        let mut rows = cells.chunks_exact_mut(width).zip(rows_after);
        rows.try_for_each(|(row, rows_after)| self.read_row(input, row, rows_after))
    }

    /// Fills `row`, wherever the lines break. A token may run on into `rows_after` more rows.
    ///
    /// # Errors
    /// On a foreign character, and on a token that is neither whole rows nor within one. Also on
    /// `0 10 2`, where `10` may be meant as one number.
    #[inline]
    pub fn read_row(
        &self,
        input: &mut Scanner,
        row: &mut [u8],
        rows_after: usize,
    ) -> Result<(), InputError> {
        let width = row.len();
        let (mut filled, mut lone, mut joined) = (0, false, None);
        while filled < width {
            input.skip_blanks()?;
            let length = self.check_token(input)?;
            let whole_rows = filled == 0 && length % width == 0;
            if filled + length > width && !(whole_rows && length / width - 1 <= rows_after) {
                return Err(input.unexpected(format!("a row of {width} cells")));
            }
            lone |= length == 1;
            if length > 1 && length < width && joined.is_none() {
                joined = Some(input.token().to_string());
            }
            if let (true, Some(token)) = (lone, &joined) {
                let fault = Invalid::new(self.what, format!("`{token}` among single cells"));
                return Err(input.locate(fault));
            }
            filled += take(input, length, &mut row[filled..]);
        }
        Ok(())
    }

    /// Fills `row` from the next line that is not blank.
    ///
    /// # Errors
    /// On a foreign character, or a line with another number of cells.
    #[inline]
    pub fn read_line(&self, input: &mut Scanner, row: &mut [u8]) -> Result<(), InputError> {
        let expected = |width: usize| format!("a row of {width} cells");
        if !input.skip_blanks()? {
            return Err(input.unexpected(expected(row.len())));
        }
        let mut found = 0;
        while !input.pending().is_empty() || input.refill()? {
            match input.pending()[0] {
                b'\n' => break,
                b' ' => input.advance(1),
                _ => {
                    let length = self.check_token(input)?;
                    let room = row.get_mut(found..).unwrap_or_default();
                    let taken = take(input, length, room);
                    input.advance(length - taken);
                    found += length;
                }
            }
        }
        if found == row.len() {
            return Ok(());
        }
        Err(input.locate(Invalid::new(expected(row.len()), found)))
    }

    /// The length of the token at hand, if it is all cells.
    fn check_token(&self, input: &Scanner) -> Result<usize, InputError> {
        let token = input.token();
        let is_cell =
            |c: char| c.is_ascii() && self.symbols.contains(&(c as u8).to_ascii_uppercase());
        match token.chars().find(|&c| !is_cell(c)) {
            None if token.is_empty() => Err(input.unexpected(self.what)),
            None => Ok(token.len()),
            Some(c) => {
                Err(input.locate(Invalid::new(self.what, format!("`{}`", c.escape_debug()))))
            }
        }
    }
}

/// Moves up to `length` cells into `room`, and says how many fitted.
fn take(input: &mut Scanner, length: usize, room: &mut [u8]) -> usize {
    let count = length.min(room.len());
    room[..count].copy_from_slice(&input.pending()[..count]);
    room[..count].make_ascii_uppercase();
    input.advance(count);
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: Alphabet = Alphabet {
        what: "a cell",
        symbols: b"01K",
    };

    fn grid(text: &str) -> Result<[u8; 6], String> {
        let mut cells = [0; 6];
        let read = CELLS.read_grid(&mut Scanner::new(text.as_bytes()), 3, &mut cells);
        read.map(|()| cells).map_err(|error| error.to_string())
    }

    fn line(text: &str) -> Result<[u8; 3], String> {
        let mut cells = [0; 3];
        let read = CELLS.read_line(&mut Scanner::new(text.as_bytes()), &mut cells);
        read.map(|()| cells).map_err(|error| error.to_string())
    }

    #[test]
    fn spacing_and_case_do_not_matter() {
        for text in ["01K\n110", "0 1 k 1\n1 0", "01k110", "01K 1 1 0"] {
            assert_eq!(grid(text), Ok(*b"01K110"));
        }
        for text in ["\n\n 01K \n1", "0 1\tk", "01 K\r\n"] {
            assert_eq!(line(text), Ok(*b"01K"));
        }
    }

    #[test]
    fn misshapen_rows_are_named() {
        for (text, message) in [
            (
                "01K\n1100",
                "line 2: expected a row of 3 cells, found `1100`",
            ),
            (
                "01K110110",
                "line 1: expected a row of 3 cells, found `01K110110`",
            ),
            (
                "01K\n10 1",
                "line 2: expected a cell, found `10` among single cells",
            ),
            ("01K\n1é0", "line 2: expected a cell, found `é`"),
            (
                "01K\n1",
                "line 2: expected a cell, found the end of the input",
            ),
        ] {
            assert_eq!(grid(text), Err(message.to_string()));
        }
        for (text, found) in [("01\nK", 2), ("01K 0 1\n", 5)] {
            let message = format!("line 1: expected a row of 3 cells, found {found}");
            assert_eq!(line(text), Err(message));
        }
    }
}
