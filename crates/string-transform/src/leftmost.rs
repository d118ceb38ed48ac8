//! Rewriting on demand: a step is taken only when the first letter waits for it.
//!
//! Steps at different places can be taken in any order, and a breadth-first search pays for every
//! choice of them. Here the steps that the first letter depends on come first, and all others are
//! put off until the reading gets to them. With the rules `ab → x` and `c → b`, the word `acc` opens
//! in two steps as `xc`: the first `c` has to turn into `b`, and the second is left for later.
//!
//! Nothing is lost. Take the last step of a chain that touches the first letter. It needs its
//! `from` at the front, letter by letter, which is the same question with fewer steps; and a step
//! that none of those letters needs lies to the right of them and can as well come afterwards.

use std::mem::size_of_val;

use rustc_hash::FxHashMap;

use crate::cuts::Summary;
use crate::race::{Halt, Race};
use crate::reading::Reading;
use crate::sets::{Set, Sets, LOOK_UP};
use crate::tables::map_bytes;
use crate::{Rule, MOST_STEPS};

/// One end of the search: a word, and the rules as they read from that end.
pub(crate) struct End<'a> {
    pub sets: Sets,
    /// The set of just that word.
    pub origin: Set,
    /// The fewest letters left in any word that was looked at. No result so far depends on the
    /// letters of the origin that are nearer to its end than this.
    pub nearest: u16,
    /// 0 for the start, 1 for the target.
    index: usize,
    rules: &'a [Rule],
    /// Those of the first sets of the store, which are all that have been asked for.
    summaries: Vec<Summary>,
    openings: FxHashMap<(Set, u32), Set>,
    /// How much of the work the race knows about.
    reported: usize,
}

impl<'a> End<'a> {
    pub fn new(reading: &'a Reading, index: usize) -> Self {
        let mut sets = Sets::new();
        let origin = sets.insert(Set::NONE, &reading.words[index], Set::BLANK);
        let mut end = End {
            sets,
            origin,
            nearest: u16::MAX,
            index,
            rules: &reading.rules[index],
            summaries: vec![Summary::NONE, Summary::BLANK],
            openings: FxHashMap::default(),
            reported: 0,
        };
        // The sets so far are the origin's own endings.
        end.summary(origin);
        for ending in &mut end.summaries[1..] {
            ending.intact = ending.shortest;
        }
        end
    }

    #[inline]
    pub fn summary(&mut self, words: Set) -> Summary {
        while self.summaries.len() <= words.0 as usize {
            let split = self.sets.split(Set(self.summaries.len() as u32));
            self.summaries.push(Summary::of(split, &self.summaries));
        }
        self.summaries[words.0 as usize]
    }

    /// What the words become in exactly `steps` steps that all lead up to a new first letter.
    #[inline]
    pub fn open(&mut self, words: Set, steps: usize, race: &mut Race) -> Result<Set, Halt> {
        if steps == 0 {
            self.nearest = self.nearest.min(self.summary(words).shortest);
            return Ok(words);
        }
        self.sets.work += LOOK_UP;
        match self.openings.get(&(words, steps as u32)) {
            Some(&known) => Ok(known),
            None => self.rewrite(words, steps, race),
        }
    }

    fn rewrite(&mut self, words: Set, steps: usize, race: &mut Race) -> Result<Set, Halt> {
        let mut opened = Set::NONE;
        for rule in self.rules {
            // The last step is this rule at the front, and the others bring its `from` there.
            let rests = self.read(&rule.from, words, steps - 1, race)?;
            opened = self.sets.insert(opened, &rule.to, rests);
        }
        self.openings.insert((words, steps as u32), opened);
        race.bytes[self.index] = self.bytes();
        race.spend(self.sets.work - std::mem::replace(&mut self.reported, self.sets.work))?;
        Ok(opened)
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + size_of_val(&self.summaries[..]) + map_bytes(&self.openings)
    }

    /// What follows `prefix` once exactly `steps` steps have brought it to the front.
    fn read(
        &mut self,
        prefix: &[char],
        words: Set,
        steps: usize,
        race: &mut Race,
    ) -> Result<Set, Halt> {
        // What follows the letters read so far, by the number of steps that they took.
        let mut rests = [Set::NONE; MOST_STEPS];
        rests[0] = words;
        for (index, letter) in prefix.chunks(1).enumerate() {
            // The last letter has to use up the steps.
            let fewest = if index + 1 == prefix.len() { steps } else { 0 };
            let before = std::mem::replace(&mut rests, [Set::NONE; MOST_STEPS]);
            for spent in (0..=steps).filter(|&spent| before[spent] != Set::NONE) {
                for (total, rest) in rests[..=steps]
                    .iter_mut()
                    .enumerate()
                    .skip(spent.max(fewest))
                {
                    let opened = self.open(before[spent], total - spent, race)?;
                    let tails = self.sets.after(letter, opened);
                    *rest = self.sets.union(*rest, tails);
                }
            }
            if rests == [Set::NONE; MOST_STEPS] {
                break;
            }
        }
        Ok(rests[steps])
    }
}
