//! The search for a word in the middle: some steps on from the start, some back from the target.
//!
//! The middle word is spelt from the left. For each letter both ends spend some of their steps to
//! bring it to the front, and what follows it is the same problem again: two sets of words, and
//! the steps that each has left. Many spellings lead to the same problem, so failures are kept.

use rustc_hash::FxHashSet;

use crate::cuts::Cuts;
use crate::leftmost::End;
use crate::race::{Halt, Race};
use crate::reading::Reading;
use crate::sets::{Set, LOOK_UP};
use crate::tables::set_bytes;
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
        self.words.0 << 3 | u32::from(self.steps)
    }
}

/// A search that can be run again with one more step, keeping all that it has learnt.
pub(crate) struct Meeting<'a> {
    /// The start with the rules, and the target with the rules turned round.
    pub ends: [End<'a>; 2],
    /// How many steps each end takes.
    pub steps: [u8; 2],
    reading: &'a Reading,
    cuts: Cuts,
    tried: FxHashSet<(u32, u32)>,
    /// The middle word from its last letter, once it is found.
    backwards: Word,
}

impl<'a> Meeting<'a> {
    pub fn new(reading: &'a Reading, steps: [u8; 2], cuts: Cuts) -> Self {
        Meeting {
            ends: [0, 1].map(|index| End::new(reading, index)),
            steps,
            reading,
            cuts,
            tried: FxHashSet::default(),
            backwards: Word::new(),
        }
    }

    pub fn work(&self) -> usize {
        self.ends[0].sets.work + self.ends[1].sets.work + LOOK_UP * self.tried.len()
    }

    pub fn bytes(&self) -> usize {
        self.ends[0].bytes() + self.ends[1].bytes() + set_bytes(&self.tried)
    }

    /// A word in which the ends meet with their steps, or else one more step for the next try.
    /// Fewer steps than they have must be known to fail.
    pub fn try_next(&mut self, race: &mut Race) -> Result<Option<Word>, Halt> {
        race.bytes[..3].copy_from_slice(&[self.ends[0].bytes(), self.ends[1].bytes(), 0]);
        let whole = [0, 1].map(|end| Half {
            words: self.ends[end].origin,
            steps: self.steps[end],
        });
        if self.spell(whole, race)? {
            self.backwards.reverse();
            return Ok(Some(self.reading.turned(&self.backwards)));
        }
        self.deepen();
        race.fewest = race.fewest.max(usize::from(self.steps[0] + self.steps[1]));
        Ok(None)
    }

    /// Gives one more step to an end that has none, or else to the one that has been cheaper.
    fn deepen(&mut self) {
        let burden = |end: usize| {
            let steps = self.steps[end];
            (
                steps > 0,
                steps == MOST_FROM_ONE_END,
                self.ends[end].sets.len(),
            )
        };
        let lighter = usize::from(burden(1) < burden(0));
        self.steps[lighter] += 1;
    }

    /// Whether the halves come to a common word.
    fn spell(&mut self, [a, b]: [Half; 2], race: &mut Race) -> Result<bool, Halt> {
        let (from, to) = (self.ends[0].summary(a.words), self.ends[1].summary(b.words));
        // Both may end here. No steps are left over then, or a shorter chain would exist.
        if from.shortest == 0 && to.shortest == 0 {
            return Ok(true);
        }
        // A pair that was tried before has failed, or the search would be over.
        if !self.cuts.allow(from, to, usize::from(a.steps + b.steps))
            || !self.tried.insert((a.key(), b.key()))
        {
            return Ok(false);
        }
        race.bytes[2] = set_bytes(&self.tried);
        race.spend(2 * LOOK_UP)?;
        for spent_a in 0..=a.steps {
            let words = self.ends[0].open(a.words, spent_a.into(), race)?;
            let opened_a = Half {
                words,
                steps: a.steps - spent_a,
            };
            for spent_b in (0..=b.steps).filter(|_| opened_a.words != Set::NONE) {
                let words = self.ends[1].open(b.words, spent_b.into(), race)?;
                let opened_b = Half {
                    words,
                    steps: b.steps - spent_b,
                };
                if self.share_first_letter([opened_a, opened_b], race)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Goes on with each first letter that both halves have. Their lists are walked as in a merge.
    fn share_first_letter(
        &mut self,
        [mut a, mut b]: [Half; 2],
        race: &mut Race,
    ) -> Result<bool, Halt> {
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
            if from.letter == to.letter && self.spell(tails, race)? {
                self.backwards.push(from.letter);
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
