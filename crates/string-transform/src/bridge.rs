//! The last two steps between two layers, which are looked for and never built.
//!
//! A step turns `u·from·v` in one layer into `u·to·v` in the other. So the two are read together
//! along `u`, then each reads its side of the rule, and then they are read together along `v`, where
//! the other step may lie. This is the product of two automata, walked depth first. It sees only
//! what both have in common, which is much less than two more layers would hold.

use rustc_hash::FxHashSet;

use crate::layer::Pause;
use crate::leaps::{BECOMES, THEN};
use crate::sets::{Set, Sets, Split, LOOK_UP};
use crate::Word;

/// The pairs of sets that are known not to meet, with the ways that were left.
pub(crate) type Failures = FxHashSet<([Set; 2], Set)>;

pub(crate) struct Bridge<'a> {
    /// The stores of the layers of the start and of the target.
    pub stores: [&'a Sets; 2],
    /// The store of the ways.
    pub ways: &'a Sets,
    pub failures: &'a mut Failures,
    pub work: &'a mut usize,
    /// The reading of `work` at which to pause.
    pub deadline: usize,
    /// The word of the start's layer from its last letter, once it is found.
    pub backwards: Word,
}

impl Bridge<'_> {
    /// Whether a word of the first set becomes one of the second in one of the `ways`.
    pub fn joins(&mut self, pair: [Set; 2], ways: Set) -> Result<bool, Pause> {
        *self.work += 1;
        // With no step left and a single first letter there is no choice, so nothing to remember.
        let has_choice = |end: usize| self.stores[end].split(pair[end]).others != Set::NONE;
        if ways == Set::BLANK && !(has_choice(0) && has_choice(1)) {
            return self.share_first_letter(pair, ways);
        }
        *self.work += LOOK_UP;
        if self.failures.contains(&(pair, ways)) {
            return Ok(false);
        }
        if self.leap(pair, ways, 0)? || self.share_first_letter(pair, ways)? {
            return Ok(true);
        }
        self.failures.insert((pair, ways));
        if *self.work > self.deadline {
            return Err(Pause);
        }
        Ok(false)
    }

    /// Reads on in a leap at the front of the two sets. It is the turn of this `end`.
    fn leap(&mut self, pair: [Set; 2], mut ways: Set, end: usize) -> Result<bool, Pause> {
        while ways.has_letters() {
            *self.work += 1;
            let Split {
                letter,
                tails,
                others,
            } = self.ways.split(ways);
            let is_joined = match letter {
                BECOMES => self.leap(pair, tails, 1)?,
                THEN => self.joins(pair, tails)?,
                _ => {
                    let mut rests = pair;
                    rests[end] = self.stores[end].after(&[letter], pair[end]);
                    rests[end] != Set::NONE && self.leap(rests, tails, end)?
                }
            };
            if is_joined {
                self.backwards
                    .extend(Some(letter).filter(|_| end == 0 && letter != BECOMES));
                return Ok(true);
            }
            ways = others;
        }
        Ok(false)
    }

    /// Goes on with each first letter that both sets have. Their lists are walked as in a merge.
    fn share_first_letter(&mut self, [mut a, mut b]: [Set; 2], ways: Set) -> Result<bool, Pause> {
        while a != Set::NONE && b != Set::NONE {
            if a == Set::BLANK && b == Set::BLANK {
                return Ok(ways == Set::BLANK);
            }
            let (from, to) = (self.stores[0].split(a), self.stores[1].split(b));
            if from.letter == to.letter && self.joins([from.tails, to.tails], ways)? {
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
