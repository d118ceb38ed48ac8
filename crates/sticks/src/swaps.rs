//! Local search: swap pieces of one cluster between sticks until all the sticks are equal.
//!
//! If one stick is 3 too long and another 2 too short, a 52 of the first for a 50 of the second
//! leaves an error of 1 where there was 5. Swaps that leave the error as it is are made too, since
//! they pass it on to sticks that may be able to mend it. Failing proves nothing.

use crate::pile::{Kind, Pile};

/// The swaps that are tried: a few for each pair of pieces that share a cluster.
pub const STEPS: usize = 20_000;

/// `places` has the stick of each piece, cluster after cluster. On success the pile is used up.
pub fn level(pile: &mut Pile, clusters: &[&[Kind]], mut places: Vec<usize>) -> bool {
    let pieces = clusters.concat();
    let length = |at: usize| pile.lengths[usize::from(pieces[at])] as i32;
    let mut errors = vec![-(pile.stick as i32); pile.sticks_left];
    for (at, &stick) in places.iter().enumerate() {
        errors[stick] += length(at);
    }
    // For each piece, where its cluster starts and how large it is.
    let mut spans = Vec::new();
    for cluster in clusters {
        spans.resize(spans.len() + cluster.len(), (spans.len(), cluster.len()));
    }
    let mut error: i32 = errors.iter().map(|error| error.abs()).sum();
    let mut random = 1_u64;
    for one in (0..pieces.len()).cycle().take(STEPS) {
        // Knuth's linear congruential generator, whose high bits pick the other piece.
        random = random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let other = spans[one].0 + (((random >> 32) * spans[one].1 as u64) >> 32) as usize;
        let (from, to, moved) = (places[one], places[other], length(one) - length(other));
        let after = (errors[from] - moved).abs() + (errors[to] + moved).abs();
        let change = after - errors[from].abs() - errors[to].abs();
        if from != to && change <= 0 {
            places.swap(one, other);
            errors[from] -= moved;
            errors[to] += moved;
            error += change;
        }
        if error == 0 {
            let mut order: Vec<_> = places.into_iter().zip(pieces).collect();
            order.sort_unstable();
            for (_, kind) in order {
                pile.take(kind.into());
            }
            return true;
        }
    }
    false
}
