//! A set of squares within 16 × 16, as maps are stored.

use std::ops::{Index, IndexMut};

use crate::huge::HugeTable;

/// The side of a tile.
pub const SIDE: usize = 16;

/// Sixteen rows, in the order 0 4 8 12, 1 5 9 13, … in which vector code wants them.
pub type Tile = [u16; SIDE];

pub const EMPTY: Tile = [0; SIDE];

/// Where its tile keeps a row of the map.
#[inline(always)]
pub fn slot(row: usize) -> usize {
    row % 4 * 4 + row / 4 % 4
}

/// Combines two tiles row by row. The loop compiles to one vector instruction.
#[inline(always)]
pub fn combine(mut first: Tile, second: Tile, rows: impl Fn(u16, u16) -> u16) -> Tile {
    for (row, &other) in first.iter_mut().zip(&second) {
        *row = rows(*row, other);
    }
    first
}

#[inline(always)]
pub fn add(tile: &mut Tile, more: Tile) {
    *tile = combine(*tile, more, |a, b| a | b);
}

#[inline(always)]
pub fn without(tile: Tile, unwanted: Tile) -> Tile {
    combine(tile, unwanted, |a, b| a & !b)
}

#[inline(always)]
pub fn is_empty(tile: Tile) -> bool {
    tile.iter().fold(0, |any, row| any | row) == 0
}

/// A table of tiles. It is stored by rows, which can start on a cache line as whole tiles cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles(HugeTable<u16>);

impl Tiles {
    pub fn empty(count: usize) -> Self {
        Self(HugeTable::zeroed(count * SIDE))
    }

    pub fn count(&self) -> usize {
        self.0.len() / SIDE
    }
}

impl Index<usize> for Tiles {
    type Output = Tile;

    #[inline(always)]
    fn index(&self, index: usize) -> &Tile {
        <&Tile>::try_from(&self.0[index * SIDE..(index + 1) * SIDE]).expect("a tile's worth")
    }
}

impl IndexMut<usize> for Tiles {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut Tile {
        <&mut Tile>::try_from(&mut self.0[index * SIDE..(index + 1) * SIDE])
            .expect("a tile's worth")
    }
}
