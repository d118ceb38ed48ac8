//! Two quick ways to see that no word of one set turns into a word of another.
//!
//! **Letter counts.** `ab → bbb` always takes one `a` away and adds two `b`. So a given number of
//! steps can change a word's weight, a hash of its counts, by only certain amounts.
//!
//! **Endings.** The search reads from the left, and would learn only at the last that the right
//! ends of the two words are far apart. So a scout first runs the same search on the mirrored
//! puzzle, for a few steps. Say it fails with 3 steps, having looked at only the last 9 letters of
//! the start and the last 8 of the target. Then it would fail in the same way whatever came before
//! those letters: words that still end like that are more than 3 steps apart.

use search_core::bits::ones;

use crate::sets::{weight, Summary};
use crate::{Rule, MOST_STEPS};

pub(crate) struct Cuts {
    /// For each number of steps, a bit for each change of weight that they can make.
    shifts: [u128; MOST_STEPS + 1],
    /// For each number of steps, how many last letters of the start and of the target rule it out.
    endings: [[u16; 2]; MOST_STEPS + 1],
}

impl Cuts {
    /// For a scout, whose failures must not depend on letters that it has not looked at.
    pub const NONE: Cuts = Cuts {
        shifts: [u128::MAX; MOST_STEPS + 1],
        endings: [[u16::MAX; 2]; MOST_STEPS + 1],
    };

    pub fn by_weight(rules: &[Rule]) -> Cuts {
        let mut shifts = [1_u128; MOST_STEPS + 1];
        for steps in 1..=MOST_STEPS {
            let before = shifts[steps - 1];
            let after = |rule: &Rule| {
                before
                    .rotate_left(weight(&rule.to))
                    .rotate_right(weight(&rule.from))
            };
            shifts[steps] = rules.iter().fold(0, |all, rule| all | after(rule));
        }
        Cuts {
            shifts,
            ..Cuts::NONE
        }
    }

    /// Notes that `steps` are too few while this many last letters of the two words are intact.
    pub fn learn_ending(&mut self, steps: usize, letters: [u16; 2]) {
        self.endings[steps] = letters;
    }

    /// False if no word of `from` becomes one of `to` in exactly `steps` steps.
    #[inline]
    pub fn allow(&self, from: Summary, to: Summary, steps: usize) -> bool {
        let (shifts, [start, target]) = (self.shifts[steps], self.endings[steps]);
        let fits = |shift: usize| from.weights.rotate_left(shift as u32) & to.weights != 0;
        (from.intact < start || to.intact < target)
            && (ones(shifts as u64).any(fits)
                || ones((shifts >> 64) as u64).any(|bit| fits(bit + 64)))
    }
}
