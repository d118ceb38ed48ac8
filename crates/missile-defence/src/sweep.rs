//! Whether so many rising and so many falling chains suffice, decided missile by missile.
//!
//! A state holds each chain's threshold, as `thresholds` explains, and has at most two children.
//!
//! - **Best fit.** On either side, a missile goes to the chain with the highest threshold that
//!   admits it. Any other choice leaves thresholds that are no lower.
//! - **A free ride.** If a threshold is exactly the missile's rank, it has to be raised whether
//!   the chain takes the missile or not. So it does, and the other side is not tried.
//! - **Dominance.** A state with no threshold higher than another's can do all that the other
//!   can, so the other is dropped.

use std::mem::{size_of, swap};
use std::ops::Range;

use search_core::{cpu, front, OutOfMemory};

use crate::at_most::AtMost;
use crate::side::Side;
use crate::thresholds::{Chains, Thresholds};

/// A layer of up to this many states is not worth weeding.
const CROWD: usize = 16;

/// How many chains there are of each kind.
#[derive(Clone, Copy)]
pub struct Split {
    pub rising: usize,
    pub falling: usize,
}

#[derive(Clone, Copy)]
pub struct State<const WORDS: usize> {
    pub thresholds: Thresholds<WORDS>,
    /// The missiles that went to a falling chain.
    pub falling: u64,
}

pub enum Verdict {
    /// The chains suffice, with these missiles on the falling side.
    Enough {
        falling: u64,
    },
    TooFew,
    /// No state got through, but some were dropped for lack of width.
    Unknown,
}

/// Sweeps with a beam of about `width` states. `sides` are the rising one and the falling one.
pub fn sweep(sides: &[Side; 2], split: Split, width: usize) -> Result<Verdict, OutOfMemory> {
    cpu::fastest(
        #[inline(always)]
        || match split.rising + split.falling {
            0..=8 => sweep_in::<1>(sides, split, width),
            9..=16 => sweep_in::<2>(sides, split, width),
            17..=24 => sweep_in::<3>(sides, split, width),
            25..=40 => sweep_in::<5>(sides, split, width),
            _ => sweep_in::<8>(sides, split, width),
        },
    )
}

#[inline(always)]
fn sweep_in<const WORDS: usize>(
    sides: &[Side; 2],
    split: Split,
    width: usize,
) -> Result<Verdict, OutOfMemory> {
    let total = split.rising + split.falling;
    let mut up = Battery::<WORDS>::new(&sides[0], 0..split.rising);
    let mut down = Battery::new(&sides[1], split.rising..total);
    let start = State {
        thresholds: up.at_start().max(down.at_start()),
        falling: 0,
    };
    let [mut states, mut spare] = [(); 2].map(|()| Vec::with_capacity(2 * CROWD));
    states.push(start);
    let mut index = AtMost::default();
    let mut failure = Verdict::TooFew;
    let mut crowd = CROWD;
    for missile in 0..sides[0].rank.len() {
        OutOfMemory::check(4 * states.len() * size_of::<State<WORDS>>())?;
        up.aim(missile);
        down.aim(missile);
        spare.resize(2 * states.len(), start);
        let children = &mut spare[..];
        let mut count = 0;
        for state in &states {
            // Both children are written and only the real ones counted, which needs no branch.
            let (rise, fall) = (up.offer(state.thresholds), down.offer(state.thresholds));
            // A free threshold on the falling side is raised even if the missile goes to the other.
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
            // Weeding costs more than stepping, so it waits until the layer has grown by half.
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

/// The chains of one side, facing one missile.
struct Battery<'a, const WORDS: usize> {
    side: &'a Side,
    places: Range<usize>,
    chains: Chains<WORDS>,
    rank: u8,
    /// If `k` chains admit the missile, the last of them takes it. Entry `k` has that chain's new
    /// threshold, and the least that the chains after it must then have.
    raised: Vec<Thresholds<WORDS>>,
}

/// What a side can do about a missile.
struct Offer<const WORDS: usize> {
    possible: bool,
    free: bool,
    after: Thresholds<WORDS>,
}

impl<'a, const WORDS: usize> Battery<'a, WORDS> {
    fn new(side: &'a Side, places: Range<usize>) -> Self {
        Self {
            side,
            chains: Chains::new(places.clone()),
            rank: 0,
            raised: vec![Thresholds::ZERO; places.len() + 1],
            places,
        }
    }

    fn at_start(&self) -> Thresholds<WORDS> {
        Thresholds::lowest(self.places.clone(), &self.side.deep, u64::MAX)
    }

    #[inline(always)]
    fn aim(&mut self, missile: usize) {
        let (side, rank) = (self.side, self.side.rank[missile]);
        self.rank = rank;
        let higher = side.later[missile] & (u64::MAX << rank);
        // A threshold at or below the missile starts a descent, which the missile starts too.
        for taker in (0..self.places.len()).take_while(|&j| side.deep[j] >> rank & 1 == 1) {
            let places = self.places.start + taker..self.places.end;
            self.raised[taker + 1] = Thresholds::lowest(places, &side.deep[taker..], higher);
        }
    }

    #[inline(always)]
    fn offer(&self, thresholds: Thresholds<WORDS>) -> Offer<WORDS> {
        let admitting = thresholds.count_under(self.rank + 1, self.chains);
        Offer {
            possible: admitting > 0,
            free: thresholds.count_under(self.rank, self.chains) < admitting,
            after: thresholds.max(self.raised[admitting]),
        }
    }
}
