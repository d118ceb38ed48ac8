//! Keeps the best order of rungs so far. Every order is complete, but their trees differ greatly
//! in size, so a long search spends a tenth of its time on looking for a better one.

use crate::digits::{Outcome, Values, Wanted};
use crate::ladder::Ladder;
use crate::puzzle::Column;
use crate::rungs::{Order, Planner, Random};
use crate::vector::Vector;

/// An order is judged by so many dives from each of so many starts: about a thousand nodes.
const DIVES: usize = 24;
const SAMPLES: usize = 8;

pub struct Orders<'a> {
    planner: Planner<'a>,
    best: Order,
    wanted: Wanted<'a>,
}

impl<'a> Orders<'a> {
    pub fn new(steps: &'a [Vector], columns: &[Column], wanted: Wanted<'a>) -> Self {
        let mut planner = Planner::new(steps, columns);
        Self {
            best: planner.plan(),
            planner,
            wanted,
        }
    }

    /// The letters that the carries settle by themselves.
    pub fn settled(&self) -> &[usize] {
        &self.best.rungs[0].settled
    }

    /// Searches all that the steps reach from `start`, in at most `budget` nodes.
    pub fn climb(&self, start: &Values, budget: u64) -> Outcome {
        match Ladder::new(&self.best, start, self.wanted, budget) {
            Some((mut ladder, ground)) => ladder.search(1, &ground),
            None => Outcome::Impossible,
        }
    }

    /// Draws some more orders, and keeps the one with the smallest trees from these `starts`.
    pub fn improve(&mut self, starts: &[Values], tries: u64) {
        let mut least = None;
        for _ in 0..tries.min(200) {
            let order = self.planner.plan();
            let nodes = self.estimate(&order, starts);
            if nodes < *least.get_or_insert_with(|| self.estimate(&self.best, starts)) {
                (least, self.best) = (Some(nodes), order);
            }
        }
    }

    /// The nodes from a sample of the starts, up to a constant factor.
    fn estimate(&self, order: &Order, starts: &[Values]) -> f64 {
        let (mut nodes, mut random) = (0.0, Random::default());
        for start in (0..SAMPLES).map(|sample| &starts[sample * starts.len() / SAMPLES]) {
            if let Some((mut ladder, ground)) = Ladder::new(order, start, self.wanted, 0) {
                for _ in 0..DIVES {
                    nodes += ladder.dive(1, &ground, &mut random);
                }
            }
        }
        nodes
    }
}
