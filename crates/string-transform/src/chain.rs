//! The tuned solver: a search from both ends that never lists the words in between.
//!
//! Five steps from a word of twenty letters can give a hundred million words. Three ideas keep
//! them in hand, each in a file of its own:
//!
//! - `sets`: many words are one node of a shared automaton.
//! - `leftmost`: words are read from the left, and a step is put off until the next letter needs it.
//! - `meet`: the two ends are read together, so only beginnings that they share are followed.
//!
//! `cuts` drops hopeless pairs of sets, and this file runs the search with 0, 1, 2, … steps. A
//! puzzle and its mirror image have the same answer but often not the same cost, so a hard one
//! is searched both ways until the last steps. Each way is the other's scout.

use search_core::OutOfMemory;

use crate::cuts::Cuts;
use crate::leftmost::End;
use crate::meet::Meeting;
use crate::{Rewrite, Rule, Word, MOST_STEPS};

/// A step multiplies the work by about four, so this many cost little beside ten.
const SCOUTED_STEPS: usize = 6;
/// Past this many steps, only the cheaper of the two readings goes on.
const RACED_STEPS: usize = 8;
/// A reading that gets that far with fewer entries than this will finish in milliseconds anyway.
const WORTH_A_RACE: usize = 30_000;

/// A shortest chain of at most [`MOST_STEPS`] rewrites.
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
    // The search names only a word on the way. The chains to it and from it are shorter searches.
    let Some(middle) = middle_word(start, target, rules)? else {
        return Ok(None);
    };
    let halves = shortest(start, &middle, rules)?.zip(shortest(&middle, target, rules)?);
    Ok(halves.map(|(first, second)| [first, second].concat()))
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
    let mut cheapest: Option<(Meeting, &Reading)> = None;
    for (reading, mirror) in readings.iter().zip(readings.iter().rev()) {
        let mut scout = Meeting::new(mirror.ends(), [0, 0], Cuts::NONE);
        let mut cuts = Cuts::by_weight(rules);
        for steps in 0..=SCOUTED_STEPS {
            if let Some(middle) = mirror.run(&mut scout, steps)? {
                return Ok(Some(middle));
            }
            let seen = |end: usize| mirror.words[end].len() as u16 + 1 - scout.ends[end].nearest;
            cuts.learn_ending(steps, [seen(0), seen(1)]);
        }
        let mut search = Meeting::new(reading.ends(), scout.steps, cuts);
        if let Some(middle) = reading.run(&mut search, RACED_STEPS)? {
            return Ok(Some(middle));
        }
        let cost = search.entries();
        if cheapest
            .as_ref()
            .map_or(true, |(other, _)| cost < other.entries())
        {
            cheapest = Some((search, reading));
        }
        if cost < WORTH_A_RACE {
            break;
        }
    }
    cheapest.map_or(Ok(None), |(mut search, reading)| {
        reading.run(&mut search, MOST_STEPS)
    })
}

/// The puzzle as it reads from the left, or from the right.
struct Reading {
    mirrored: bool,
    /// The start and the target.
    words: [Word; 2],
    /// The rules forwards and backwards, less those that repeat another or change nothing.
    rules: [Vec<Rule>; 2],
}

impl Reading {
    fn new(start: &[char], target: &[char], rules: &[Rule], mirrored: bool) -> Reading {
        let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
        for (index, rule) in rules.iter().enumerate() {
            if rule.from != rule.to && !rules[..index].contains(rule) {
                let (from, to) = (turned(&rule.from, mirrored), turned(&rule.to, mirrored));
                forwards.push(Rule {
                    from: from.clone(),
                    to: to.clone(),
                });
                backwards.push(Rule { from: to, to: from });
            }
        }
        let words = [turned(start, mirrored), turned(target, mirrored)];
        Reading {
            mirrored,
            words,
            rules: [forwards, backwards],
        }
    }

    /// Deepens a search of this reading until it succeeds, or has failed with `last` steps.
    fn run(&self, search: &mut Meeting, last: usize) -> Result<Option<Word>, OutOfMemory> {
        while usize::from(search.steps[0] + search.steps[1]) <= last {
            if let Some(middle) = search.middle()? {
                return Ok(Some(turned(&middle, self.mirrored)));
            }
            search.deepen();
        }
        Ok(None)
    }

    fn ends(&self) -> [End<'_>; 2] {
        [0, 1].map(|end| End::new(&self.words[end], &self.rules[end]))
    }
}

fn turned(word: &[char], mirrored: bool) -> Word {
    if mirrored {
        word.iter().rev().copied().collect()
    } else {
        word.to_vec()
    }
}
