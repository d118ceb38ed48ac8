//! 256 states as a square of bits: a row for each state or, transposed, for each region.
//!
//! It is transposed as 4 × 4 tiles of 64 × 64 bits. The work is within the tiles, and only those
//! that hold regions need it: a quarter of them on a board of 8 × 8. A tile is transposed by
//! the recursive method of Hacker's Delight (Warren): exchange the top right and the bottom left
//! quarter of every block of 2 × 2, of 4 × 4, and so on up to 64 × 64.
//!
//! ```text
//! a b c d        a e c g        a e i m
//! e f g h  2 × 2 b f d h  4 × 4 b f j n
//! i j k l        i m k o        c g k o
//! m n o p        j n l p        d h l p
//! ```

use search_core::bit_set::BitSet;
use search_core::cpu;

/// Aligned so that no row straddles two cache lines.
#[repr(align(32))]
pub struct Matrix(pub [BitSet<4>; 256]);

impl Matrix {
    pub const EMPTY: Self = Self([BitSet::EMPTY; 256]);

    /// Transposes the first `regions` columns into rows. The other rows are left meaningless.
    #[inline(always)]
    pub fn turn_to_regions(&mut self, regions: usize) {
        self.exchange_words();
        self.exchange_bits(regions);
    }

    /// Becomes the transpose of `by_region`, as if it went on with empty rows.
    #[inline(always)]
    pub fn turn_from_regions(&mut self, by_region: &[BitSet<4>]) {
        let (used, unused) = self.0.split_at_mut(by_region.len());
        used.copy_from_slice(by_region);
        unused.fill(BitSet::EMPTY);
        self.exchange_bits(by_region.len());
        self.exchange_words();
    }

    /// Transposes the 4 × 4 arrangement of tiles.
    #[inline(always)]
    fn exchange_words(&mut self) {
        for row in 0..64 {
            let rows = &mut self.0[row..];
            let old = [rows[0], rows[64], rows[128], rows[192]];
            for quarter in 0..4 {
                for (word, from) in rows[64 * quarter].words_mut().iter_mut().zip(&old) {
                    *word = from.words()[quarter];
                }
            }
        }
    }

    /// Transposes each tile that has one of the first `rows` rows.
    fn exchange_bits(&mut self, rows: usize) {
        cpu::fastest(
            #[inline(always)]
            || {
                for tiles in self.0.chunks_exact_mut(64).take((rows + 63) / 64) {
                    exchange::<1>(tiles);
                    exchange::<2>(tiles);
                    exchange::<4>(tiles);
                    exchange::<8>(tiles);
                    exchange::<16>(tiles);
                    exchange::<32>(tiles);
                }
            },
        );
    }
}

/// In each tile, swaps (row, column + `BIT`) with (row + `BIT`, column), where both lack that bit.
#[inline(always)]
fn exchange<const BIT: usize>(tiles: &mut [BitSet<4>]) {
    // 0x5555… for 1, 0x3333… for 2, 0x0f0f… for 4.
    let columns_without_bit = u64::MAX / ((1 << BIT) + 1);
    for rows in tiles.chunks_exact_mut(2 * BIT) {
        let (upper, lower) = rows.split_at_mut(BIT);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (mut a, mut b) = (*upper.words(), *lower.words());
            for (a, b) in a.iter_mut().zip(&mut b) {
                // A delta swap: where two bits differ, flipping both exchanges them.
                let differing = ((*a >> BIT) ^ *b) & columns_without_bit;
                *a ^= differing << BIT;
                *b ^= differing;
            }
            (*upper.words_mut(), *lower.words_mut()) = (a, b);
        }
    }
}
