//! Which of 256 states have no threshold higher than another state has.
//!
//! For each chain and rank, a table lists the states whose threshold is at most that rank. The
//! answer is the AND of one entry for each chain.

use search_core::front::{Index, Lanes};

use crate::sweep::State;
use crate::thresholds::{Thresholds, SPENT};

/// A chain on which the states differ, and the least and greatest of their thresholds for it.
struct Column {
    chain: usize,
    least: usize,
    most: usize,
}

#[derive(Default)]
pub struct AtMost {
    columns: Vec<Column>,
    tables: Vec<[Lanes; SPENT + 1]>,
}

impl<const WORDS: usize> Index<State<WORDS>> for AtMost {
    const FEW: usize = 32 + 96 / WORDS;

    #[inline(always)]
    fn dominates(stronger: &State<WORDS>, weaker: &State<WORDS>) -> bool {
        stronger.thresholds.dominates(&weaker.thresholds)
    }

    #[inline(always)]
    fn focus(&mut self, states: &[State<WORDS>]) {
        let (mut least, mut most) = (states[0].thresholds, Thresholds::ZERO);
        for state in states {
            least = least.min(state.thresholds);
            most = most.max(state.thresholds);
        }
        self.columns.clear();
        for chain in 0..8 * WORDS {
            let (least, most) = (least.get(chain), most.get(chain));
            if least < most {
                self.columns.push(Column { chain, least, most });
            }
        }
        if self.tables.len() < self.columns.len() {
            self.tables
                .resize(self.columns.len(), [Lanes::EMPTY; SPENT + 1]);
        }
    }

    #[inline(always)]
    fn load(&mut self, block: &[State<WORDS>]) {
        for (column, table) in self.columns.iter().zip(&mut self.tables) {
            table[column.least..=column.most].fill(Lanes::EMPTY);
            for (word, states) in (0..4).zip(block.chunks(64)) {
                let mut lane = 1;
                for state in states {
                    table[state.thresholds.get(column.chain)].words_mut()[word] |= lane;
                    lane <<= 1;
                }
            }
        }
        for (column, table) in self.columns.iter().zip(&mut self.tables) {
            let mut so_far = Lanes::EMPTY;
            for lanes in &mut table[column.least..=column.most] {
                so_far |= *lanes;
                *lanes = so_far;
            }
        }
    }

    #[inline(always)]
    fn dominators(&self, state: &State<WORDS>, mut among: Lanes) -> Lanes {
        for (column, table) in self.columns.iter().zip(&self.tables) {
            among &= table[state.thresholds.get(column.chain)];
        }
        among
    }
}

#[cfg(test)]
mod tests {
    use search_core::study::Rng;

    use super::*;

    #[test]
    fn the_index_and_the_packed_comparison_agree_with_each_threshold() {
        let mut rng = Rng::with_seed(1);
        let mut index = AtMost::default();
        for chains in [2, 11, 5] {
            let draw = |_| State::<2> {
                thresholds: Thresholds::lowest(
                    0..chains,
                    &[u64::MAX; 16],
                    rng.u64(..) & rng.u64(..) & rng.u64(..),
                ),
                falling: 0,
            };
            let states: Vec<_> = (0..300).map(draw).collect();
            index.focus(&states);
            for block in states.chunks(Lanes::CAPACITY) {
                index.load(block);
                for state in &states {
                    let found = index.dominators(state, (0..block.len()).collect());
                    for (lane, other) in block.iter().enumerate() {
                        let no_higher =
                            |chain| other.thresholds.get(chain) <= state.thresholds.get(chain);
                        assert_eq!(found.contains(lane), (0..chains).all(no_higher));
                        assert_eq!(found.contains(lane), AtMost::dominates(other, state));
                    }
                }
            }
        }
    }
}
