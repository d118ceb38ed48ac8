//! A transposition table: the boards that a round has met, and with how many moves left.
//!
//! It has one slot for each hash, and the latest board takes it. To forget a board costs only time,
//! and a slot holds the whole board, so no board is taken for another.

use search_core::huge::HugeTable;
use search_core::memory;

use crate::board::Board;

pub struct Seen {
    /// The tiles, and then the round, the blank and the moves left, a byte each for the last two.
    slots: HugeTable<[u64; 2]>,
    bits: u32,
    round: u64,
}

impl Seen {
    /// A table of 2 to the `bits` slots.
    pub fn new(bits: u32) -> Self {
        Self {
            slots: HugeTable::zeroed(1 << bits),
            bits,
            round: 0,
        }
    }

    /// Starts a round. The slots of earlier ones match nothing, so there is nothing to clear.
    pub fn forget(&mut self) {
        self.round += 1;
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        memory::prefetch(&self.slots[self.index(board)]);
    }

    /// False if the board is here already, with at least as many moves `left`.
    #[inline(always)]
    pub fn insert(&mut self, board: Board, left: u8) -> bool {
        let mark = self.round << 16 | (board.blank as u64) << 8 | u64::from(left);
        let index = self.index(board);
        let [tiles, old_mark] = self.slots[index];
        // The marks are this close only if they differ in nothing but the moves left.
        let known = (tiles == board.tiles) & (old_mark.wrapping_sub(mark) < 128);
        self.slots[index] = [board.tiles, if known { old_mark } else { mark }];
        !known
    }

    /// Fibonacci hashing.
    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        (board.tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.bits)) as usize
    }
}
