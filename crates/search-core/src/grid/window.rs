//! A set of squares within 32 × 32, and its plain form.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use super::tile::{slot, Tile, EMPTY, SIDE};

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
    /// Where it has squares that `earlier` lacks: a bit for each patch of 4 rows by 8 columns,
    /// in reading order.
    fn gains(self, earlier: Self) -> u32;
}

/// A word for each row, for any processor.
#[derive(Clone, Copy)]
pub struct Plain([u32; 32]);

impl Window for Plain {
    #[inline(always)]
    fn up(self) -> Self {
        let mut rows = [0; 32];
        rows[..31].copy_from_slice(&self.0[1..]);
        Self(rows)
    }

    #[inline(always)]
    fn down(self) -> Self {
        let mut rows = [0; 32];
        rows[1..].copy_from_slice(&self.0[..31]);
        Self(rows)
    }

    #[inline(always)]
    fn left(self) -> Self {
        Self(from_fn(|row| self.0[row] >> 1))
    }

    #[inline(always)]
    fn right(self) -> Self {
        Self(from_fn(|row| self.0[row] << 1))
    }
}

impl BitOr for Plain {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl BitAnd for Plain {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl Tiled for Plain {
    #[inline(always)]
    fn join(tiles: [Tile; 4]) -> Self {
        let half = |row: usize, side: usize| u32::from(tiles[row / SIDE * 2 + side][slot(row)]);
        Self(from_fn(|row| half(row, 0) | half(row, 1) << SIDE))
    }

    #[inline(always)]
    fn split(self) -> [Tile; 4] {
        let mut tiles = [EMPTY; 4];
        for (row, &squares) in self.0.iter().enumerate() {
            tiles[row / SIDE * 2][slot(row)] = squares as u16;
            tiles[row / SIDE * 2 + 1][slot(row)] = (squares >> SIDE) as u16;
        }
        tiles
    }

    #[inline(always)]
    fn gains(self, earlier: Self) -> u32 {
        let mut patches = 0;
        for band in 0..8 {
            let rows = 4 * band..4 * band + 4;
            let gained = rows.fold(0, |gained, row| gained | self.0[row] & !earlier.0[row]);
            for (index, &byte) in gained.to_le_bytes().iter().enumerate() {
                patches |= u32::from(byte != 0) << (4 * band + index);
            }
        }
        patches
    }
}
