//! The states from which there is no plan (nogoods), in a linked list for each day.
//!
//! They are used by dominance. If dry spells of 1, 3, 2 and 0 days failed, then so will 2, 3, 4 and
//! 0 from the same place on the same day: a plan for the drier country would have served both.

use std::mem::size_of;

use search_core::OutOfMemory;

use crate::spells::Spells;
use crate::Cloud;

/// How things stand on the morning of a day.
#[derive(Clone, Copy)]
pub struct State {
    /// Where it rained yesterday.
    pub cloud: Cloud,
    pub spells: Spells,
}

struct Failure {
    state: State,
    /// The day's failure before this one.
    earlier: u32,
}

/// Ends a list, as it is past the end of any table.
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Failures {
    /// For each day, where in `all` its list starts.
    latest: Vec<u32>,
    all: Vec<Failure>,
    /// The bytes of all the search's tables but `all`.
    other_bytes: usize,
}

impl Failures {
    /// Forgets all, for a search of so many days that holds `bytes_a_day` of its own.
    pub fn reset(&mut self, days: usize, bytes_a_day: usize) -> Result<(), OutOfMemory> {
        self.other_bytes = days * (bytes_a_day + size_of::<u32>());
        OutOfMemory::check(self.other_bytes)?;
        self.all.clear();
        self.latest.clear();
        self.latest.resize(days, NONE);
        Ok(())
    }

    pub fn add(&mut self, day: usize, state: State) -> Result<(), OutOfMemory> {
        OutOfMemory::check(self.other_bytes + self.all.len() * size_of::<Failure>())?;
        let earlier = std::mem::replace(&mut self.latest[day], self.all.len() as u32);
        self.all.push(Failure { state, earlier });
        Ok(())
    }

    /// Whether the cloud has failed from the same place with no corner drier.
    #[inline(always)]
    pub fn refute(&self, day: usize, state: State) -> bool {
        let mut at = self.latest[day];
        while let Some(failure) = self.all.get(at as usize) {
            let failed = failure.state;
            if (failed.cloud == state.cloud) & state.spells.no_better_than(failed.spells) {
                return true;
            }
            at = failure.earlier;
        }
        false
    }
}
