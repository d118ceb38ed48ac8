//! Sets of the cloud's nine places, seven to a machine word.
//!
//! A set has a bit for each place, so in octal a digit is a row, with the top one last:
//!
//! ```text
//! 0 1 2      0o007 is the top row, 0o111 the left column,
//! 3 4 5      0o505 the four corners and 0o777 every place.
//! 6 7 8
//! ```
//!
//! Set 0 is the low nine bits of the word, set 1 the next nine, and so on. One shift or mask then
//! works on all seven, which is known as SIMD within a register (SWAR).

use crate::{Cloud, Squares};

/// Seven sets of places.
pub type Sets = u64;

/// The bits of one set.
pub const PLACES: u32 = 9;
/// The set of every place.
pub const ANYWHERE: Sets = 0o777;
/// A set times this is that set seven times over.
pub const EACH: Sets = 0o001_001_001_001_001_001_001;
/// For each corner of the country, the only place from which it gets rain.
pub const CORNERS: [Cloud; 4] = [Cloud(0), Cloud(2), Cloud(6), Cloud(8)];
const TOP_ROW: Sets = 0o007;
const LEFT_COLUMN: Sets = 0o111;

/// Set s of the result has the places that are a move from set s + 1 of `sets`. Set 6 is empty.
///
/// A move goes anywhere in the same row or column, or nowhere. So every row and column that has
/// one of the places is filled.
#[inline(always)]
pub fn a_move_before(sets: Sets) -> Sets {
    let later = sets >> PLACES;
    // Fold each row onto its left place, and each column onto its top place.
    let rows = (later | later >> 1 | later >> 2) & (EACH * LEFT_COLUMN);
    let columns = (later | later >> 3 | later >> 6) & (EACH * TOP_ROW);
    // The products spread them out again: 0o010, the left of the middle row, × 0o007 is 0o070.
    (rows * TOP_ROW) | (columns * LEFT_COLUMN)
}

/// The set of the places that are a move from `cloud`: its row and its column.
pub fn in_line_with(cloud: Cloud) -> Sets {
    TOP_ROW << (3 * cloud.row()) | LEFT_COLUMN << cloud.column()
}

/// The set of the places whose four squares have no festival.
#[inline(always)]
pub fn clear_of(festivals: Squares) -> Sets {
    // A festival rules out the clouds whose top left square is on it, left of it or above those.
    let pairs = festivals | festivals >> 1;
    let clear = !(pairs | pairs >> 4);
    // Rows of four squares close up into rows of three places.
    Sets::from(clear & 0o007 | clear >> 1 & 0o070 | clear >> 2 & 0o700)
}
