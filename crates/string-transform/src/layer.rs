//! A whole layer of a breadth-first search as a few shared sets (symbolic search).
//!
//! With `a → aab`, a step on a run of twenty `a` gives twenty words, and each further step
//! multiplies them again. But what happens on the left says little about what can happen on the right, and
//! words that agree in what may follow share a node. So places add to the size of a layer, where
//! they multiply the number of its words.
//!
//! The layer is kept as one set for each weight, a class. Then the letter counts can drop a class
//! as a whole, before it is built.

use rustc_hash::FxHashMap;

use crate::counts::{change, weight, Weight};
use crate::sets::{Set, Sets, LOOK_UP};
use crate::tables::map_bytes;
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
    /// In order of weight.
    pub classes: Vec<Class>,
    pub depth: usize,
    /// The number of nodes that the classes take.
    pub size: usize,
    rules: &'a [Rule],
    /// What each rule adds to a weight.
    changes: Vec<Weight>,
    /// What one use of a rule makes of a set.
    stepped: FxHashMap<(Set, u32), Set>,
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
            changes: rules.iter().map(change).collect(),
            stepped: FxHashMap::default(),
            deadline: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + map_bytes(&self.stepped)
    }

    /// The weights that the next layer can have, the greatest first.
    pub fn next_weights(&self) -> Vec<Weight> {
        let mut weights = Vec::new();
        for class in &self.classes {
            weights.extend(self.changes.iter().map(|&by| class.weight.wrapping_add(by)));
        }
        weights.sort_unstable_by(|a, b| b.cmp(a));
        weights.dedup();
        weights
    }

    /// One class of the next layer, unless that takes more than about so much `work`.
    pub fn next_class(&mut self, weight: Weight, work: usize) -> Result<Class, Pause> {
        self.deadline = self.sets.work + work;
        let mut words = Set::NONE;
        for rule in 0..self.rules.len() {
            // A rule that adds 3 makes the words of weight 10 out of those of weight 7.
            let before = weight.wrapping_sub(self.changes[rule]);
            if let Ok(at) = self
                .classes
                .binary_search_by_key(&before, |class| class.weight)
            {
                let stepped = self.step(self.classes[at].words, rule)?;
                words = self.sets.union(words, stepped);
            }
        }
        Ok(Class { weight, words })
    }

    /// Becomes the next layer.
    pub fn advance(&mut self, classes: Vec<Class>) {
        (self.classes, self.depth) = (classes, self.depth + 1);
        self.collect_garbage();
    }

    /// Forgets all but the classes.
    pub fn collect_garbage(&mut self) {
        self.stepped = FxHashMap::default();
        self.sets
            .keep_only(self.classes.iter_mut().map(|class| &mut class.words));
        self.size = self.sets.len();
    }

    /// All that one use of a rule, at any place, makes of the words.
    fn step(&mut self, words: Set, rule: usize) -> Result<Set, Pause> {
        self.sets.work += LOOK_UP;
        if let Some(&known) = self.stepped.get(&(words, rule as u32)) {
            return Ok(known);
        }
        // The place is after the first letter, or else at the front.
        let later = self.step_tails(words, rule)?;
        let Rule { from, to } = &self.rules[rule];
        let rests = self.sets.after(from, words);
        let stepped = self.sets.insert(later, to, rests);
        self.stepped.insert((words, rule as u32), stepped);
        // A pause comes only after a new result, so every call gets further than the last.
        if self.sets.work > self.deadline {
            return Err(Pause);
        }
        Ok(stepped)
    }

    /// The same for the places after the first letter.
    fn step_tails(&mut self, words: Set, rule: usize) -> Result<Set, Pause> {
        if !words.has_letters() {
            return Ok(Set::NONE);
        }
        let first = self.sets.split(words);
        let others = self.step_tails(first.others, rule)?;
        let tails = self.step(first.tails, rule)?;
        Ok(self.sets.join(first.letter, tails, others))
    }
}
