//! Which cell to guess at. Every choice leads to the same completions; a good one, much sooner.
//!
//! A cell's *weight* is its degree, the open cells in its row, column and box, which a guess may
//! narrow. To that comes its activity: how many dead ends it was filled on the way to, lately.
//! That draws the search to the corner of the grid where the trouble is, as dom/wdeg does
//! (Boussemart, Hemery, Lecoutre and Sais). Its *merit* is that weight, times two with three
//! candidates and times four with two, as the tree then has fewer branches.

use crate::board::{Board, Place};
use crate::lanes::Lanes;

/// After this many dead ends, all activities are halved. They stay under twice as much.
const HALF_LIFE: u32 = 256;

pub struct Brancher<L, const N: usize> {
    activity: [[L; N]; N],
    dead_ends: u32,
}

impl<L: Lanes, const N: usize> Brancher<L, N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            activity: [[L::splat(0); N]; N],
            dead_ends: 0,
        }
    }

    /// Hears that propagation led from `start` to `end`, and then failed.
    #[inline(always)]
    pub fn blame(&mut self, start: &Board<N>, end: &Board<N>) {
        let (start, end) = (start.vectors::<L>(), end.vectors::<L>());
        for row in 0..N {
            for column in 0..N {
                // All ones is -1, so subtracting a mask counts.
                let filled = end[row][column]
                    .at_most(1)
                    .without(start[row][column].at_most(1));
                self.activity[row][column] = self.activity[row][column].minus(filled);
            }
        }
        self.dead_ends += 1;
        if self.dead_ends % HALF_LIFE == 0 {
            for activity in self.activity.iter_mut().flatten() {
                *activity = L::load(&activity.store().map(|count| count / 2));
            }
        }
    }

    /// The open cell of most merit, or `None` if the board is complete.
    #[inline(always)]
    pub fn choose(&self, board: &Board<N>) -> Option<Place> {
        let (zero, ones) = (L::splat(0), L::splat(u16::MAX));
        let cells = board.vectors::<L>();
        let (mut across, mut down, mut in_box) = ([zero; N], [zero; N], zero);
        for row in 0..N {
            for column in 0..N {
                let open = ones.xor(cells[row][column].at_most(1));
                across[row] = across[row].minus(open);
                down[column] = down[column].minus(open);
            }
            in_box = in_box.plus(across[row]);
        }
        if in_box.is_zero() {
            return None;
        }
        // From the open cells of each triad to those of the rest of its line.
        for line in 0..N {
            let (mut beside, mut below) = (across[line], down[line]);
            (across[line], down[line]) = (in_box, zero);
            for _ in 1..N {
                (beside, below) = (beside.rotate_band::<N>(), below.rotate_stack::<N>());
                across[line] = across[line].plus(beside);
                down[line] = down[line].plus(below);
            }
        }
        let mut best = ones;
        for row in 0..N {
            for column in 0..N {
                let digits = cells[row][column];
                let degree = across[row].plus(down[column]);
                let mut merit = degree.plus(self.activity[row][column]);
                merit = merit.plus(merit.and(digits.at_most(3)));
                merit = merit.plus(merit.and(digits.at_most(2)));
                // The merit is at most 4 × (40 + 512), which leaves four bits for the place in the
                // box. The key is turned upside down for `min`, and a filled cell gets the worst.
                let key = merit.times_16().plus(L::splat((4 * row + column) as u16));
                best = best.min(ones.xor(key).or(digits.at_most(1)));
            }
        }
        let lane = best.least_lane();
        let key = usize::from(!best.store()[lane]);
        Some(Place {
            row: key / 4 % 4,
            column: key % 4,
            lane,
        })
    }
}
