//! A set of squares within 32 × 32, a bit for each (a bitboard), and its plain form.

use std::ops::{BitAnd, BitOr};

/// The side of a tile, which is a quarter of a window.
pub const SIDE: usize = 16;

/// Sixteen rows, in the order 0 4 8 12, 1 5 9 13, … in which a window wants them.
pub type Tile = [u16; SIDE];

/// A set of squares within 32 × 32. What is shifted past its edge is lost.
pub trait Window: Copy + BitOr<Output = Self> + BitAnd<Output = Self> + Tiled {
    /// Every square moved a row up.
    #[must_use]
    fn up(self) -> Self;
    /// Every square moved a row down.
    #[must_use]
    fn down(self) -> Self;
    /// Every square moved a column left.
    #[must_use]
    fn left(self) -> Self;
    /// Every square moved a column right.
    #[must_use]
    fn right(self) -> Self;
}

/// What the search itself needs of a window.
pub trait Tiled {
    /// Lays four tiles out as a square, in reading order.
    fn join(tiles: [Tile; 4]) -> Self;
    /// Undoes `join`.
    fn split(self) -> [Tile; 4];
    /// Its squares that `other` lacks.
    fn without(self, other: Self) -> Self;
    /// Where it has squares: a bit for each patch of 4 rows by 8 columns, in reading order.
    fn patches(self) -> u32;
}

/// A window for any processor. Part `i` holds rows `i`, `i + 4`, `i + 8`, …, so a move up or down
/// shifts one part and only renames the other three.
#[derive(Clone, Copy)]
pub struct Plain([[u32; 8]; 4]);

impl Plain {
    #[inline(always)]
    fn with(mut self, other: Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        for part in 0..4 {
            for lane in 0..8 {
                self.0[part][lane] = rows(self.0[part][lane], other.0[part][lane]);
            }
        }
        self
    }
}

impl Window for Plain {
    #[inline(always)]
    fn up(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([b, c, d, [a[1], a[2], a[3], a[4], a[5], a[6], a[7], 0]])
    }

    #[inline(always)]
    fn down(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([[0, d[0], d[1], d[2], d[3], d[4], d[5], d[6]], a, b, c])
    }

    #[inline(always)]
    fn left(self) -> Self {
        self.with(self, |row, _| row >> 1)
    }

    #[inline(always)]
    fn right(self) -> Self {
        self.with(self, |row, _| row << 1)
    }
}

impl BitOr for Plain {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.with(other, |a, b| a | b)
    }
}

impl BitAnd for Plain {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.with(other, |a, b| a & b)
    }
}

impl Tiled for Plain {
    #[inline(always)]
    fn join(tiles: [Tile; 4]) -> Self {
        let mut parts = [[0; 8]; 4];
        for (half, pair) in tiles.chunks_exact(2).enumerate() {
            for slot in 0..SIDE {
                let row = u32::from(pair[0][slot]) | u32::from(pair[1][slot]) << SIDE;
                parts[slot / 4][4 * half + slot % 4] = row;
            }
        }
        Self(parts)
    }

    #[inline(always)]
    fn split(self) -> [Tile; 4] {
        let mut tiles = [[0; SIDE]; 4];
        for (corner, tile) in tiles.iter_mut().enumerate() {
            for (slot, row) in tile.iter_mut().enumerate() {
                *row = (self.0[slot / 4][corner / 2 * 4 + slot % 4] >> (corner % 2 * SIDE)) as u16;
            }
        }
        tiles
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn patches(self) -> u32 {
        let [a, b, c, d] = self.0;
        (0..32).fold(0, |patches, patch| {
            let band = a[patch / 4] | b[patch / 4] | c[patch / 4] | d[patch / 4];
            patches | u32::from(band.to_le_bytes()[patch % 4] != 0) << patch
        })
    }
}
