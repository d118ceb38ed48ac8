//! The search for a word in the middle: some steps on from the start, some back from the target.
//!
//! The middle word is spelt from the left. For each letter both ends spend some of their steps to
//! bring it to the front, and what follows it is the same problem again: two sets of words, and
//! the steps that each has left. Many spellings lead to the same problem, so failures are kept.

use rustc_hash::FxHashSet;
use search_core::OutOfMemory;

use crate::cuts::Cuts;
use crate::leftmost::{End, ENTRY_BYTES};
use crate::sets::Set;
use crate::Word;

/// Neither end takes more steps than this, so that to find them again is a much smaller search.
const MOST_FROM_ONE_END: u8 = 7;

/// What one end has yet to spell.
#[derive(Clone, Copy)]
struct Half {
    words: Set,
    steps: u8,
}

impl Half {
    /// Exact, as memory runs out long before there are 2²⁹ sets.
    fn key(self) -> u32 {
        self.words.number() << 3 | u32::from(self.steps)
    }
}

/// A search that can be run again with one more step, keeping all that it has learnt.
pub(crate) struct Meeting<'a> {
    /// The start with the rules, and the target with the rules turned round.
    pub ends: [End<'a>; 2],
    /// How many steps each end takes.
    pub steps: [u8; 2],
    cuts: Cuts,
    tried: FxHashSet<(u32, u32)>,
}

impl<'a> Meeting<'a> {
    pub fn new(ends: [End<'a>; 2], steps: [u8; 2], cuts: Cuts) -> Self {
        Meeting {
            ends,
            steps,
            cuts,
            tried: FxHashSet::default(),
        }
    }

    /// The measure of both work and memory.
    pub fn entries(&self) -> usize {
        self.ends[0].entries() + self.ends[1].entries() + self.tried.len()
    }

    /// Gives one more step to an end that has none, or else to the one that has been cheaper.
    pub fn deepen(&mut self) {
        let burden = |end: usize| {
            let steps = self.steps[end];
            (
                steps > 0,
                steps == MOST_FROM_ONE_END,
                self.ends[end].entries(),
            )
        };
        let lighter = usize::from(burden(1) < burden(0));
        self.steps[lighter] += 1;
    }

    /// A word that both ends reach with their steps. Fewer steps must be known to fail.
    pub fn middle(&mut self) -> Result<Option<Word>, OutOfMemory> {
        let whole = [0, 1].map(|end| Half {
            words: self.ends[end].origin,
            steps: self.steps[end],
        });
        let mut backwards = Word::new();
        let met = self.spell(whole, &mut backwards)?;
        Ok(met.then(|| backwards.into_iter().rev().collect()))
    }

    /// Whether the halves have a word in common, whose letters are then pushed from the last.
    fn spell(&mut self, [a, b]: [Half; 2], letters: &mut Word) -> Result<bool, OutOfMemory> {
        let (from, to) = (
            self.ends[0].sets.summary(a.words),
            self.ends[1].sets.summary(b.words),
        );
        if from.shortest == 0 && to.shortest == 0 {
            return Ok(true);
        }
        if !self.cuts.allow(from, to, usize::from(a.steps + b.steps))
            || !self.tried.insert((a.key(), b.key()))
        {
            return Ok(false);
        }
        OutOfMemory::check(self.entries() * ENTRY_BYTES)?;
        for spent_a in 0..=a.steps {
            let words = self.ends[0].open(a.words, spent_a.into())?;
            let opened_a = Half {
                words,
                steps: a.steps - spent_a,
            };
            for spent_b in (0..=b.steps).filter(|_| opened_a.words != Set::NONE) {
                let words = self.ends[1].open(b.words, spent_b.into())?;
                let opened_b = Half {
                    words,
                    steps: b.steps - spent_b,
                };
                if self.share_first_letter([opened_a, opened_b], letters)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Goes on with each first letter that both halves have as they stand.
    fn share_first_letter(
        &mut self,
        [mut a, mut b]: [Half; 2],
        letters: &mut Word,
    ) -> Result<bool, OutOfMemory> {
        while a.words.has_letters() && b.words.has_letters() {
            let (from, to) = (
                self.ends[0].sets.split(a.words),
                self.ends[1].sets.split(b.words),
            );
            let tails = [
                Half {
                    words: from.tails,
                    ..a
                },
                Half {
                    words: to.tails,
                    ..b
                },
            ];
            if from.letter == to.letter && self.spell(tails, letters)? {
                letters.push(from.letter);
                return Ok(true);
            }
            if from.letter <= to.letter {
                a.words = from.others;
            }
            if to.letter <= from.letter {
                b.words = to.others;
            }
        }
        Ok(false)
    }
}
