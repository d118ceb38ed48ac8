//! A sequence of moves as one number, such that the better sequence is the smaller number.

use crate::geometry::{Move, MOVES};

/// An octal 1, then a digit for each move: `AC` is `0o102`. That beats `BA`, `0o110`, and both
/// beat `AAA`, `0o1000`. There is room for 21 moves, and no board needs more than 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(pub u64);

impl Path {
    pub const EMPTY: Self = Self(1);

    #[inline(always)]
    pub fn len(self) -> usize {
        (63 - (self.0 | 1).leading_zeros()) as usize / 3
    }

    #[inline(always)]
    pub fn with(self, step: usize) -> Self {
        Self(self.0 << 3 | step as u64)
    }

    /// `rest` brings its own leading 1, which our last digit makes room for: `AC` then `B` is
    /// 0o1010 + 0o11 = 0o1021.
    #[inline(always)]
    pub fn then(self, rest: Self) -> Self {
        Self(((self.0 - 1) << (3 * rest.len())) + rest.0)
    }

    pub fn moves(self) -> impl ExactSizeIterator<Item = Move> {
        let later = (0..self.len()).rev();
        later.map(move |later| MOVES[(self.0 >> (3 * later) & 7) as usize])
    }

    /// The moves' letters, then padding. Each step halves the groups of digits and parts them.
    #[inline]
    pub fn letters(self) -> [u8; 24] {
        let digits = self.0 << (63 - 3 * self.len()) << 1;
        let mut letters = [0; 24];
        for (word, letters) in letters.chunks_exact_mut(8).enumerate() {
            // 24 bits become two groups of 12, four of 6, and eight bytes of 3. 0x41 is `A`.
            let eight = digits << (24 * word) >> 40;
            let fours = (eight | eight << 20) & 0x0000_0fff_0000_0fff;
            let pairs = (fours | fours << 10) & 0x003f_003f_003f_003f;
            let ones = (pairs | pairs << 5) & 0x0707_0707_0707_0707;
            letters.copy_from_slice(&(ones + 0x4141_4141_4141_4141).to_be_bytes());
        }
        letters
    }
}
