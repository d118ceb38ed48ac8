//! Placements that are turns or reflections of each other.
//!
//! The board's eight symmetries keep the centre and turn moves into moves, so a class of up to
//! eight placements has one distance, and its least member stands for it. A symmetry does not keep
//! a path's place in the alphabet, though, so a class has a record of eight paths.

use crate::geometry::{Cells, Permutations, Symmetry, IMAGES};

/// A placement, as the least member of its class and the symmetry that makes it from that member.
#[derive(Clone, Copy)]
pub struct Folded(pub u32);

impl Folded {
    /// Each image carries in its low three bits the symmetry that leads back from it, so one
    /// minimum finds both.
    #[inline(always)]
    pub fn new(placement: Cells, symmetries: &Permutations) -> Self {
        Self(
            symmetries
                .apply(placement)
                .iter()
                .fold(u32::MAX, |least, &image| least.min(image)),
        )
    }

    #[inline(always)]
    pub fn least(self) -> Cells {
        self.0 >> 3
    }

    #[inline(always)]
    pub fn symmetry(self) -> Symmetry {
        self.0 as usize % 8
    }
}

/// The path of each image of a class's least member.
pub type Record = [u32; 8];

/// The record as seen from an image of the least member.
#[inline(always)]
pub fn permuted(record: &Record, symmetry: Symmetry) -> Record {
    let mut lanes = IMAGES[symmetry];
    for lane in &mut lanes {
        *lane = record[*lane as usize % 8];
    }
    lanes
}

#[inline(always)]
pub fn keep_least(record: &mut Record, offer: Record) {
    for lane in 0..8 {
        record[lane] = record[lane].min(offer[lane]);
    }
}
