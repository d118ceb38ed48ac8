//! A depth-first search through the days that seldom has to turn back.
//!
//! Only one place of the cloud covers a given corner, and those four places cover the country. So
//! if no corner is dry for a week, no square is, and a state is a place and four dry spells.
//!
//! - The [`Outlook`] allows only places from which each corner can be reached in time. Of those
//!   the search prefers a corner, and the one that leaves the most slack. That takes about 1.1
//!   steps a day, where looking only at today's festivals takes 2.
//! - A state that failed also refutes every drier one at the same place and day, since a plan for
//!   that would have served it too.
//! - When the search has backed some days away from the furthest that it reached, it asks whether
//!   a freshly watered country, with the cloud anywhere, could get past that day. If not, nothing
//!   can: a year that fails in its last week is not searched again from January.

use std::array;
use std::ops::Range;

use search_core::huge::HugeTable;
use search_core::OutOfMemory;

use crate::failures::{Failures, State};
use crate::outlook::{self, Outlook, Sets, Spells, EACH};
use crate::{Cloud, Squares};

/// Days of retreat before the first trial of a fresh country. It doubles after each that passes.
const PATIENCE: usize = 5;
/// Slack counts only for the corners, so that any corner is preferred to the other places.
const RANKED: Sets = (EACH * 0o505) | 0o777;
/// Before a walk the cloud is at none of the nine places, and may go to any.
const FRESH: State = State {
    cloud: Cloud(9),
    spells: Spells::FRESH,
};

/// What follows from choosing a bit of [`Sets`].
#[derive(Clone, Copy)]
struct Choice {
    cloud: Cloud,
    still_dry: u32,
    next_places: Sets,
}

impl Choice {
    fn new(bit: usize) -> Self {
        let cloud = Cloud(bit as u8 % 9);
        let in_line = 0o007 << (3 * cloud.row()) | 0o111 << cloud.column();
        Self {
            cloud,
            still_dry: Spells::missed_by(cloud),
            next_places: (EACH * in_line) & RANKED,
        }
    }
}

/// A day on the search's stack, in eight bytes.
#[derive(Clone, Copy)]
struct Step {
    spells: Spells,
    from: Cloud,
    to: Cloud,
    /// The first set of the places that were not yet refuted.
    places: u16,
}

impl Step {
    #[inline(always)]
    fn new(state: State, to: Cloud, places: Sets) -> Self {
        Self {
            spells: state.spells,
            from: state.cloud,
            to,
            places: places as u16,
        }
    }

    /// The morning's state, and the places left for it if this step fails.
    fn taken_back(self) -> (State, Sets) {
        let (cloud, spells) = (self.from, self.spells);
        let untried = Sets::from(self.places & 0o777 & !(1 << self.to.0));
        (State { cloud, spells }, (EACH * untried) & RANKED)
    }
}

/// The tables, kept from case to case so that their pages are touched once.
pub struct Search {
    choices: [Choice; 64],
    outlooks: HugeTable<Outlook>,
    failures: Failures,
    steps: Vec<Step>,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            choices: array::from_fn(Choice::new),
            outlooks: HugeTable::zeroed(0),
            failures: Failures::default(),
            steps: Vec::new(),
        }
    }
}

impl Search {
    pub fn plan(&mut self, days: &[Squares]) -> Result<Option<Vec<Cloud>>, OutOfMemory> {
        if self.outlooks.len() < days.len() {
            self.outlooks = HugeTable::zeroed(days.len());
            self.steps = Vec::with_capacity(days.len());
        }
        if !outlook::sweep(days, &mut self.outlooks[..days.len()]) {
            return Ok(None);
        }
        self.failures.reset(days.len());
        self.steps.clear();
        let lasts = self.walk(0..days.len(), PATIENCE)?;
        Ok(lasts.then(|| self.steps.iter().map(|step| step.to).collect()))
    }

    /// Whether a fresh country can last through `days`. If so, its plan is added to the steps.
    fn walk(&mut self, days: Range<usize>, first_patience: usize) -> Result<bool, OutOfMemory> {
        let (mut day, mut furthest, mut patience) = (days.start, days.start, first_patience);
        let (mut state, mut places) = (FRESH, RANKED);
        while day < days.end {
            let options = state.spells.places_by_slack(&self.outlooks[day]) & places;
            let refuted = self.failures.refute(day, state);
            if options != 0 && !refuted {
                let choice = &self.choices[options.ilog2() as usize];
                self.steps.push(Step::new(state, choice.cloud, places));
                state.cloud = choice.cloud;
                state.spells = state.spells.after(choice.still_dry);
                places = choice.next_places;
                day += 1;
                continue;
            }

            if day == days.start {
                return Ok(false);
            }
            if !refuted {
                self.failures.add(day, state)?;
            }
            if day > furthest {
                (furthest, patience) = (day, first_patience);
            }
            day -= 1;
            let height = self.steps.len() - 1;
            (state, places) = self.steps[height].taken_back();
            if furthest - day >= patience {
                if !self.walk(day..furthest + 1, usize::MAX)? {
                    return Ok(false);
                }
                patience *= 2;
            }
            self.steps.truncate(height);
        }
        Ok(true)
    }
}
