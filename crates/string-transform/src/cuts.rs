//! Two quick ways to see that no word of one set turns into a word of another.
//!
//! **Letter counts.** A given number of steps can change a word's weight by only certain amounts.
//! Here a set has words of many weights, so it keeps a bit for each of them, modulo 128.
//!
//! **Endings.** The search reads from the left, and would learn only at the last that the right
//! ends of the two words are far apart. So a scout first runs the same search on the mirrored
//! puzzle, for a few steps. Say it fails with 3 steps, having looked at only the last 9 letters of
//! the start and the last 8 of the target. Then it would fail in the same way whatever came before
//! those letters: words that still end like that are more than 3 steps apart.

use search_core::bits::ones;

use crate::counts::{change, weight};
use crate::sets::Split;
use crate::{Rule, MOST_STEPS};

/// What is known about all the words of a set without looking at them.
#[derive(Clone, Copy)]
#[repr(C, packed(4))] // 20 bytes, not 32.
pub(crate) struct Summary {
    /// A bit for the weight of each word.
    weights: u128,
    /// The length of the shortest word.
    pub shortest: u16,
    /// Every word ends with this many of the last letters of the start, or of the target.
    pub intact: u16,
}

impl Summary {
    pub const NONE: Summary = Summary {
        weights: 0,
        shortest: u16::MAX,
        intact: u16::MAX,
    };
    pub const BLANK: Summary = Summary {
        weights: 1,
        shortest: 0,
        intact: 0,
    };

    /// Works it out from those of the set's parts, which are among the `known`.
    pub fn of(split: Split, known: &[Summary]) -> Summary {
        let (tails, others) = (
            known[split.tails.0 as usize],
            known[split.others.0 as usize],
        );
        Summary {
            weights: tails.weights.rotate_left(weight(&[split.letter]).into()) | others.weights,
            shortest: others.shortest.min(tails.shortest + 1),
            intact: others.intact.min(tails.intact),
        }
    }
}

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
            let after = |rule| before.rotate_left(change(rule).into());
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
