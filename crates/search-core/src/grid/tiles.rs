//! A set of squares, stored in tiles of 16 × 16 bits.

use super::square::Square;
use super::window::{Window, SIDE};
use crate::huge::HugeTable;

/// Tiles in reading order, inside a border of empty ones, so that no move looks for the edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub rows: HugeTable<u16>,
    /// From a tile to the one below it.
    pub pitch: usize,
}

impl Tiles {
    pub fn empty(rows: usize, columns: usize) -> Self {
        let pitch = columns / SIDE + 3;
        let rows = HugeTable::zeroed(pitch * (rows / SIDE + 3) * SIDE);
        Self { rows, pitch }
    }

    pub fn count(&self) -> usize {
        self.rows.len() / SIDE
    }

    /// The tile that holds `square`.
    #[inline]
    pub fn index_of(&self, square: Square) -> usize {
        (square.row / SIDE + 1) * self.pitch + square.column / SIDE + 1
    }

    /// Which of `rows` holds `square`. Rows 0, 4, 8, 12, 1, … of a tile are its words 0, 1, 2, ….
    #[inline]
    pub fn row_of(&self, square: Square) -> usize {
        self.index_of(square) * SIDE + square.row % 4 * 4 + square.row / 4 % 4
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        let row = self.row_of(square);
        self.rows[row] |= 1 << (square.column % SIDE);
    }

    /// The window whose top left tile is `first`.
    #[inline(always)]
    pub fn read<W: Window>(&self, first: usize) -> W {
        let (top, bottom) = self.rows[first * SIDE..].split_at(self.pitch * SIDE);
        let (top, bottom) = (&top[..2 * SIDE], &bottom[..2 * SIDE]);
        let mut tiles = [[0; SIDE]; 4];
        tiles[0].copy_from_slice(&top[..SIDE]);
        tiles[1].copy_from_slice(&top[SIDE..]);
        tiles[2].copy_from_slice(&bottom[..SIDE]);
        tiles[3].copy_from_slice(&bottom[SIDE..]);
        W::join(tiles)
    }

    #[inline(always)]
    pub fn write(&mut self, first: usize, window: impl Window) {
        let (top, bottom) = self.rows[first * SIDE..].split_at_mut(self.pitch * SIDE);
        let (top, bottom) = (&mut top[..2 * SIDE], &mut bottom[..2 * SIDE]);
        let tiles = window.split();
        top[..SIDE].copy_from_slice(&tiles[0]);
        top[SIDE..].copy_from_slice(&tiles[1]);
        bottom[..SIDE].copy_from_slice(&tiles[2]);
        bottom[SIDE..].copy_from_slice(&tiles[3]);
    }
}
