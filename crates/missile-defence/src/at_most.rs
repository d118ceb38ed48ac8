//! Which of 256 states have no threshold higher than another state has.
//!
//! For each chain and rank, a table lists the states whose threshold is at most that rank. The
//! answer is the AND of one entry for each chain. This is a range-encoded bitmap index.
//!
//! Say that three states have the thresholds (2, 7), (4, 5) and (4, 9). At most 4 on the first
//! chain are all three, and at most 7 on the second are the first two: they dominate (4, 7).

use search_core::front::{Index, Lanes};

use crate::thresholds::{State, Thresholds, SPENT};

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
        // A chain on which all the states agree decides nothing, and gets no table.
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
        // First each state goes into the entry of its own threshold.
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
        // Then a running OR turns "exactly" into "at most".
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
