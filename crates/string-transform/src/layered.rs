//! The classic search from both ends, on whole layers that are sets of words.
//!
//! For a chain of exactly n steps, the smaller layer advances until the two are two steps apart,
//! and `bridge` looks for those. As n is fixed, the letter counts know how many steps every
//! word has left, and drop most of each layer. The next n then starts afresh.
//!
//! The last layer is about ten times the one before, so it is never held as a whole. Each of its
//! classes is built, tried against the other end, and forgotten.

use crate::bridge::{Bridge, Failures};
use crate::counts::{Changes, Weight};
use crate::layer::{Class, Layer, Pause};
use crate::leaps::{Gap, Ways};
use crate::reading::Reading;
use crate::sets::Set;
use crate::tables::set_bytes;
use crate::{neighbours, Word, MOST_STEPS};

/// No layer gets deeper than this, so that to find the steps again is a much smaller search.
const DEEPEST: usize = 6;
/// A collection copies the layer, so it waits until the store is this many times as large.
const COLLECTED_AT: usize = 4;

/// A search that runs in turns.
pub(crate) struct Layered<'a> {
    reading: &'a Reading,
    changes: Changes,
    ways: Ways<'a>,
    /// The length of the chains that are being tried. None is shorter.
    pub total: usize,
    layers: [Layer<'a>; 2],
    /// The end whose next layer is being built.
    end: usize,
    /// The weights of that layer that are still to do, from the last, and the classes so far.
    to_build: Vec<Weight>,
    built: Vec<Class>,
    /// How many classes of the other end have failed to meet the newest one.
    tried: usize,
    failures: Failures,
    /// All the work but that on the present layers and the ways.
    other_work: usize,
}

impl<'a> Layered<'a> {
    /// No chain must have fewer steps than `total`, which is at least 2.
    pub fn new(reading: &'a Reading, total: usize) -> Self {
        let mut search = Layered {
            reading,
            changes: Changes::new(&reading.rules[0], MOST_STEPS),
            ways: Ways::new(&reading.rules[0]),
            total: 0,
            layers: origins(reading),
            end: 0,
            to_build: Vec::new(),
            built: Vec::new(),
            tried: 0,
            failures: Failures::default(),
            other_work: 0,
        };
        let Reading { words, rules, .. } = reading;
        let is_possible = |end: usize| neighbours::allow(&words[end], &words[1 - end], &rules[end]);
        let is_hopeless = !(is_possible(0) && is_possible(1));
        search.skip_to(if is_hopeless { MOST_STEPS + 1 } else { total });
        search
    }

    pub fn work(&self) -> usize {
        self.other_work + self.layers[0].sets.work + self.layers[1].sets.work + self.ways.sets.work
    }

    pub fn bytes(&self) -> usize {
        self.layers[0].bytes()
            + self.layers[1].bytes()
            + self.ways.sets.bytes()
            + set_bytes(&self.failures)
    }

    /// Gives up on the chains of fewer steps than `total`.
    pub fn skip_to(&mut self, total: usize) {
        if total > self.total {
            self.other_work += self.layers[0].sets.work + self.layers[1].sets.work;
            (self.total, self.tried) = (total, 0);
            (self.layers, self.failures) = (origins(self.reading), Failures::default());
            self.built.clear();
            if total <= MOST_STEPS {
                self.plan_layer();
            }
        }
    }

    /// A word strictly inside a shortest chain, unless that takes more than about so much `work`.
    pub fn run(&mut self, work: usize) -> Result<Option<Word>, Pause> {
        let deadline = self.work() + work;
        while self.total <= MOST_STEPS {
            let work = deadline.checked_sub(self.work()).ok_or(Pause)?;
            let is_last = self.steps_left() <= 2;
            if is_last && !self.built.is_empty() {
                if let Some(middle) = self.bridge(self.built[0], work)? {
                    return Ok(Some(middle));
                }
                self.built.clear();
                let layer = &mut self.layers[self.end];
                if layer.sets.len() > COLLECTED_AT * layer.size {
                    layer.collect_garbage();
                }
            } else if let Some(&weight) = self.to_build.last() {
                let class = self.layers[self.end].next_class(weight, work)?;
                self.built
                    .extend(Some(class).filter(|_| class.words != Set::NONE));
                self.to_build.pop();
            } else if is_last {
                self.skip_to(self.total + 1);
            } else {
                self.layers[self.end].advance(std::mem::take(&mut self.built));
                self.plan_layer();
            }
        }
        Ok(None)
    }

    /// The steps between the layer that is being built and that of the other end.
    fn steps_left(&self) -> usize {
        self.total - self.layers[0].depth - self.layers[1].depth - 1
    }

    /// Picks the end with the smaller layer. The start goes first, as both sizes are 0.
    fn plan_layer(&mut self) {
        let burden = |end: usize| (self.layers[end].depth == DEEPEST, self.layers[end].size);
        self.end = usize::from(burden(1) < burden(0));
        let (mut weights, others) = (
            self.layers[self.end].next_weights(),
            &self.layers[1 - self.end].classes,
        );
        self.other_work += weights.len() * (1 + others.len());
        // A word is of use only if the steps left can give it the weight of one at the other end.
        weights.retain(|&weight| {
            let allows = |other: &Class| {
                self.changes
                    .allow(self.by_end(weight, other.weight), self.steps_left())
            };
            others.iter().any(allows)
        });
        self.to_build = weights;
    }

    /// Something of the end that is advancing and something of the other, the start's first.
    fn by_end<T>(&self, own: T, other: T) -> [T; 2] {
        if self.end == 0 {
            [own, other]
        } else {
            [other, own]
        }
    }

    /// Looks for the steps left between a class of the last layer and any class of the other end.
    fn bridge(&mut self, class: Class, work: usize) -> Result<Option<Word>, Pause> {
        let deadline = self.other_work + work;
        while let Some(&other) = self.layers[1 - self.end].classes.get(self.tried) {
            let [a, b] = self.by_end(class, other);
            self.other_work += 1;
            let gap = Gap {
                steps: self.steps_left(),
                change: b.weight.wrapping_sub(a.weight),
            };
            if self.changes.allow([a.weight, b.weight], gap.steps) {
                let ways = self.ways.across(gap);
                let mut bridge = Bridge {
                    stores: [&self.layers[0].sets, &self.layers[1].sets],
                    ways: &self.ways.sets,
                    failures: &mut self.failures,
                    work: &mut self.other_work,
                    deadline,
                    backwards: Word::new(),
                };
                if bridge.joins([a.words, b.words], ways)? {
                    return Ok(Some(bridge.backwards.into_iter().rev().collect()));
                }
                // Other classes have few sets in common with these, and a small table is faster.
                self.failures = Failures::default();
            }
            self.tried += 1;
        }
        self.tried = 0;
        Ok(None)
    }
}

fn origins(reading: &Reading) -> [Layer<'_>; 2] {
    [0, 1].map(|end| Layer::new(&reading.words[end], &reading.rules[end]))
}
