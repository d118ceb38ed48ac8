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
/// The cloud before a walk, which is at none of the nine places.
const ANYWHERE: Cloud = Cloud(9);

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

/// A day on the search's stack.
#[derive(Clone, Copy)]
struct Step {
    state: State,
    /// One set: the places that are not yet refuted, the one being tried included.
    places: u16,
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
        }
        outlook::sweep(days, &mut self.outlooks[..days.len()]);
        self.failures.reset(days.len());
        let mut steps = std::mem::take(&mut self.steps);
        let lasts = self.walk(0..days.len(), &mut steps, PATIENCE)?;
        let plan = lasts.then(|| steps[1..].iter().map(|step| step.state.cloud).collect());
        self.steps = steps;
        Ok(plan)
    }

    /// Whether a fresh country can last through `days`. If so, `steps` has each morning's state.
    fn walk(
        &mut self,
        days: Range<usize>,
        steps: &mut Vec<Step>,
        first_patience: usize,
    ) -> Result<bool, OutOfMemory> {
        let (mut day, mut furthest, mut patience) = (days.start, days.start, first_patience);
        let mut state = State {
            cloud: ANYWHERE,
            spells: Spells::FRESH,
        };
        let mut places = RANKED;
        steps.clear();
        while day < days.end {
            let options = self.outlooks[day].places_by_slack(state.spells) & places;
            let refuted = self.failures.refute(day, state);
            if options != 0 && !refuted {
                steps.push(Step {
                    state,
                    places: places as u16 & 0o777,
                });
                let choice = &self.choices[options.ilog2() as usize];
                state = State {
                    cloud: choice.cloud,
                    spells: state.spells.after(choice.still_dry),
                };
                places = choice.next_places;
                day += 1;
                continue;
            }

            let Some(yesterday) = steps.pop() else {
                return Ok(false);
            };
            if !refuted {
                self.failures.add(day, state)?;
            }
            if day > furthest {
                (furthest, patience) = (day, first_patience);
            }
            places = (EACH * Sets::from(yesterday.places & !(1 << state.cloud.0))) & RANKED;
            state = yesterday.state;
            day -= 1;
            if furthest - day >= patience {
                if !self.walk(day..furthest + 1, &mut Vec::new(), usize::MAX)? {
                    return Ok(false);
                }
                patience *= 2;
            }
        }
        steps.push(Step { state, places: 0 });
        Ok(true)
    }
}
