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

/// A move adds the same to the number of any place, if it does not leave the country from there.
struct Move {
    adds: i32,
    from: Sets,
}

#[rustfmt::skip]
const MOVES: [Move; 9] = [
    Move { adds: 0, from: ANYWHERE },
    Move { adds: 1, from: 0o333 }, // One to the right, from the left or the middle column.
    Move { adds: 2, from: 0o111 },
    Move { adds: -1, from: 0o666 },
    Move { adds: -2, from: 0o444 },
    Move { adds: 3, from: 0o077 }, // One down, from the top or the middle row.
    Move { adds: 6, from: 0o007 },
    Move { adds: -3, from: 0o770 },
    Move { adds: -6, from: 0o700 },
];

/// Set s of the result has the places that are a move from set s + 1 of `sets`. Set 6 is empty.
#[inline(always)]
pub fn a_move_before(sets: Sets) -> Sets {
    const SIX_SETS: Sets = EACH >> PLACES;
    let mut before = 0;
    for Move { adds, from } in MOVES {
        // One shift takes each bit a set down, and back to the place where the move began.
        before |= sets >> (PLACES as i32 + adds) & (SIX_SETS * from);
    }
    before
}

/// The set of the places that are a move from `cloud`: its row and its column.
pub fn in_line_with(cloud: Cloud) -> Sets {
    0o007 << (3 * cloud.row()) | 0o111 << cloud.column()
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
