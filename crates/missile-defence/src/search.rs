//! The fewest chains: narrow beams find a good total, and full sweeps show that one less fails.
//!
//! Once it is known which missiles go to falling chains, a greedy pass makes the chains. So the
//! search asks, for each split of a total such as 7 = 3 rising + 4 falling, whether some choice
//! of sides fits it; `sweep` answers that.
//!
//! - **Capacity.** If the 3 longest disjoint rising chains hold 29 missiles and the 4 falling ones
//!   34, then 3 + 4 cannot stop 64, and the split is never swept. The roomiest split goes first.
//! - **Equal heights** share no chain, so 17 of them need 17 chains at least.
//! - **One proof is enough.** If no split of 7 works, none of 6 does, as a chain may stay empty.

use std::cmp::Reverse;

use search_core::OutOfMemory;

use crate::side::Side;
use crate::sweep::{sweep, Split, Verdict};
use crate::{Chain, Direction};

const BEAM_WIDTH: usize = 6;

/// As few chains as can hold all of `heights`, in the order of their first missiles.
pub fn fewest_chains(heights: &[i64]) -> Result<Vec<Chain>, OutOfMemory> {
    let directions = [Direction::Rising, Direction::Falling];
    let sides = directions.map(|direction| Side::new(heights, direction));
    let count = heights.len();
    let roomy = |&total: &usize| !splits(&sides, total).is_empty();
    let mut too_few = (most_alike(heights)..count).find(roomy).unwrap_or(count) - 1;
    // Rising chains alone are a first solution, which beams improve by bisection.
    let mut best = 0;
    let mut enough = sides[0].capacity.partition_point(|&held| held < count);
    let mut missed = too_few;
    while missed + 1 < enough {
        let total = missed + (enough - missed + 1) / 3;
        match try_total(&sides, total, BEAM_WIDTH)? {
            Verdict::Enough { falling } => (best, enough) = (falling, total),
            Verdict::TooFew => (too_few, missed) = (total, total),
            Verdict::Unknown => missed = total,
        }
    }
    for total in (too_few + 1..enough).rev() {
        match try_total(&sides, total, usize::MAX)? {
            Verdict::Enough { falling } => best = falling,
            _ => break,
        }
    }

    let mut chains = Vec::new();
    for (side, &direction) in sides.iter().zip(&directions) {
        let falls = direction == Direction::Falling;
        let own = (0..heights.len()).filter(|missile| (best >> missile & 1 == 1) == falls);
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

/// How often the commonest height occurs.
fn most_alike(heights: &[i64]) -> usize {
    let mut sorted = heights.to_vec();
    sorted.sort_unstable();
    let reaches = |&gap: &usize| sorted.iter().zip(&sorted[gap..]).any(|(a, b)| a == b);
    (0..sorted.len()).take_while(reaches).count()
}

/// The splits of `total` that have the capacity, roomiest first.
fn splits(sides: &[Side; 2], total: usize) -> Vec<Split> {
    let room = |split: &Split| sides[0].capacity[split.rising] + sides[1].capacity[split.falling];
    let mut splits: Vec<Split> = (0..=total)
        .map(|rising| Split {
            rising,
            falling: total - rising,
        })
        .filter(|split| room(split) >= sides[0].rank.len())
        .collect();
    splits.sort_by_key(|split| Reverse(room(split)));
    splits
}

/// Sweeps the splits of `total` until one is enough.
fn try_total(sides: &[Side; 2], total: usize, width: usize) -> Result<Verdict, OutOfMemory> {
    let mut failure = Verdict::TooFew;
    for split in splits(sides, total) {
        match sweep(sides, split, width)? {
            Verdict::TooFew => {}
            Verdict::Unknown => failure = Verdict::Unknown,
            enough @ Verdict::Enough { .. } => return Ok(enough),
        }
    }
    Ok(failure)
}
