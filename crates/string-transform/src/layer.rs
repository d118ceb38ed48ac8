//! A whole layer of a breadth-first search as a few shared sets (symbolic search).
//!
//! With `a → aab`, a step on a run of twenty `a` gives twenty words, and five steps give 2.6
//! million. But what happens on the left says little about what can happen on the right, and
//! words that agree in what may follow share a node. So places add to the size of a layer, where
//! they multiply the number of its words.
//!
//! The layer is kept as one set for each weight. Then the letter counts can drop a set as a whole,
//! before it is built.

use rustc_hash::FxHashMap;

use crate::counts::{change, weight, Weight};
use crate::sets::{table_bytes, Set, Sets, LOOK_UP};
use crate::Rule;

/// The work that was allowed is done. All results are kept, so to call again is to go on.
pub(crate) struct Pause;

/// The words of a layer that have one weight.
#[derive(Clone, Copy)]
pub(crate) struct Class {
    pub weight: Weight,
    pub words: Set,
}

/// The words that are exactly `depth` steps from one end, as far as they can matter.
pub(crate) struct Layer<'a> {
    pub sets: Sets,
    pub classes: Vec<Class>,
    pub depth: usize,
    /// The number of nodes that the classes take.
    pub size: usize,
    rules: &'a [Rule],
    /// The next layer so far, and how many pairs of a rule and a class have gone into it.
    next: FxHashMap<Weight, Set>,
    pairs_done: usize,
    /// What one use of the present rule makes of a set.
    stepped: FxHashMap<Set, Set>,
    /// The reading of `sets.work` at which to pause.
    deadline: usize,
}

impl<'a> Layer<'a> {
    pub fn new(origin: &[char], rules: &'a [Rule]) -> Self {
        let mut sets = Sets::new();
        let words = sets.insert(Set::NONE, origin, Set::BLANK);
        Layer {
            sets,
            classes: vec![Class {
                weight: weight(origin),
                words,
            }],
            depth: 0,
            size: 0,
            rules,
            next: FxHashMap::default(),
            pairs_done: 0,
            stepped: FxHashMap::default(),
            deadline: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + table_bytes(&self.stepped)
    }

    /// Moves on by a step, to the words whose weight is `wanted`, in about so much `work`.
    pub fn advance(&mut self, work: usize, wanted: impl Fn(Weight) -> bool) -> Result<(), Pause> {
        self.deadline = self.sets.work + work;
        let (rules, count) = (self.rules, self.classes.len());
        while self.pairs_done < rules.len() * count {
            let (rule, class) = (
                &rules[self.pairs_done / count],
                self.classes[self.pairs_done % count],
            );
            let weight = class.weight.wrapping_add(change(rule));
            if wanted(weight) {
                let stepped = self.step(class.words, rule)?;
                if stepped != Set::NONE {
                    let so_far = self.next.entry(weight).or_insert(Set::NONE);
                    *so_far = self.sets.union(*so_far, stepped);
                }
            }
            self.pairs_done += 1;
            if self.pairs_done % count == 0 {
                self.stepped.clear();
            }
        }
        self.classes = self
            .next
            .drain()
            .map(|(weight, words)| Class { weight, words })
            .collect();
        // The chain that is found must not depend on the order of a hash table.
        self.classes.sort_unstable_by_key(|class| class.weight);
        self.stepped = FxHashMap::default();
        self.sets
            .keep_only(self.classes.iter_mut().map(|class| &mut class.words));
        (self.depth, self.size, self.pairs_done) = (self.depth + 1, self.sets.len(), 0);
        Ok(())
    }

    /// All that one use of `rule`, at any place, makes of the words.
    fn step(&mut self, words: Set, rule: &Rule) -> Result<Set, Pause> {
        self.sets.work += LOOK_UP;
        if let Some(&known) = self.stepped.get(&words) {
            return Ok(known);
        }
        // The place is after the first letter, or else at the front.
        let later = self.step_tails(words, rule)?;
        let rests = self.sets.after(&rule.from, words);
        let stepped = self.sets.insert(later, &rule.to, rests);
        self.stepped.insert(words, stepped);
        // A pause comes only after a new result, so every call gets further than the last.
        if self.sets.work > self.deadline {
            return Err(Pause);
        }
        Ok(stepped)
    }

    /// The same for the places after the first letter.
    fn step_tails(&mut self, words: Set, rule: &Rule) -> Result<Set, Pause> {
        if !words.has_letters() {
            return Ok(Set::NONE);
        }
        let first = self.sets.split(words);
        let others = self.step_tails(first.others, rule)?;
        let tails = self.step(first.tails, rule)?;
        Ok(self.sets.join(first.letter, tails, others))
    }
}
