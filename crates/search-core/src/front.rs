//! Pareto fronts: the states of a search layer that no other state dominates.
//!
//! One state dominates another if it is at least as good in every respect, so that the other
//! need not be searched. Comparing all pairs is slow. Here the states are sorted with the strong
//! ones first, and then sifted like numbers in the sieve of Eratosthenes: the first 256 go into
//! an index that compares a state with all of them at once, what they dominate is struck out,
//! and the next 256 survivors follow.

use crate::bit_set::BitSet;

/// One bit for each state of a block.
pub type Lanes = BitSet<4>;

/// Compares a state with a whole block of states.
pub trait Index<State> {
    /// Up to this many states, comparing pairs is quicker than building the index.
    const FEW: usize;

    /// Whether `stronger` dominates `weaker`, or equals it.
    fn dominates(stronger: &State, weaker: &State) -> bool;

    /// Hears of all the states that will be loaded or asked about until the next call.
    fn focus(&mut self, states: &[State]);

    /// Takes a new block, of at most [`Lanes::CAPACITY`] states.
    fn load(&mut self, block: &[State]);

    /// Those of `among` that dominate `state`, or equal it.
    fn dominators(&self, state: &State, among: Lanes) -> Lanes;
}

/// Copies `states` into `sorted` by rising `weakness`, which must be no greater for a state than
/// for one that it dominates, and should span few values: this is a stable counting sort.
#[inline(always)]
pub fn sort<State: Copy>(
    states: &[State],
    sorted: &mut Vec<State>,
    weakness: impl Fn(&State) -> usize,
) {
    let (mut least, mut most) = (usize::MAX, 0);
    for state in states {
        least = least.min(weakness(state));
        most = most.max(weakness(state));
    }
    let mut places = vec![0_u32; most.saturating_sub(least) + 1];
    for state in states {
        places[weakness(state) - least] += 1;
    }
    let mut before = 0;
    for place in &mut places {
        before += std::mem::replace(place, before);
    }
    sorted.clear();
    sorted.extend_from_slice(states);
    for state in states {
        let place = &mut places[weakness(state) - least];
        sorted[*place as usize] = *state;
        *place += 1;
    }
}

/// Drops each state that an earlier one dominates. It stops early once more than `enough` are
/// sure to stay, and then keeps only states that it has checked.
#[inline(always)]
pub fn sift<State: Copy, I: Index<State>>(states: &mut Vec<State>, enough: usize, index: &mut I) {
    if states.len() <= I::FEW {
        let kept = sift_by_pairs::<State, I>(states, enough);
        return states.truncate(kept);
    }
    index.focus(states);
    let mut checked = 0;
    while checked < states.len() {
        let rest = &mut states[checked..];
        let block = rest.len().min(Lanes::CAPACITY);
        index.load(&rest[..block]);
        let mut kept = 0;
        let mut earlier = Lanes::EMPTY;
        for at in 0..block {
            // Copying every state and counting only the survivors needs no branch.
            let survives = index.dominators(&rest[at], earlier).is_empty();
            rest[kept] = rest[at];
            kept += usize::from(survives);
            earlier |= LANE[at];
        }
        let sure = checked + kept;
        if sure <= enough {
            for at in block..rest.len() {
                let survives = index.dominators(&rest[at], Lanes::FULL).is_empty();
                rest[kept] = rest[at];
                kept += usize::from(survives);
            }
        }
        states.truncate(checked + kept);
        checked = sure;
    }
}

/// Moves the survivors to the start, and counts them.
#[inline(always)]
fn sift_by_pairs<State: Copy, I: Index<State>>(states: &mut [State], enough: usize) -> usize {
    let mut kept = 0;
    for at in 0..states.len() {
        let state = states[at];
        let mut dominated = false;
        for earlier in &states[..kept] {
            dominated |= I::dominates(earlier, &state);
        }
        states[kept] = state;
        kept += usize::from(!dominated);
        if kept > enough {
            break;
        }
    }
    kept
}

/// Each lane on its own. Unlike `insert`, an OR with one of these stays in a vector register.
static LANE: [Lanes; Lanes::CAPACITY] = {
    let mut lanes = [Lanes::EMPTY; Lanes::CAPACITY];
    let mut lane = 0;
    while lane < Lanes::CAPACITY {
        lanes[lane] = Lanes::single(lane);
        lane += 1;
    }
    lanes
};

#[cfg(test)]
mod tests {
    use super::*;

    /// A word dominates its subsets.
    struct Plain(Vec<u16>);

    impl Index<u16> for Plain {
        const FEW: usize = 100;

        fn dominates(stronger: &u16, weaker: &u16) -> bool {
            weaker & !stronger == 0
        }

        fn focus(&mut self, _states: &[u16]) {}

        fn load(&mut self, block: &[u16]) {
            self.0 = block.to_vec();
        }

        fn dominators(&self, state: &u16, among: Lanes) -> Lanes {
            let lanes = 0..self.0.len();
            among
                & lanes
                    .filter(|&lane| Self::dominates(&self.0[lane], state))
                    .collect()
        }
    }

    #[test]
    fn the_front_is_the_maximal_states_strongest_first() {
        let mut rng = fastrand::Rng::with_seed(1);
        let weakness = |state: &u16| state.count_zeros() as usize;
        for count in [0, 1, 2, 30, 256, 257, 700, 3000] {
            let drawn = std::iter::repeat_with(|| rng.u16(..1 << 14));
            let states: Vec<u16> = drawn.filter(|s| s.count_ones() < 8).take(count).collect();
            let mut sorted = vec![7];
            sort(&states, &mut sorted, weakness);
            let mut expected = states.clone();
            expected.sort_by_key(weakness);
            assert_eq!(sorted, expected);

            let mut seen = std::collections::BTreeSet::new();
            expected.retain(|a| states.iter().all(|b| a == b || a & !b != 0) && seen.insert(*a));
            for enough in [0, 5, 300, expected.len(), usize::MAX] {
                let mut front = sorted.clone();
                sift(&mut front, enough, &mut Plain(Vec::new()));
                assert!(expected.starts_with(&front));
                assert!(front.len() > enough || front == expected);
            }
        }
    }
}
