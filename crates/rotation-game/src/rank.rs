//! Numbers the ways to choose 8 cells of 24 from 0, without gaps: by their last 12 cells, then by
//! their first 12.

use search_core::subsets::{self, OF_SIZE, SUBSETS};

use crate::geometry::Cells;

/// C(24, 8).
pub const PLACEMENTS: usize = 735_471;

/// For each high half, how many placements have a smaller one.
static BEFORE: [u32; SUBSETS] = {
    let (mut before, mut total, mut half) = ([0; SUBSETS], 0, 0);
    while half < SUBSETS {
        before[half] = total;
        if half.count_ones() <= 8 {
            total += OF_SIZE[8 - half.count_ones() as usize] as u32;
        }
        half += 1;
    }
    before
};

#[inline(always)]
pub fn rank(placement: Cells) -> usize {
    BEFORE[placement as usize / SUBSETS % SUBSETS] as usize + subsets::rank(placement as usize)
}
