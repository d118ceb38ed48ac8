//! The fewest chains: narrow beams find a good total, and full sweeps show that one less fails.
//!
//! Once it is known which missiles go to falling chains, a greedy pass makes the chains. So the
//! search asks, for each split of a total such as 7 = 3 rising + 4 falling, whether some choice
//! of sides fits it; `sweep` answers that.
//!
//! - **Capacity.** If 3 rising chains can hold at most 29 missiles and 4 falling ones at most
//!   34, then 3 + 4 cannot stop 64, and the split is never swept. The roomiest split goes first.
//! - **Equal heights** share no chain, so 17 of them need 17 chains at least.
//! - **One proof is enough.** If no split of 7 works, none of 6 does, as a chain may stay empty.

use std::cmp::Reverse;

use search_core::OutOfMemory;

use crate::side::Side;
use crate::sweep::{sweep, Split, Verdict};
use crate::{Chain, Direction};

const BEAM_WIDTH: usize = 8;

/// As few chains as can hold all of `heights`, in the order of their first missiles.
pub fn fewest_chains(heights: &[i64]) -> Result<Vec<Chain>, OutOfMemory> {
    let directions = [Direction::Rising, Direction::Falling];
    let sides = directions.map(|direction| Side::new(heights, direction));
    let falling = best_sides(&sides, most_alike(heights))?;
    let mut chains = Vec::new();
    for (side, &direction) in sides.iter().zip(&directions) {
        let falls = direction == Direction::Falling;
        let own = (0..heights.len()).filter(|missile| (falling >> missile & 1 == 1) == falls);
        for missiles in side.chains(own) {
            chains.push(Chain {
                direction,
                missiles,
            });
        }
    }
    chains.sort_by_key(|chain| chain.missiles[0]);
    Ok(chains)
}

/// The falling missiles of a solution with the fewest chains, which are `least` or more.
fn best_sides(sides: &[Side; 2], least: usize) -> Result<u64, OutOfMemory> {
    // One kind of chain alone is a first solution.
    let [rising, falling] = [&sides[0], &sides[1]].map(Side::chains_for_all);
    let mut best = if rising <= falling { 0 } else { u64::MAX };
    // For each total below the best, the splits that are not yet ruled out.
    let totals = least..rising.min(falling);
    let mut open: Vec<Vec<Split>> = totals.map(|total| splits(sides, total)).collect();
    for at in 0..open.len() {
        if let Some(falling) = try_splits(sides, &mut open[at], BEAM_WIDTH)? {
            best = falling;
            open.truncate(at);
            break;
        }
    }
    for splits in open.iter_mut().rev() {
        match try_splits(sides, splits, usize::MAX)? {
            Some(falling) => best = falling,
            None => break,
        }
    }
    Ok(best)
}

/// How often the commonest height occurs.
fn most_alike(heights: &[i64]) -> usize {
    let alike = |height| heights.iter().filter(|&other| other == height).count();
    heights.iter().map(alike).max().unwrap_or(0)
}

/// The splits of `total` that have the capacity, roomiest first.
fn splits(sides: &[Side; 2], total: usize) -> Vec<Split> {
    let room = |split: &Split| sides[0].capacity[split.rising] + sides[1].capacity[split.falling];
    let mut splits: Vec<Split> = (0..=total)
        .map(|rising| Split {
            rising,
            falling: total - rising,
        })
        .filter(|split| usize::from(room(split)) >= sides[0].rank.len())
        .collect();
    splits.sort_by_key(|split| Reverse(room(split)));
    splits
}

/// Sweeps `splits` until one is enough, and gives its falling missiles. If none is, those that are
/// still in doubt remain.
fn try_splits(
    sides: &[Side; 2],
    splits: &mut Vec<Split>,
    width: usize,
) -> Result<Option<u64>, OutOfMemory> {
    for split in std::mem::take(splits) {
        match sweep(sides, split, width)? {
            Verdict::Enough { falling } => return Ok(Some(falling)),
            Verdict::TooFew => {}
            Verdict::Unknown => splits.push(split),
        }
    }
    Ok(None)
}
