//! A lower bound from how each colour is spread over the columns.
//!
//! A block changes column only by a move. A column with one or two blocks of a colour has no
//! vertical run of it, so these must leave in horizontal runs. That gives each colour a *debt*:
//! the fewest sideways steps after which its column counts could vanish. Counts 1 0 1 0 1 owe two
//! steps; 1 1 1 0 3 owe none; one or two blocks in all can never pay. A move pays at most one step
//! each for two colours, so with m moves left no debt may pass m, nor their sum 2m.

use crate::board::{Board, Cells, ACROSS, ALL, FLOOR};
use crate::WIDTH;

type Counts = [i8; WIDTH];

/// More than any number of moves can pay.
const HOPELESS: u8 = 20;
/// Three bits for each column's count.
const SPREADS: usize = 1 << (3 * WIDTH);

/// What is known of each spread, worked out when it is first met.
pub struct Debts {
    /// The debt plus one.
    debts: Vec<u8>,
    /// A byte for each swap column, with the bits below, and the debt plus one in the top byte.
    outlooks: Vec<u64>,
}

const PAYS_RIGHT: u64 = 0;
const COSTS_RIGHT: u64 = 1;
const PAYS_LEFT: u64 = 2;
const COSTS_LEFT: u64 = 3;

impl Debts {
    pub fn new() -> Self {
        Self {
            debts: vec![0; SPREADS],
            outlooks: vec![0; SPREADS],
        }
    }

    /// The swaps after which the debts can be paid in `later` more moves.
    #[inline(always)]
    pub fn affordable<const PLANES: usize>(
        &mut self,
        board: Board<PLANES>,
        colours: usize,
        later: usize,
    ) -> Cells {
        // Two blocks of one colour cancel each other's step.
        let idle = board.alike(ACROSS);
        let (mut allowed, mut total, mut effects) = (ALL >> ACROSS, 0, [0; 4]);
        for colour in (1..1 << PLANES).take(colours) {
            let blocks = board.blocks_of(colour);
            let outlook = self.outlook(blocks);
            let swaps =
                |effect: u64, movers: Cells| ((outlook >> effect & FLOOR) * 0xff) & movers & !idle;
            let pays = [
                swaps(PAYS_RIGHT, blocks),
                swaps(PAYS_LEFT, blocks >> ACROSS),
            ];
            let costs = [
                swaps(COSTS_RIGHT, blocks),
                swaps(COSTS_LEFT, blocks >> ACROSS),
            ];
            let debt = (outlook >> 56) as usize - 1;
            let when = |holds: bool| Cells::from(holds).wrapping_neg();
            allowed &= !(when(debt >= later) & (costs[0] | costs[1]));
            allowed &= when(debt <= later) | when(debt == later + 1) & (pays[0] | pays[1]);
            total += debt;
            for (all, own) in effects
                .iter_mut()
                .zip([pays[0], pays[1], costs[0], costs[1]])
            {
                *all |= own;
            }
        }
        let [pays_right, pays_left, costs_right, costs_left] = effects;
        let (pays, costs) = (pays_right | pays_left, costs_right | costs_left);
        // The swaps that change the total by at most 2, 1, 0, -1, -2 and -3.
        let within = [
            ALL,
            !(costs_right & costs_left),
            pays | !costs,
            pays & !costs,
            pays_right & pays_left,
            0,
        ];
        allowed & within[(total + 2).saturating_sub(2 * later).min(5)]
    }

    #[inline(always)]
    fn outlook(&mut self, blocks: Cells) -> u64 {
        // Count the bits of each byte, then close up the five counts.
        let pairs = blocks - (blocks >> 1 & (FLOOR * 0x55));
        let fours = (pairs & (FLOOR * 0x33)) + (pairs >> 2 & (FLOOR * 0x33));
        let counts = (fours + (fours >> 4)) & (FLOOR * 7);
        let spread = (0..WIDTH).fold(0, |spread, x| {
            spread | (counts >> (5 * x)) as usize & 7 << (3 * x)
        });
        if self.outlooks[spread] == 0 {
            self.outlooks[spread] =
                self.survey(std::array::from_fn(|x| (spread >> (3 * x) & 7) as i8));
        }
        self.outlooks[spread]
    }

    #[cold]
    fn survey(&mut self, counts: Counts) -> u64 {
        let debt = self.debt(counts);
        let mut outlook = u64::from(debt + 1) << 56;
        for x in 0..WIDTH - 1 {
            for (flow, pays, costs) in [(1, PAYS_RIGHT, COSTS_RIGHT), (-1, PAYS_LEFT, COSTS_LEFT)] {
                let after = shifted(counts, x, flow);
                if after.iter().all(|count| (0..8).contains(count)) {
                    let then = self.debt(after);
                    let effect = u64::from(then < debt) << pays | u64::from(then > debt) << costs;
                    outlook |= effect << (ACROSS * x);
                }
            }
        }
        outlook
    }

    fn debt(&mut self, counts: Counts) -> u8 {
        let spread = counts
            .iter()
            .fold(0, |spread, &count| spread << 3 | count as usize);
        if self.debts[spread] == 0 {
            let debt = match counts.iter().sum() {
                1 | 2 => None,
                _ => (0..HOPELESS).find(|&steps| payable(counts, 0, steps as i8)),
            };
            self.debts[spread] = debt.unwrap_or(HOPELESS) + 1;
        }
        self.debts[spread] - 1
    }
}

/// `flow` blocks go from column `x` to the next, or back if it is negative.
fn shifted(mut counts: Counts, x: usize, flow: i8) -> Counts {
    counts[x] -= flow;
    counts[x + 1] += flow;
    counts
}

/// Whether exactly `steps` steps, across the borders right of column `x`, let the counts vanish.
fn payable(counts: Counts, x: usize, steps: i8) -> bool {
    if steps == 0 {
        return counts.iter().all(|&count| count >= 0) && can_vanish(counts, counts);
    }
    x + 1 < WIDTH
        && (-steps..=steps.min(counts[x]))
            .any(|flow| payable(shifted(counts, x, flow), x + 1, steps - flow.abs()))
}

/// Whether horizontal runs out of the `unused` blocks can empty the columns that have under three.
fn can_vanish(counts: Counts, unused: Counts) -> bool {
    let Some(x) = (0..WIDTH).find(|&x| counts[x] < 3 && unused[x] > 0) else {
        return true;
    };
    [0..3, 1..4, 2..5, 0..4, 1..5, 0..5].iter().any(|run| {
        let mut rest = unused;
        rest[run.clone()].iter_mut().for_each(|count| *count -= 1);
        run.contains(&x) && !rest.contains(&-1) && can_vanish(counts, rest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debts_of_small_spreads() {
        let mut debts = Debts::new();
        assert_eq!(debts.debt([1, 0, 1, 0, 1]), 2);
        assert_eq!(debts.debt([1, 1, 1, 0, 3]), 0);
        assert_eq!(debts.debt([2, 0, 0, 0, 1]), 3);
        assert_eq!(debts.debt([0, 1, 1, 0, 0]), HOPELESS);
    }
}
