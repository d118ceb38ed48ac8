//! A lower bound on the moves, from how one colour is spread over the columns.
//!
//! It is a relaxation: forget the heights and the other colours, and keep five counts. A block
//! changes column only by a move. A column with one or two blocks of the colour has no vertical
//! run of it, so these must leave in horizontal runs. The colour's *debt* is the fewest sideways
//! steps after which the counts could vanish:
//!
//! ```text
//! 1 0 1 0 1   owes 2 steps, to 0 1 1 1 0
//! 1 1 1 0 3   owes none: a row of three and a column of three
//! 0 1 1 0 0   can never pay
//! ```

use crate::board::{Cells, FLOOR};
use crate::WIDTH;

/// The blocks of one colour in each column.
pub type Counts = [i8; WIDTH];

/// More than any number of moves can pay.
pub const HOPELESS: u8 = 20;
/// Three bits for each column's count.
pub const SPREADS: usize = 1 << (3 * WIDTH);

/// Numbers a spread that has a byte for each count. The counts' lowest bits come first and their
/// highest last, so that the usual spreads, with no count over 3, share a few pages of a table.
#[inline(always)]
pub fn number(counts: Cells) -> usize {
    // The product takes bit 8x to bit 32 + x.
    let gather = |bit: usize| (counts >> bit & FLOOR).wrapping_mul(0x01_0204_0810) >> 32 & 31;
    (gather(0) | gather(1) << WIDTH | gather(2) << (2 * WIDTH)) as usize
}

/// For each spread its debt plus one, or 0 until it is first met.
#[derive(Default)]
pub struct Debts(Vec<u8>);

impl Debts {
    pub fn of(&mut self, counts: Counts) -> u8 {
        let with_byte = |bytes: Cells, &count: &i8| bytes << 8 | count as Cells;
        let spread = number(counts.iter().rev().fold(0, with_byte));
        self.0.resize(self.0.len().max(spread + 1), 0);
        if self.0[spread] == 0 {
            let debt = match counts.iter().sum() {
                1 | 2 => None,
                _ => (0..HOPELESS).find(|&steps| payable(counts, 0, steps as i8)),
            };
            self.0[spread] = debt.unwrap_or(HOPELESS) + 1;
        }
        self.0[spread] - 1
    }
}

/// `flow` blocks go from column `x` to the next, or back if it is negative.
pub fn shifted(mut counts: Counts, x: usize, flow: i8) -> Counts {
    counts[x] -= flow;
    counts[x + 1] += flow;
    counts
}

/// Whether exactly `steps` steps, across the borders right of column `x`, let the counts vanish.
fn payable(counts: Counts, x: usize, steps: i8) -> bool {
    if steps == 0 {
        return counts.iter().all(|&count| count >= 0) && can_vanish(counts, counts);
    }
    // Steps both ways over one border would cancel, so a border has one net flow.
    x + 1 < WIDTH
        && (-steps..=steps.min(counts[x]))
            .any(|flow| payable(shifted(counts, x, flow), x + 1, steps - flow.abs()))
}

/// Whether horizontal runs out of the `unused` blocks can empty the columns that have under three.
fn can_vanish(counts: Counts, unused: Counts) -> bool {
    let x = match (0..WIDTH).find(|&x| counts[x] < 3 && unused[x] > 0) {
        Some(x) => x,
        None => return true,
    };
    // Try each run of three to five columns through the first block that still needs one.
    [0..3, 1..4, 2..5, 0..4, 1..5, 0..5].iter().any(|run| {
        let mut rest = unused;
        rest[run.clone()].iter_mut().for_each(|count| *count -= 1);
        run.contains(&x) && !rest.contains(&-1) && can_vanish(counts, rest)
    })
}
