//! Letter counts (Parikh vectors), which can be followed without a search.
//!
//! `ab → bbb` takes one `a` away and adds two `b`, wherever it is applied. So the counts of two
//! words already rule out most numbers of steps between them: if every rule changes the number of
//! `b` by 0 or 2, no chain leads from one `b` to two. Ten steps can be shared among six rules in
//! 3003 ways, and with long rules only a handful of those make the counts come right.
//!
//! The counts of a word are hashed into one number, its weight, by adding up a number for each
//! letter. Equal counts give equal weights, so a collision costs time but never an answer.

use crate::Rule;

/// A hash of how often each letter occurs in a word.
pub(crate) type Weight = u16;

/// The 64-bit words of a bit set with a bit for each weight.
const WORDS: usize = 1 << (Weight::BITS - 6);

/// Letters weigh the powers of an odd number near 2¹⁶ ÷ the golden ratio, as in Knuth's
/// multiplicative hashing, so that similar counts seldom collide.
pub(crate) fn weight(word: &[char]) -> Weight {
    const BASE: Weight = 40_501;
    let of_letter = |&letter: &char| BASE.wrapping_pow(u32::from(letter) % 64);
    word.iter().map(of_letter).fold(0, Weight::wrapping_add)
}

/// What a rule adds to the weight of any word.
pub(crate) fn change(rule: &Rule) -> Weight {
    weight(&rule.to).wrapping_sub(weight(&rule.from))
}

/// The changes of weight that each number of steps can make: subset sums, by bit sets.
pub(crate) struct Changes {
    /// For each number of steps so far, a bit for each change that exactly so many can make.
    by_steps: Vec<Vec<u64>>,
}

impl Changes {
    pub fn new(rules: &[Rule], most_steps: usize) -> Changes {
        let mut by_steps = vec![vec![0_u64; WORDS]; most_steps + 1];
        by_steps[0][0] = 1;
        for steps in 1..=most_steps {
            let (fewer, more) = by_steps.split_at_mut(steps);
            // One more use of a rule rotates the set by that rule's change.
            for by in rules.iter().map(|rule| usize::from(change(rule))) {
                for (index, &word) in fewer[steps - 1].iter().enumerate() {
                    let moved = u128::from(word) << (by % 64);
                    more[0][(index + by / 64) % WORDS] |= moved as u64;
                    more[0][(index + by / 64 + 1) % WORDS] |= (moved >> 64) as u64;
                }
            }
        }
        Changes { by_steps }
    }

    /// False if no word of the first weight becomes one of the second in exactly `steps` steps.
    pub fn allow(&self, [from, to]: [Weight; 2], steps: usize) -> bool {
        let change = usize::from(to.wrapping_sub(from));
        self.by_steps[steps][change / 64] >> (change % 64) & 1 != 0
    }
}
