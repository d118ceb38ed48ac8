//! Falling and vanishing, for many boards at once.
//!
//! Nobody can predict how long a cascade lasts, so one board at a time spends its time on wrong
//! branch guesses. Here all boards take one step with no branch, four to a vector, and those
//! still moving are packed together for the next step.

use crate::board::{Board, Cells};

/// A power of two, so that an index can be masked in place of a bounds check.
pub const CAPACITY: usize = 512;

pub struct Cascades<const PLANES: usize> {
    planes: [[Cells; CAPACITY]; PLANES],
    /// The caller's name for each board.
    tags: [u64; CAPACITY],
    moving: [Cells; CAPACITY],
    pub len: usize,
}

impl<const PLANES: usize> Cascades<PLANES> {
    pub fn new() -> Self {
        Self {
            planes: [[0; CAPACITY]; PLANES],
            tags: [0; CAPACITY],
            moving: [0; CAPACITY],
            len: 0,
        }
    }

    #[inline(always)]
    fn get(&self, at: usize) -> Board<PLANES> {
        let mut board = Board([0; PLANES]);
        for p in 0..PLANES {
            board.0[p] = self.planes[p][at];
        }
        board
    }

    #[inline(always)]
    fn set(&mut self, at: usize, board: Board<PLANES>) {
        for p in 0..PLANES {
            self.planes[p][at] = board.0[p];
        }
    }

    /// Adds the board if it is `wanted`, without a branch.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, board: Board<PLANES>, tag: u64) {
        self.set(self.len % CAPACITY, board);
        self.tags[self.len % CAPACITY] = tag;
        self.len += usize::from(wanted);
    }

    /// Brings every board to rest. `watch` sees each after each step, the last time at rest.
    #[inline(always)]
    pub fn finish(&mut self, mut watch: impl FnMut(Board<PLANES>, u64)) {
        while self.len > 0 {
            let count = std::mem::take(&mut self.len).min(CAPACITY);
            // Rounding up to whole vectors spares the loop a scalar tail.
            for at in 0..((count + 3) & !3).min(CAPACITY) {
                let board = self.get(at).sunk().sunk().sunk();
                // A longer fall takes another step, and nothing vanishes until it is over.
                let gone = if board.floating() == 0 {
                    board.runs()
                } else {
                    0
                };
                self.set(at, board.without(gone));
                self.moving[at] = gone | board.floating();
            }
            for at in 0..count {
                let (board, tag) = (self.get(at), self.tags[at]);
                watch(board, tag);
                self.push_if(self.moving[at] != 0, board, tag);
            }
        }
    }
}
