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

use rustc_hash::FxHashMap;
use search_core::OutOfMemory;

use crate::sets::{Set, Sets};
use crate::{Rule, MOST_STEPS};

/// About what a table entry takes, with its share of the empty slots.
pub(crate) const ENTRY_BYTES: usize = 64;

/// One end of the search: a word, and the rules as they read from that end.
pub(crate) struct End<'a> {
    pub sets: Sets,
    /// The set of just that word.
    pub origin: Set,
    /// The fewest letters left in any word that was looked at. No result so far depends on the
    /// letters of the origin that are nearer to its end than this.
    pub nearest: u16,
    rules: &'a [Rule],
    openings: FxHashMap<(Set, u32), Set>,
}

impl<'a> End<'a> {
    pub fn new(word: &[char], rules: &'a [Rule]) -> Self {
        let (sets, origin) = Sets::with_origin(word);
        End {
            sets,
            origin,
            nearest: u16::MAX,
            rules,
            openings: FxHashMap::default(),
        }
    }

    pub fn entries(&self) -> usize {
        self.sets.entries() + self.openings.len()
    }

    /// What the words become in exactly `steps` steps that all lead up to a new first letter.
    #[inline]
    pub fn open(&mut self, words: Set, steps: usize) -> Result<Set, OutOfMemory> {
        if steps == 0 {
            self.nearest = self.nearest.min(self.sets.summary(words).shortest);
            return Ok(words);
        }
        self.rewrite(words, steps)
    }

    fn rewrite(&mut self, words: Set, steps: usize) -> Result<Set, OutOfMemory> {
        if let Some(&known) = self.openings.get(&(words, steps as u32)) {
            return Ok(known);
        }
        // Each of the two ends may take half of the memory.
        OutOfMemory::check(2 * self.entries() * ENTRY_BYTES)?;
        let mut opened = Set::NONE;
        for rule in self.rules {
            let rests = self.read(&rule.from, words, steps - 1)?;
            let rewritten = self.sets.prepend(&rule.to, rests);
            opened = self.sets.union(opened, rewritten);
        }
        self.openings.insert((words, steps as u32), opened);
        Ok(opened)
    }

    /// What follows `prefix` once exactly `steps` steps have brought it to the front.
    fn read(&mut self, prefix: &[char], words: Set, steps: usize) -> Result<Set, OutOfMemory> {
        // What follows the letters read so far, by the number of steps that they took.
        let mut rests = [Set::NONE; MOST_STEPS];
        rests[0] = words;
        for (index, &letter) in prefix.iter().enumerate() {
            let fewest = if index + 1 == prefix.len() { steps } else { 0 };
            let before = std::mem::replace(&mut rests, [Set::NONE; MOST_STEPS]);
            for spent in (0..=steps).filter(|&spent| before[spent] != Set::NONE) {
                for (total, rest) in rests[..=steps]
                    .iter_mut()
                    .enumerate()
                    .skip(spent.max(fewest))
                {
                    let opened = self.open(before[spent], total - spent)?;
                    let tails = self.sets.after(letter, opened);
                    *rest = self.sets.union(*rest, tails);
                }
            }
        }
        Ok(rests[steps])
    }
}
