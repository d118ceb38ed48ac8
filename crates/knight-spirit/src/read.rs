//! Reads a board: a row at a time when it is laid out as the judges do, else cell by cell.

use search_core::cells::Alphabet;
use search_core::{InputError, Scanner};

use crate::{Piece, Puzzle, SIDE};

const PIECES: Alphabet = Alphabet {
    what: "a cell (`0`, `1` or `*`)",
    symbols: b"01*",
};

#[inline]
pub fn board(input: &mut Scanner) -> Result<Puzzle, InputError> {
    input.skip_blanks()?;
    if let Some((puzzle, length)) = tidy_board(input.pending()) {
        input.advance(length);
        return Ok(puzzle);
    }
    let mut rows = [[Piece::Gap; SIDE]; SIDE];
    let mut cells = [0; SIDE * SIDE];
    PIECES.read_grid(input, SIDE, &mut cells)?;
    for (piece, symbol) in rows.iter_mut().flatten().zip(cells) {
        *piece = match symbol {
            b'0' => Piece::White,
            b'1' => Piece::Black,
            _ => Piece::Gap,
        };
    }
    Puzzle::new(rows).map_err(|fault| input.locate(fault))
}

/// A valid board of five words at equal steps, and the length of its text.
#[inline]
fn tidy_board(text: &[u8]) -> Option<(Puzzle, usize)> {
    const EACH: u64 = 0x01_0101_0101;
    // The product has the low bits of five bytes side by side.
    let gather = |bits: u64| (bits.wrapping_mul(0x01_0204_0810) >> 32 & 31) as u32;
    let text = text.get(..36)?;
    // CRLF makes a line one longer.
    let step = SIDE + 1 + usize::from(text[SIDE + 1] == b' ');
    let (mut black, mut gaps, mut tidy) = (0, 0, true);
    for row in 0..SIDE {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&text[row * step..][..8]);
        let word = u64::from_le_bytes(bytes);
        // Only `1` has bit 0, and only `*`, which is `0` less six, has bit 1.
        let (ones, stars) = (word & EACH, word >> 1 & !word & EACH);
        tidy &= word & (255 * EACH) == u64::from(b'0') * EACH + ones - 6 * stars;
        tidy &= bytes[SIDE].max(bytes[step - 1]) <= b' ';
        black |= gather(ones) << (SIDE * row);
        gaps |= gather(stars) << (SIDE * row);
    }
    let gap = gaps.trailing_zeros() as usize;
    let valid = tidy && black.count_ones() == 12 && gaps.is_power_of_two();
    valid.then_some((Puzzle { black, gap }, SIDE * step))
}
