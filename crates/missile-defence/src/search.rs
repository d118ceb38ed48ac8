//! The fewest chains: beam searches find a good total, and full sweeps show that one less fails.
//!
//! Once it is known which missiles go to falling chains, a greedy pass makes the chains. So the
//! search asks, for each split of a total such as 7 = 3 rising + 4 falling, whether some choice
//! of directions fits it; `sweep` answers that.
//!
//! - **Capacity** (Greene's theorem, in `ranking`). If 3 rising chains can hold at most 29
//!   missiles and 4 falling ones at most 34, then 3 + 4 cannot stop 64, and the split is never
//!   swept. The split with the most capacity goes first.
//! - **Equal heights** share no chain, so 17 of them need 17 chains at least.
//! - **One proof is enough.** If no split of 7 works, none of 6 does, as a chain may stay empty.

use std::cmp::Reverse;

use search_core::OutOfMemory;

use crate::ranking::Ranking;
use crate::sweep::{sweep, Split, Verdict};
use crate::{Chain, Direction};

/// The states that a beam search keeps from one missile to the next.
const BEAM_WIDTH: usize = 8;

/// As few chains as can hold all of `heights`, in the order of their first missiles.
pub fn fewest_chains(heights: &[i64]) -> Result<Vec<Chain>, OutOfMemory> {
    let directions = [Direction::Rising, Direction::Falling];
    let rankings = directions.map(|direction| Ranking::new(heights, direction));
    let falling = best_directions(&rankings, most_alike(heights))?;
    let mut chains = Vec::new();
    for (ranking, &direction) in rankings.iter().zip(&directions) {
        let falls = direction == Direction::Falling;
        let own = (0..heights.len()).filter(|missile| (falling >> missile & 1 == 1) == falls);
        for missiles in ranking.chains(own) {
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
fn best_directions(rankings: &[Ranking; 2], least: usize) -> Result<u64, OutOfMemory> {
    // One kind of chain alone is a first solution.
    let [rising, falling] = [&rankings[0], &rankings[1]].map(Ranking::chains_for_all);
    let mut best = if rising <= falling { 0 } else { u64::MAX };
    // For each total below the best, the splits that are not yet ruled out.
    let totals = least..rising.min(falling);
    let mut open: Vec<Vec<Split>> = totals.map(|total| splits(rankings, total)).collect();
    // Upwards with a beam, which is quick but may miss a solution, until a total succeeds.
    for at in 0..open.len() {
        if let Some(falling) = try_splits(rankings, &mut open[at], BEAM_WIDTH)? {
            best = falling;
            open.truncate(at);
            break;
        }
    }
    // Then downwards with every state kept, until a total is proved too small.
    for splits in open.iter_mut().rev() {
        match try_splits(rankings, splits, usize::MAX)? {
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

/// The splits of `total` that have the capacity, those with the most first.
fn splits(rankings: &[Ranking; 2], total: usize) -> Vec<Split> {
    let room =
        |split: &Split| rankings[0].capacity[split.rising] + rankings[1].capacity[split.falling];
    let mut splits: Vec<Split> = (0..=total)
        .map(|rising| Split {
            rising,
            falling: total - rising,
        })
        .filter(|split| usize::from(room(split)) >= rankings[0].rank.len())
        .collect();
    splits.sort_by_key(|split| Reverse(room(split)));
    splits
}

/// Sweeps `splits` until one is enough, and gives its falling missiles. If none is, those that are
/// still in doubt remain.
fn try_splits(
    rankings: &[Ranking; 2],
    splits: &mut Vec<Split>,
    width: usize,
) -> Result<Option<u64>, OutOfMemory> {
    for split in std::mem::take(splits) {
        match sweep(rankings, split, width)? {
            Verdict::Enough { falling } => return Ok(Some(falling)),
            Verdict::TooFew => {}
            Verdict::Unknown => splits.push(split),
        }
    }
    Ok(None)
}
