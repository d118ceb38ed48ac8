//! The classic search from both ends, on whole layers that are sets of words.
//!
//! For a chain of exactly n steps, the smaller layer advances until the two are one step apart,
//! and `bridge` looks for that step. As n is fixed, the letter counts know how many steps every
//! word has left, and drop most of each layer. The next n then starts afresh.

use crate::bridge::{Bridge, Failures};
use crate::counts::{change, Changes};
use crate::layer::{Layer, Pause};
use crate::reading::Reading;
use crate::{Word, MOST_STEPS};

/// No layer gets deeper than this, so that to find the steps again is a much smaller search.
const DEEPEST: usize = 6;

/// A search that runs in turns.
pub(crate) struct Layered<'a> {
    reading: &'a Reading,
    changes: Changes,
    /// The length of the chains that are being tried. None is shorter.
    total: usize,
    layers: [Layer<'a>; 2],
    /// How many pairs of classes, one from each layer, have failed to meet.
    pairs_done: usize,
    failures: Failures,
    /// All the work but that on the present layers.
    other_work: usize,
}

impl<'a> Layered<'a> {
    /// No chain must have fewer steps than `total`, which is at least 2.
    pub fn new(reading: &'a Reading, total: usize) -> Self {
        Layered {
            reading,
            changes: Changes::new(&reading.rules[0], MOST_STEPS),
            total,
            layers: origins(reading),
            pairs_done: 0,
            failures: Failures::default(),
            other_work: 0,
        }
    }

    pub fn work(&self) -> usize {
        self.other_work + self.layers[0].sets.work + self.layers[1].sets.work
    }

    pub fn bytes(&self) -> usize {
        self.layers[0].bytes() + self.layers[1].bytes() + self.failures.bytes()
    }

    /// Gives up on the chains of fewer steps than `total`.
    pub fn skip_to(&mut self, total: usize) {
        if total > self.total {
            (self.total, self.pairs_done, self.other_work) = (total, 0, self.work());
            (self.layers, self.failures) = (origins(self.reading), Failures::default());
        }
    }

    /// A word strictly inside a shortest chain, unless that takes more than about so much `work`.
    pub fn run(&mut self, work: usize) -> Result<Option<Word>, Pause> {
        let deadline = self.work() + work;
        while self.total <= MOST_STEPS {
            let work = deadline.checked_sub(self.work()).ok_or(Pause)?;
            let gap = self.total - self.layers[0].depth - self.layers[1].depth;
            if gap > 1 {
                self.advance(gap, work)?;
            } else if self.pairs_done == self.layers[0].classes.len() * self.layers[1].classes.len()
            {
                self.skip_to(self.total + 1);
            } else if let Some(middle) = self.bridge_next_pair(work)? {
                return Ok(Some(middle));
            }
        }
        Ok(None)
    }

    /// Narrows the `gap` between the layers by a step. The start goes first, as both sizes are 0.
    fn advance(&mut self, gap: usize, work: usize) -> Result<(), Pause> {
        let [near, far] = &mut self.layers;
        let burden = |layer: &Layer| (layer.depth == DEEPEST, layer.size);
        let end = usize::from(burden(far) < burden(near));
        let (layer, other) = if end == 0 { (near, far) } else { (far, near) };
        // A word is of use only if the steps left can give it the weight of one in the other layer.
        layer.advance(work, |weight| {
            other.classes.iter().any(|class| {
                let mut weights = [class.weight; 2];
                weights[end] = weight;
                self.changes.allow(weights, gap - 1)
            })
        })
    }

    fn bridge_next_pair(&mut self, work: usize) -> Result<Option<Word>, Pause> {
        let [near, far] = &self.layers;
        let count = far.classes.len();
        let (a, b) = (
            near.classes[self.pairs_done / count],
            far.classes[self.pairs_done % count],
        );
        self.other_work += 1;
        if self.changes.allow([a.weight, b.weight], 1) {
            let rules = self.reading.rules[0].iter();
            let mut bridge = Bridge {
                stores: [&near.sets, &far.sets],
                rules: rules
                    .filter(|rule| a.weight.wrapping_add(change(rule)) == b.weight)
                    .collect(),
                failures: &mut self.failures,
                deadline: self.other_work + work,
                work: &mut self.other_work,
                backwards: Word::new(),
            };
            if bridge.joins([a.words, b.words], 1)? {
                return Ok(Some(bridge.backwards.into_iter().rev().collect()));
            }
            // These failures hold for these rules only.
            self.failures = Failures::default();
        }
        self.pairs_done += 1;
        Ok(None)
    }
}

fn origins(reading: &Reading) -> [Layer<'_>; 2] {
    [0, 1].map(|end| Layer::new(&reading.words[end], &reading.rules[end]))
}
