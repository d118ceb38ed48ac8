//! The last step between two layers, which is looked for and never built.
//!
//! It turns `u·from·v` in one layer into `u·to·v` in the other. So the two are read together along
//! `u`, then each reads its side of the rule, and then they are read together along `v`. This is
//! the product of two automata, walked depth first, and it sees only what both have in common.

use rustc_hash::FxHashSet;

use crate::layer::Pause;
use crate::sets::{Set, Sets, LOOK_UP};
use crate::tables::set_bytes;
use crate::{Rule, Word};

/// The pairs of sets that are known not to meet: with the step taken, and with it still to come.
#[derive(Default)]
pub(crate) struct Failures([FxHashSet<(Set, Set)>; 2]);

impl Failures {
    pub fn bytes(&self) -> usize {
        set_bytes(&self.0[0]) + set_bytes(&self.0[1])
    }
}

pub(crate) struct Bridge<'a> {
    /// The stores of the layers of the start and of the target.
    pub stores: [&'a Sets; 2],
    /// The rules that make up the difference of the two weights: seldom more than one.
    pub rules: Vec<&'a Rule>,
    pub failures: &'a mut Failures,
    pub work: &'a mut usize,
    /// The reading of `work` at which to pause.
    pub deadline: usize,
    /// The word `u·from·v` from its last letter, once it is found.
    pub backwards: Word,
}

impl Bridge<'_> {
    /// Whether a word of the first set becomes one of the second in `steps` steps, 0 or 1.
    pub fn joins(&mut self, pair: [Set; 2], steps: usize) -> Result<bool, Pause> {
        *self.work += 1;
        // With no step left and a single first letter there is no choice, so nothing to remember.
        let has_choice = |end: usize| self.stores[end].split(pair[end]).others != Set::NONE;
        if steps == 0 && !(has_choice(0) && has_choice(1)) {
            return self.share_first_letter(pair, 0);
        }
        *self.work += LOOK_UP;
        if self.failures.0[steps].contains(&(pair[0], pair[1])) {
            return Ok(false);
        }
        if (steps == 1 && self.step_at_front(pair)?) || self.share_first_letter(pair, steps)? {
            return Ok(true);
        }
        self.failures.0[steps].insert((pair[0], pair[1]));
        if *self.work > self.deadline {
            return Err(Pause);
        }
        Ok(false)
    }

    fn step_at_front(&mut self, [a, b]: [Set; 2]) -> Result<bool, Pause> {
        for index in 0..self.rules.len() {
            let Rule { from, to } = self.rules[index];
            let rests = [self.stores[0].after(from, a), self.stores[1].after(to, b)];
            if self.joins(rests, 0)? {
                self.backwards.extend(from.iter().rev());
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes on with each first letter that both sets have. Their lists are walked as in a merge.
    fn share_first_letter(
        &mut self,
        [mut a, mut b]: [Set; 2],
        steps: usize,
    ) -> Result<bool, Pause> {
        while a != Set::NONE && b != Set::NONE {
            if a == Set::BLANK && b == Set::BLANK {
                return Ok(steps == 0);
            }
            let (from, to) = (self.stores[0].split(a), self.stores[1].split(b));
            if from.letter == to.letter && self.joins([from.tails, to.tails], steps)? {
                self.backwards.push(from.letter);
                return Ok(true);
            }
            // The word of no letters is the last of its list, and waits there for the other.
            if from.letter <= to.letter && a != Set::BLANK {
                a = from.others;
            }
            if to.letter <= from.letter && b != Set::BLANK {
                b = to.others;
            }
        }
        Ok(false)
    }
}
