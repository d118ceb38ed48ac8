//! The pairs that a few steps reach, by breadth-first search. A layer is 2.6 times the last.
//!
//! One step reaches (2, 1) and (2, 2). Two reach (3, 1), (3, 2), (3, 3), (4, 1), (4, 2) and (4, 4).

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::pair::Pair;

pub struct Ball {
    /// The fewest that reach each pair.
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
            // Room for the whole layer, so that the table moves at most once.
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
