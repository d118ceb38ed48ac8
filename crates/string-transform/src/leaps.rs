//! All the ways to take one step or two, written down as sets of words.
//!
//! After `a → xyz`, the rule `zb → c` can use the new `z`: together they make `ab` into `xyc`. Such
//! a *leap* is one of Guttag, Kapur and Musser's overlap closures. Two steps that do not overlap
//! can be taken from left to right, so each is a leap by itself.
//!
//! A way is spelt `from BECOMES to THEN`, once for each of its leaps. As words of a set, the ways
//! share their beginnings, and what follows a `THEN` is the set of ways that are left.

use rustc_hash::FxHashMap;

use crate::counts::{change, Weight};
use crate::sets::{Set, Sets};
use crate::Rule;

/// No word has white space in it, so these two are no letters.
pub(crate) const BECOMES: char = ' ';
pub(crate) const THEN: char = '\n';

/// So many steps, which together add this much to the weight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Gap {
    pub steps: usize,
    pub change: Weight,
}

/// The ways across each gap, worked out when it is first met.
pub(crate) struct Ways<'a> {
    pub sets: Sets,
    rules: &'a [Rule],
    by_gap: FxHashMap<Gap, Set>,
}

impl<'a> Ways<'a> {
    pub fn new(rules: &'a [Rule]) -> Self {
        Ways {
            sets: Sets::new(),
            rules,
            by_gap: FxHashMap::default(),
        }
    }

    /// For a gap of at most two steps.
    pub fn across(&mut self, gap: Gap) -> Set {
        if gap.steps == 0 {
            return if gap.change == 0 {
                Set::BLANK
            } else {
                Set::NONE
            };
        }
        if let Some(&known) = self.by_gap.get(&gap) {
            return known;
        }
        let (rules, mut ways) = (self.rules, Set::NONE);
        for first in rules {
            let rest = Gap {
                steps: gap.steps - 1,
                change: gap.change.wrapping_sub(change(first)),
            };
            let later = self.across(rest);
            ways = self.insert(ways, first, later);
            let is_last = |rule: &&Rule| rest.steps == 1 && change(rule) == rest.change;
            for second in rules.iter().filter(is_last) {
                // No shortest chain takes two steps for what none or one can do.
                let is_new = |leap: &Rule| leap.from != leap.to && !rules.contains(leap);
                for leap in overlaps(first, second).filter(is_new) {
                    ways = self.insert(ways, &leap, Set::BLANK);
                }
            }
        }
        self.by_gap.insert(gap, ways);
        ways
    }

    /// The `ways`, and those that begin with `leap` and go on as any of `later`.
    fn insert(&mut self, ways: Set, leap: &Rule, later: Set) -> Set {
        let spelt = [&leap.from[..], &[BECOMES], &leap.to, &[THEN]].concat();
        self.sets.insert(ways, &spelt, later)
    }
}

/// Slides the word that `second` needs along the word that `first` makes.
fn overlaps<'a>(first: &'a Rule, second: &'a Rule) -> impl Iterator<Item = Rule> + 'a {
    let (made, needed) = (first.to.len(), second.from.len());
    (1..made + needed).filter_map(move |end| {
        // What sticks out on either side must have been there before.
        let left = &second.from[..needed.saturating_sub(end)];
        let right = &second.from[needed - end.saturating_sub(made)..];
        let between = [left, &first.to, right].concat();
        Some(Rule {
            to: second.apply(&between, end.saturating_sub(needed))?,
            from: [left, &first.from, right].concat(),
        })
    })
}
