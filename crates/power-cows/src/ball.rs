//! The pairs that a few steps reach, by breadth-first search. A layer is 2.6 times the last.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::pair::Pair;

pub struct Ball {
    steps: FxHashMap<Pair, u8>,
    /// By the number of steps.
    pub layers: Vec<Vec<Pair>>,
}

impl Default for Ball {
    fn default() -> Self {
        Self {
            steps: std::iter::once((Pair::START, 0)).collect(),
            layers: vec![vec![Pair::START]],
        }
    }
}

impl Ball {
    pub fn grow_to(&mut self, radius: usize) {
        while self.layers.len() <= radius {
            let steps = self.layers.len();
            let last = &self.layers[steps - 1];
            let (table, mut layer) = (&mut self.steps, Vec::with_capacity(3 * last.len()));
            table.reserve(last.len() * 11 / 4);
            for pair in last {
                pair.for_each_next(|next| {
                    if let Entry::Vacant(entry) = table.entry(next) {
                        entry.insert(steps as u8);
                        layer.push(next);
                    }
                });
            }
            self.layers.push(layer);
        }
    }

    /// Whether at most `radius` steps reach the pair.
    #[inline]
    pub fn holds(&self, pair: Pair, radius: usize) -> bool {
        matches!(self.steps.get(&pair), Some(&steps) if usize::from(steps) <= radius)
    }
}
