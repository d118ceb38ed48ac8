//! The missiles as the chains of one direction see them.
//!
//! Heights become ranks that must rise along a chain, so falling chains see the heights upside
//! down. Of two equal heights the later gets the lower rank in both directions, which keeps them
//! out of one chain: 30 10 30 has the ranks 2 0 1 for rising chains, and 1 2 0 for falling ones.
//!
//! An *antichain* is a subsequence whose ranks fall: no two of its missiles can share a chain.

use crate::{Direction, MOST_MISSILES};

pub struct Ranking {
    /// For each missile, from 0.
    pub rank: Vec<u8>,
    /// For each missile, the ranks of those after it.
    pub later: Vec<u64>,
    /// For each `j`, the ranks that start an antichain of more than `j` missiles.
    pub starters: [u64; MOST_MISSILES],
    /// For each `k`, the most missiles that `k` chains can hold.
    pub capacity: [u8; MOST_MISSILES + 1],
}

impl Ranking {
    pub fn new(heights: &[i64], direction: Direction) -> Self {
        let count = heights.len();
        // The sort is stable, so starting from the last missile puts it first among equals.
        let mut order: Vec<usize> = (0..count).rev().collect();
        order.sort_by_key(|&missile| match direction {
            Direction::Rising => heights[missile],
            Direction::Falling => !heights[missile],
        });
        let mut rank = vec![0; count];
        for (place, &missile) in (0..).zip(&order) {
            rank[missile] = place;
        }
        let mut later = vec![0; count];
        let mut starters = [0; MOST_MISSILES];
        for missile in (0..count).rev() {
            let bit = 1_u64 << rank[missile];
            // Every rank starts an antichain of one, so `starters[0]` is all the ranks met so far.
            later[missile] = starters[0];
            // The missile can go before any antichain that starts at a lower rank.
            let depth = starters
                .iter()
                .take_while(|&&set| set & (bit - 1) != 0)
                .count();
            for set in &mut starters[..=depth] {
                *set |= bit;
            }
        }
        let capacity = capacities(&rank);
        Self {
            rank,
            later,
            starters,
            capacity,
        }
    }

    /// How many chains of this direction alone hold all the missiles.
    pub fn chains_for_all(&self) -> usize {
        self.capacity
            .partition_point(|&held| usize::from(held) < self.rank.len())
    }

    /// Splits some missiles, given in order, into the fewest chains: each joins the chain that
    /// ends closest below it.
    pub fn chains(&self, missiles: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        // The ends fall from the first chain to the last, so the first that fits is the closest.
        let mut chains: Vec<Vec<usize>> = Vec::new();
        for missile in missiles {
            let fits = |chain: &Vec<usize>| self.rank[chain[chain.len() - 1]] < self.rank[missile];
            match chains.iter().position(fits) {
                Some(chain) => chains[chain].push(missile),
                None => chains.push(vec![missile]),
            }
        }
        chains
    }
}

/// Greene's theorem: `k` chains hold as many missiles as the first `k` rows of the
/// Robinson-Schensted tableau. A rank enters the first row and bumps the next higher one, if there
/// is any, to the row below. Thus 2 0 3 1 4 gives the rows 0 1 4 and 2 3: one chain holds 3, two 5.
fn capacities(ranks: &[u8]) -> [u8; MOST_MISSILES + 1] {
    let mut rows = [0_u64; MOST_MISSILES];
    for &rank in ranks {
        let mut entering = 1_u64 << rank;
        for row in &mut rows {
            // A row is a set of ranks. Negating a bit gives it and all above it.
            let higher = *row & entering.wrapping_neg();
            let bumped = higher & higher.wrapping_neg();
            *row ^= entering | bumped;
            if bumped == 0 {
                break;
            }
            entering = bumped;
        }
    }
    let mut capacity = [ranks.len() as u8; MOST_MISSILES + 1];
    capacity[0] = 0;
    for (above, row) in rows.iter().take_while(|&&row| row != 0).enumerate() {
        capacity[above + 1] = capacity[above] + row.count_ones() as u8;
    }
    capacity
}
