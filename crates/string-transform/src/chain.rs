//! The tuned solver: searches from both ends that never list the words in between.
//!
//! Five steps from a word of twenty letters can give a hundred million words, so both searches
//! handle shared `sets` of words, and both drop what the letter `counts` rule out.
//!
//! - **On demand** (`leftmost`, `meet`, `cuts`, `scouts`): the middle word is spelt from the left,
//!   and a step is put off until the next letter needs it. Best with short rules, or many.
//! - **By layers** (`layer`, `leaps`, `bridge`, `neighbours`, `layered`): each step is taken at all
//!   places at once. Best with long rules that match almost everywhere.
//!
//! They `race`. The winner names only one word in the middle, and this file rebuilds the chain
//! round it, as Hirschberg's method does for an alignment.

use search_core::OutOfMemory;

use crate::race::{Halt, Race};
use crate::reading::Reading;
use crate::{scouts, Rewrite, Rule, Word};

/// A shortest chain of at most ten rewrites.
pub(crate) fn shortest(
    start: &[char],
    target: &[char],
    rules: &[Rule],
) -> Result<Option<Vec<Rewrite>>, OutOfMemory> {
    if start == target {
        return Ok(Some(Vec::new()));
    }
    if let Some(rewrite) = single_step(start, target, rules) {
        return Ok(Some(vec![rewrite]));
    }
    match middle_word(start, target, rules)? {
        None => Ok(None),
        // The chains to that word and from it are shortest too, and much smaller searches.
        Some(middle) => {
            let halves = shortest(start, &middle, rules)?.zip(shortest(&middle, target, rules)?);
            Ok(halves.map(|(first, second)| [first, second].concat()))
        }
    }
}

fn single_step(start: &[char], target: &[char], rules: &[Rule]) -> Option<Rewrite> {
    let mut all =
        (0..rules.len()).flat_map(|rule| (0..start.len()).map(move |at| Rewrite { rule, at }));
    all.find(|step| rules[step.rule].apply(start, step.at).as_deref() == Some(target))
}

/// A word strictly inside a shortest chain, which must have at least two steps.
fn middle_word(
    start: &[char],
    target: &[char],
    rules: &[Rule],
) -> Result<Option<Word>, OutOfMemory> {
    let readings = [false, true].map(|mirrored| Reading::new(start, target, rules, mirrored));
    let mut race = Race::new(&readings[0]);
    match scouts::middle_word(&readings, &mut race) {
        Ok(middle) | Err(Halt::Beaten(middle)) => Ok(middle),
        Err(Halt::OutOfMemory) => race.finish_by_layers(),
    }
}
