//! Whether so many rising and so many falling chains suffice, decided missile by missile.
//!
//! A state holds each chain's threshold, as `thresholds` explains, and has at most two children.
//!
//! - **Best fit.** In either direction, a missile goes to the chain with the highest threshold that
//!   admits it. Any other choice leaves thresholds that are no lower.
//! - **A dominant move.** If a threshold is exactly the missile's rank, it has to be raised whether
//!   the chain takes the missile or not. So taking it is free, and the other direction is not tried.
//! - **Dominance.** A state with no threshold higher than another's can do all that the other
//!   can, so the other is dropped: (2, 5) dominates (4, 5), but not (1, 7). What is left of a
//!   layer is its Pareto front.

use std::mem::{size_of, swap};
use std::ops::Range;

use search_core::{cpu, front, OutOfMemory};

use crate::at_most::AtMost;
use crate::ranking::Ranking;
use crate::thresholds::{Chains, State, Thresholds};

/// A layer of up to this many states is not worth reducing to its front.
const CROWD: usize = 16;

/// How many chains there are of each kind.
#[derive(Clone, Copy)]
pub struct Split {
    pub rising: usize,
    pub falling: usize,
}

pub enum Verdict {
    /// The chains suffice, with these missiles in the falling ones.
    Enough {
        falling: u64,
    },
    TooFew,
    /// No state got through, but some were dropped for lack of width.
    Unknown,
}

/// Sweeps with a beam of about `width` states. `rankings` are the rising one and the falling one.
pub fn sweep(rankings: &[Ranking; 2], split: Split, width: usize) -> Result<Verdict, OutOfMemory> {
    cpu::fastest(
        #[inline(always)]
        // A word holds eight thresholds, and each size of state gets code of its own.
        || match split.rising + split.falling {
            0..=8 => sweep_in::<1>(rankings, split, width),
            9..=16 => sweep_in::<2>(rankings, split, width),
            17..=24 => sweep_in::<3>(rankings, split, width),
            25..=40 => sweep_in::<5>(rankings, split, width),
            _ => sweep_in::<8>(rankings, split, width),
        },
    )
}

#[inline(always)]
fn sweep_in<const WORDS: usize>(
    rankings: &[Ranking; 2],
    split: Split,
    width: usize,
) -> Result<Verdict, OutOfMemory> {
    let total = split.rising + split.falling;
    let mut up = ChainSet::<WORDS>::new(&rankings[0], 0..split.rising);
    let mut down = ChainSet::new(&rankings[1], split.rising..total);
    // The two directions have different bytes of a state, so `max` joins them.
    let start = State {
        thresholds: up.at_start().max(down.at_start()),
        falling: 0,
    };
    let [mut states, mut spare] = [(); 2].map(|()| Vec::with_capacity(2 * CROWD));
    states.push(start);
    let mut index = AtMost::default();
    let mut failure = Verdict::TooFew;
    let mut crowd = CROWD;
    for missile in 0..rankings[0].rank.len() {
        // Each of the two lists may come to hold two children of every state.
        OutOfMemory::check(4 * states.len() * size_of::<State<WORDS>>())?;
        up.face(missile);
        down.face(missile);
        spare.resize(2 * states.len(), start);
        let children = &mut spare[..];
        let mut count = 0;
        for state in &states {
            // Both children are written and only the real ones counted, which needs no branch.
            let (rise, fall) = (up.take(state.thresholds), down.take(state.thresholds));
            // A falling threshold at the missile's rank is raised even if a rising chain takes it.
            let passed = if fall.free {
                fall.after
            } else {
                state.thresholds
            };
            children[count] = State {
                thresholds: passed.max(rise.after),
                falling: state.falling,
            };
            count += usize::from(rise.free || (rise.possible && !fall.free));
            children[count] = State {
                thresholds: fall.after,
                falling: state.falling | 1 << missile,
            };
            count += usize::from(fall.possible && !rise.free);
        }
        spare.truncate(count);
        if count == 0 {
            return Ok(failure);
        } else if count <= crowd {
            swap(&mut states, &mut spare);
        } else {
            // Finding the front costs more than a step, so it waits until the layer has grown by
            // half. A state that dominates has the lower sum, so the sort puts it first.
            front::sort(&spare, &mut states, |state| state.thresholds.sum());
            front::sift(&mut states, width, &mut index);
            if states.len() > width {
                states.truncate(width);
                failure = Verdict::Unknown;
            }
            crowd = CROWD.max(states.len() * 3 / 2);
        }
    }
    let falling = states[0].falling;
    Ok(Verdict::Enough { falling })
}

/// The chains of one direction, facing one missile.
struct ChainSet<'a, const WORDS: usize> {
    ranking: &'a Ranking,
    /// Their bytes in a state, as a range and as a mask.
    places: Range<usize>,
    chains: Chains<WORDS>,
    /// Of the missile.
    rank: u8,
    /// If `k` chains admit the missile, the last of them takes it. Entry `k` has that chain's new
    /// threshold, and the least that the chains after it must then have.
    raised: Vec<Thresholds<WORDS>>,
}

/// What they can do about a missile.
struct Move<const WORDS: usize> {
    possible: bool,
    /// Whether taking it is a dominant move.
    free: bool,
    /// The thresholds once they have taken it.
    after: Thresholds<WORDS>,
}

impl<'a, const WORDS: usize> ChainSet<'a, WORDS> {
    fn new(ranking: &'a Ranking, places: Range<usize>) -> Self {
        Self {
            ranking,
            chains: Chains::new(places.clone()),
            rank: 0,
            raised: vec![Thresholds::ZERO; places.len() + 1],
            places,
        }
    }

    fn at_start(&self) -> Thresholds<WORDS> {
        Thresholds::lowest(self.places.clone(), &self.ranking.starters, u64::MAX)
    }

    /// Works out once for the whole layer what taking this missile does to a state.
    #[inline(always)]
    fn face(&mut self, missile: usize) {
        let (ranking, rank) = (self.ranking, self.ranking.rank[missile]);
        self.rank = rank;
        let higher = ranking.later[missile] & (u64::MAX << rank);
        // A threshold at or below the missile starts an antichain, which the missile starts too.
        for taker in (0..self.places.len()).take_while(|&j| ranking.starters[j] >> rank & 1 == 1) {
            let places = self.places.start + taker..self.places.end;
            self.raised[taker + 1] = Thresholds::lowest(places, &ranking.starters[taker..], higher);
        }
    }

    #[inline(always)]
    fn take(&self, thresholds: Thresholds<WORDS>) -> Move<WORDS> {
        let admitting = thresholds.count_under(self.rank + 1, self.chains);
        Move {
            possible: admitting > 0,
            // Some threshold is at most the rank, but not under it.
            free: thresholds.count_under(self.rank, self.chains) < admitting,
            after: thresholds.max(self.raised[admitting]),
        }
    }
}
