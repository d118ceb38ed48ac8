//! Tiles of 16 × 16 bits, and tables of them.

use std::ops::{Deref, DerefMut};
use std::{fmt, mem, slice};

use crate::memory;

/// The side of a tile.
pub const SIDE: usize = 16;

/// Sixteen rows, in the order 0 4 8 12, 1 5 9 13, … in which vector code wants them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Tile(pub [u16; SIDE]);

impl Tile {
    /// Combines two tiles row by row.
    #[inline(always)]
    pub fn with(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for (row, &other) in self.0.iter_mut().zip(&other.0) {
            *row = combine(*row, other);
        }
        self
    }
}

/// Where its tile keeps a row.
#[inline(always)]
pub fn slot(row: usize) -> usize {
    row % 4 * 4 + row / 4 % 4
}

/// Like a `Vec<[Tile; P]>`, but a large one lies wholly on huge pages and is not written to
/// clear it. That saves about a tenth of the time on a large open map.
pub struct Tiles<const P: usize> {
    bytes: Vec<u8>,
    start: usize,
    len: usize,
}

impl<const P: usize> Tiles<P> {
    pub fn empty(len: usize) -> Self {
        const HUGE_PAGE: usize = 2 << 20;
        let size = len.saturating_mul(mem::size_of::<[Tile; P]>());
        let is_large = size > HUGE_PAGE / 8;
        let unit = if is_large {
            HUGE_PAGE
        } else {
            mem::align_of::<Tile>()
        };
        let bytes = memory::zeroed::<u8>((size / unit + 2).saturating_mul(unit));
        let start = (bytes.as_ptr() as usize).wrapping_neg() % unit;
        Self { bytes, start, len }
    }
}

impl<const P: usize> Deref for Tiles<P> {
    type Target = [[Tile; P]];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        // SAFETY: `empty` left room for `len` items at the aligned `start`; any bytes make a tile.
        unsafe { slice::from_raw_parts(self.bytes.as_ptr().add(self.start).cast(), self.len) }
    }
}

impl<const P: usize> DerefMut for Tiles<P> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        // SAFETY: as in `deref`.
        unsafe {
            slice::from_raw_parts_mut(self.bytes.as_mut_ptr().add(self.start).cast(), self.len)
        }
    }
}

impl<const P: usize> Clone for Tiles<P> {
    fn clone(&self) -> Self {
        let mut copy = Self::empty(self.len);
        copy.copy_from_slice(self);
        copy
    }
}

impl<const P: usize> PartialEq for Tiles<P> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<const P: usize> Eq for Tiles<P> {}

impl<const P: usize> fmt::Debug for Tiles<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}
