//! The state of the chains: for each, the lowest rank that it can take next. Lower is better.
//!
//! The thresholds of a direction are kept in rising order. By Dilworth's theorem its chains can
//! take a set of missiles just if every antichain of `j + 1` of them starts at or above threshold
//! `j` (counted from 0). So threshold `j` can be raised, at no loss, to the next rank that is still
//! to come, starts such an antichain, and lies above threshold `j - 1`. With ranks 5 2 7 to come,
//! the thresholds 0 1 3 become 2, 5 and [`SPENT`]. States that can do the same thus tend to be
//! equal.
//!
//! A threshold is a byte below 128, so one subtraction compares eight of them (SIMD within a
//! register): with the top bit set beforehand, a byte keeps that bit just if it is no smaller than
//! what is taken from it. 0x85 - 3 = 0x82 keeps it, and 0x85 - 6 = 0x7f does not.

use std::ops::Range;

/// The threshold of a chain that is of no more use.
pub const SPENT: usize = 64;

const EACH_BYTE: u64 = u64::MAX / 255;
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

/// A byte for each chain, the rising ones first. The bytes left over are 0.
#[derive(Clone, Copy)]
pub struct Thresholds<const WORDS: usize>([[u8; 8]; WORDS]);

/// What the sweep keeps of one way to place the missiles so far.
#[derive(Clone, Copy)]
pub struct State<const WORDS: usize> {
    pub thresholds: Thresholds<WORDS>,
    /// The missiles that went to a falling chain.
    pub falling: u64,
}

/// Some of the chains: the top bit of each one's byte.
#[derive(Clone, Copy)]
pub struct Chains<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Chains<WORDS> {
    pub fn new(chains: Range<usize>) -> Self {
        let mut words = [0; WORDS];
        for chain in chains {
            words[chain / 8] |= 0x80 << (chain % 8 * 8);
        }
        Self(words)
    }
}

impl<const WORDS: usize> Thresholds<WORDS> {
    pub const ZERO: Self = Self([[0; 8]; WORDS]);

    /// For each of `chains` in turn, the next of `ranks` that is in its entry of `starters`.
    #[inline(always)]
    pub fn lowest(chains: Range<usize>, starters: &[u64], mut ranks: u64) -> Self {
        let mut words = [0_u64; WORDS];
        for (chain, starters) in chains.zip(starters) {
            ranks &= starters;
            // An empty set has 64 trailing zeros, which is `SPENT`.
            words[chain / 8 % WORDS] |= u64::from(ranks.trailing_zeros()) << (chain % 8 * 8);
            ranks &= ranks.wrapping_sub(1);
        }
        Self(words.map(u64::to_le_bytes))
    }

    #[inline(always)]
    pub fn get(&self, chain: usize) -> usize {
        usize::from(self.0[chain / 8][chain % 8])
    }

    #[inline(always)]
    fn word(&self, at: usize) -> u64 {
        u64::from_le_bytes(self.0[at])
    }

    /// How many of `chains` have a threshold under `rank`, which is at most 64.
    #[inline(always)]
    pub fn count_under(&self, rank: u8, chains: Chains<WORDS>) -> usize {
        let mut count = 0;
        for at in 0..WORDS {
            // 0x7f + rank - threshold has its top bit set just if the threshold is under the rank.
            let under = (0x7f + u64::from(rank)) * EACH_BYTE - self.word(at);
            count += (under & chains.0[at]).count_ones() as usize;
        }
        count
    }

    /// By how much each threshold of word `at` is higher than in `other`, or 0.
    #[inline(always)]
    fn excess(&self, other: &Self, at: usize) -> u64 {
        let difference = (self.word(at) | TOP_BITS) - other.word(at);
        let no_lower = difference & TOP_BITS;
        // 0x80 - 0x01 = 0x7f keeps the difference in those bytes, and the others become 0.
        difference & (no_lower - (no_lower >> 7))
    }

    /// The higher threshold for each chain.
    #[inline(always)]
    pub fn max(mut self, other: Self) -> Self {
        for at in 0..WORDS {
            self.0[at] = (other.word(at) + self.excess(&other, at)).to_le_bytes();
        }
        self
    }

    /// The lower threshold for each chain.
    #[inline(always)]
    pub fn min(mut self, other: Self) -> Self {
        for at in 0..WORDS {
            self.0[at] = (self.word(at) - self.excess(&other, at)).to_le_bytes();
        }
        self
    }

    /// Whether no threshold is higher than in `other`.
    #[inline(always)]
    pub fn dominates(&self, other: &Self) -> bool {
        let mut no_higher = TOP_BITS;
        for at in 0..WORDS {
            no_higher &= (other.word(at) | TOP_BITS) - self.word(at);
        }
        no_higher == TOP_BITS
    }

    /// Of all the thresholds.
    #[inline(always)]
    pub fn sum(&self) -> usize {
        // Neighbouring bytes are added first, so that the sums have sixteen bits to grow in.
        const EACH_PAIR: u64 = u64::MAX / 0xffff;
        let mut pairs = 0;
        for at in 0..WORDS {
            pairs += (self.word(at) + (self.word(at) >> 8)) & (0xff * EACH_PAIR);
        }
        // The product has the total of the four sums in its top sixteen bits.
        (pairs.wrapping_mul(EACH_PAIR) >> 48) as usize
    }
}
