//! Which letters can ever stand side by side: a relaxation that forgets all else about a word.
//!
//! With `a → aba` and `aab → a`, no step puts two `b` together, so no number of steps makes `abba`
//! of `aa`. The letter counts cannot see that, and a search would have to try everything.

use rustc_hash::FxHashSet;

use crate::Rule;

fn pairs(word: &[char]) -> impl Iterator<Item = [char; 2]> + '_ {
    word.windows(2).map(|pair| [pair[0], pair[1]])
}

/// False if `goal` has two neighbours that no word made from `origin` has.
pub(crate) fn allow(origin: &[char], goal: &[char], rules: &[Rule]) -> bool {
    let mut possible: FxHashSet<[char; 2]> = pairs(origin).collect();
    while !pairs(goal).all(|pair| possible.contains(&pair)) {
        let known = possible.len();
        for Rule { from, to } in rules {
            if pairs(from).all(|pair| possible.contains(&pair)) {
                // A step makes new neighbours only inside its `to`, and at the two ends of that.
                let mut made: Vec<_> = pairs(to).collect();
                for &[left, right] in &possible {
                    made.extend((right == from[0]).then_some([left, to[0]]));
                    made.extend(
                        (left == from[from.len() - 1]).then_some([to[to.len() - 1], right]),
                    );
                }
                possible.extend(made);
            }
        }
        if possible.len() == known {
            return false;
        }
    }
    true
}
