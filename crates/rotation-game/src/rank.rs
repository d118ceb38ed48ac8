//! Numbers the ways to choose 8 cells of 24 from 0, without gaps.

use crate::geometry::Cells;

/// C(24, 8).
pub const PLACEMENTS: usize = 735_471;

const HALVES: usize = 1 << 12;

/// Placements are ordered by their last 12 cells, then by their first 12.
pub struct Ranks {
    /// How many placements have a smaller high half.
    high: [u32; HALVES],
    /// How many smaller low halves have as many cells.
    low: [u16; HALVES],
}

impl Ranks {
    pub fn new() -> Box<Self> {
        let (high, low) = ([0; HALVES], [0; HALVES]);
        let mut ranks = Box::new(Self { high, low });
        let mut halves_of_size = [0; 13];
        for (half, rank) in ranks.low.iter_mut().enumerate() {
            let count = &mut halves_of_size[half.count_ones() as usize];
            *rank = *count;
            *count += 1;
        }
        let mut total = 0;
        for (half, rank) in ranks.high.iter_mut().enumerate() {
            *rank = total;
            if let Some(rest) = 8_usize.checked_sub(half.count_ones() as usize) {
                total += u32::from(halves_of_size[rest]);
            }
        }
        ranks
    }

    #[inline(always)]
    pub fn of(&self, placement: Cells) -> usize {
        let (high, low) = (placement as usize / HALVES, placement as usize);
        self.high[high % HALVES] as usize + usize::from(self.low[low % HALVES])
    }
}
