//! A depth-first search through the days that seldom has to turn back.
//!
//! Only one place of the cloud covers a given corner, and those four places cover the country. So
//! if no corner is dry for a week, no square is, and a state is a place and four dry spells.
//!
//! - The [`Outlook`] allows only places from which each corner can be reached in time. Of those
//!   the search prefers a corner, and the one that leaves the most slack. That takes about 1.1
//!   steps a day, where looking only at today's festivals takes 2.
//! - Dominance: a state that failed also refutes every drier one at the same place and day.
//! - When the search has backed some days away from the furthest that it reached, it asks whether
//!   a freshly watered country, with the cloud anywhere, could get past that day. If not, nothing
//!   can: a year that fails in its last week is not searched again from January.

use std::array;
use std::mem::size_of;
use std::ops::Range;

use search_core::huge::HugeTable;
use search_core::OutOfMemory;

use crate::failures::{Failures, State};
use crate::outlook::{self, Outlook};
use crate::places::{self, Sets, ANYWHERE, EACH, PLACES};
use crate::spells::Spells;
use crate::{Cloud, Squares};

/// Days of backtracking before a fresh country is first tried. It doubles after each that passes.
const FIRST_TRIAL: usize = 5;
/// The order of trying. The highest bit goes first, and only the corners are kept in the sets above
/// the lowest, so a corner with slack comes before any other place, and the more slack the sooner.
const RANKED: Sets = (EACH * 0o505) | ANYWHERE;
/// Before a walk the cloud is at none of the nine places, and may go to any.
const FRESH: State = State {
    cloud: Cloud(9),
    spells: Spells::FRESH,
};

/// What follows from choosing a bit of [`Sets`], worked out once for each of the 64.
#[derive(Clone, Copy)]
struct Choice {
    cloud: Cloud,
    still_dry: u32,
    next_places: Sets,
}

impl Choice {
    fn new(bit: usize) -> Self {
        let cloud = Cloud(bit as u8 % PLACES as u8);
        Self {
            cloud,
            still_dry: Spells::missed_by(cloud),
            next_places: (EACH * places::in_line_with(cloud)) & RANKED,
        }
    }
}

/// A day on the search's stack, in eight bytes.
#[derive(Clone, Copy)]
struct Step {
    spells: Spells,
    from: Cloud,
    to: Cloud,
    /// In its low nine bits, the places that had not yet failed on this day, `to` among them.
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
        let untried = Sets::from(self.places) & ANYWHERE & !(1 << self.to.0);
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
        let bytes_a_day = size_of::<Outlook>() + size_of::<Step>() + size_of::<Squares>();
        self.failures.reset(days.len(), bytes_a_day)?;
        self.steps.clear();
        let lasts = self.walk(0..days.len(), FIRST_TRIAL)?;
        Ok(lasts.then(|| self.steps.iter().map(|step| step.to).collect()))
    }

    /// Whether a fresh country can last through `days`. If so, its plan is added to the steps.
    /// After backtracking `first_trial` days it makes a trial, which is a walk of its own.
    fn walk(&mut self, days: Range<usize>, first_trial: usize) -> Result<bool, OutOfMemory> {
        let (mut day, mut furthest, mut trial) = (days.start, days.start, first_trial);
        let (mut state, mut places) = (FRESH, RANKED);
        while day < days.end {
            // `places` are a move from yesterday's, and have not been tried from this state.
            let options = state.spells.places_by_slack(&self.outlooks[day]) & places;
            let refuted = self.failures.refute(day, state);
            if options != 0 && !refuted {
                // Forwards, to the best of the options.
                let choice = &self.choices[63 - options.leading_zeros() as usize];
                self.steps.push(Step::new(state, choice.cloud, places));
                state.cloud = choice.cloud;
                state.spells = state.spells.after(choice.still_dry);
                places = choice.next_places;
                day += 1;
                continue;
            }

            // A dead end: note it, and go back a day.
            if day == days.start {
                return Ok(false);
            }
            if !refuted {
                self.failures.add(day, state)?;
            }
            if day > furthest {
                (furthest, trial) = (day, first_trial);
            }
            day -= 1;
            let height = self.steps.len() - 1;
            (state, places) = self.steps[height].taken_back();
            if furthest - day >= trial {
                // No real state is better off than a fresh country. If even that cannot get from
                // here past the furthest day, other choices on earlier days will not help.
                if !self.walk(day..furthest + 1, usize::MAX)? {
                    return Ok(false);
                }
                trial *= 2;
            }
            // This drops the failed step, and any that a trial has left above it.
            self.steps.truncate(height);
        }
        Ok(true)
    }
}
