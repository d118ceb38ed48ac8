//! Applies the colours' [debts](crate::debt) to all 28 swaps of a position at once, before any is made.
//!
//! A swap takes one block a step right and one a step left. So it changes at most two debts, each
//! by at most one, and with m moves left no debt may pass m, nor their sum 2m. What a step does to
//! a debt depends only on the border that it crosses. With the counts 0 1 1 0 1, which owe 1:
//!
//! ```text
//! border          0|1     1|2     2|3     3|4
//! a step right     -     keeps   keeps     -
//! a step left    raises  raises    -     lowers
//! ```

use crate::board::{Board, Cells, ACROSS, ALL, FLOOR};
use crate::debt::{number, shifted, Counts, Debts, SPREADS};
use crate::WIDTH;

/// The table above in one word: byte x has four flags for the border right of column x, and the top
/// byte is the debt plus one. So 0 means that the spread has not been met.
#[derive(Clone, Copy)]
struct Effects(u64);

const RIGHT_LOWERS: u64 = 0;
const RIGHT_RAISES: u64 = 1;
const LEFT_LOWERS: u64 = 2;
const LEFT_RAISES: u64 = 3;

impl Effects {
    #[inline(always)]
    fn debt(self) -> usize {
        (self.0 >> 56) as usize - 1
    }

    /// All swaps across the borders that have this flag: the product fills each flagged byte.
    #[inline(always)]
    fn swaps(self, flag: u64) -> Cells {
        (self.0 >> flag & FLOOR) * 0xff
    }
}

/// The swaps that change a debt in some way, by which of their two blocks does it.
#[derive(Clone, Copy, Default)]
struct Steps {
    rightwards: Cells,
    leftwards: Cells,
}

impl Steps {
    #[inline(always)]
    fn either(self) -> Cells {
        self.rightwards | self.leftwards
    }

    #[inline(always)]
    fn both(self) -> Cells {
        self.rightwards & self.leftwards
    }

    #[inline(always)]
    fn include(&mut self, more: Self) {
        self.rightwards |= more.rightwards;
        self.leftwards |= more.leftwards;
    }
}

/// The [`Effects`] of each spread, worked out when it is first met.
pub struct Spreads {
    debts: Debts,
    effects: Vec<u64>,
}

impl Spreads {
    pub fn new() -> Self {
        Self {
            debts: Debts::default(),
            effects: vec![0; SPREADS],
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
        // All cells or none, so that the loop has no branch.
        let when = |holds: bool| Cells::from(holds).wrapping_neg();
        let (mut allowed, mut total) = (ALL >> ACROSS, 0);
        let (mut lowering, mut raising) = (Steps::default(), Steps::default());
        for colour in (1..1 << PLANES).take(colours) {
            let blocks = board.blocks_of(colour);
            let effects = self.effects(blocks);
            // A swap is named by its left cell, so the block that goes left is a column further on.
            let steps = |right: u64, left: u64| Steps {
                rightwards: effects.swaps(right) & blocks & !idle,
                leftwards: effects.swaps(left) & blocks >> ACROSS & !idle,
            };
            let lowers = steps(RIGHT_LOWERS, LEFT_LOWERS);
            let raises = steps(RIGHT_RAISES, LEFT_RAISES);
            // A debt of `later` must not rise, one of `later + 1` must fall, and a larger is lost.
            let debt = effects.debt();
            allowed &= !(when(debt >= later) & raises.either());
            allowed &= when(debt <= later) | when(debt == later + 1) & lowers.either();
            total += debt;
            lowering.include(lowers);
            raising.include(raises);
        }
        // The swaps that change the total by at most 2, 1, 0, -1, -2 and -3. A total of 5 with two
        // moves later must change by at most 4 - 5 = -1.
        let within = [
            ALL,
            !raising.both(),
            lowering.either() | !raising.either(),
            lowering.either() & !raising.either(),
            lowering.both(),
            0,
        ];
        allowed & within[(total + 2).saturating_sub(2 * later).min(5)]
    }

    #[inline(always)]
    fn effects(&mut self, blocks: Cells) -> Effects {
        // A population count that stops at bytes: the blocks in each two cells, four, and column.
        let pairs = blocks - (blocks >> 1 & (FLOOR * 0x55));
        let fours = (pairs & (FLOOR * 0x33)) + (pairs >> 2 & (FLOOR * 0x33));
        let counts = (fours + (fours >> 4)) & (FLOOR * 7);
        let spread = number(counts);
        if self.effects[spread] == 0 {
            let counts = std::array::from_fn(|x| (counts >> (ACROSS * x)) as i8);
            self.effects[spread] = self.try_each_step(counts).0;
        }
        Effects(self.effects[spread])
    }

    #[cold]
    fn try_each_step(&mut self, counts: Counts) -> Effects {
        let debt = self.debts.of(counts);
        let mut effects = u64::from(debt + 1) << 56;
        for x in 0..WIDTH - 1 {
            for (flow, lowers, raises) in [
                (1, RIGHT_LOWERS, RIGHT_RAISES),
                (-1, LEFT_LOWERS, LEFT_RAISES),
            ] {
                let after = shifted(counts, x, flow);
                if after.iter().all(|count| (0..8).contains(count)) {
                    let then = self.debts.of(after);
                    let flags = u64::from(then < debt) << lowers | u64::from(then > debt) << raises;
                    effects |= flags << (ACROSS * x);
                }
            }
        }
        Effects(effects)
    }
}
