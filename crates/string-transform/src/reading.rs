//! The puzzle as each of its ends sees it, read from the left or from the right.

use crate::{Rule, Word};

/// End 0 is the start, which steps forwards. End 1 is the target, which steps backwards.
pub(crate) struct Reading {
    mirrored: bool,
    pub words: [Word; 2],
    /// The rules for each end, less those that repeat another or change nothing.
    pub rules: [Vec<Rule>; 2],
}

impl Reading {
    pub fn new(start: &[char], target: &[char], rules: &[Rule], mirrored: bool) -> Reading {
        let mut reading = Reading {
            mirrored,
            words: [Word::new(), Word::new()],
            rules: [Vec::new(), Vec::new()],
        };
        reading.words = [reading.turned(start), reading.turned(target)];
        for (index, rule) in rules.iter().enumerate() {
            if rule.from != rule.to && !rules[..index].contains(rule) {
                let (from, to) = (reading.turned(&rule.from), reading.turned(&rule.to));
                reading.rules[0].push(Rule {
                    from: from.clone(),
                    to: to.clone(),
                });
                reading.rules[1].push(Rule { from: to, to: from });
            }
        }
        reading
    }

    /// A word of the puzzle as it is in this reading, or the other way round.
    pub fn turned(&self, word: &[char]) -> Word {
        if self.mirrored {
            word.iter().rev().copied().collect()
        } else {
            word.to_vec()
        }
    }
}
