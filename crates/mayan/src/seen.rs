//! A transposition table: the positions already reached, so that another order of moves does not
//! search them again.

use search_core::memory;

use crate::board::{Board, Cells};

/// At most 32 MB, and 8 more while it grows.
const MOST_SLOTS: usize = 1 << 20;

/// One whole position to a slot. A newcomer evicts the last tenant, which only costs a repeat.
pub struct Seen<const PLANES: usize> {
    /// `PLANES` words to a slot.
    words: Vec<Cells>,
    slots: usize,
    inserted: usize,
}

/// A board with the number of moves left, which is never 0, above its first plane.
#[derive(Clone, Copy)]
pub struct Position<const PLANES: usize>([Cells; PLANES]);

impl<const PLANES: usize> Position<PLANES> {
    #[inline(always)]
    pub fn new(mut board: Board<PLANES>, moves_left: usize) -> Self {
        board.0[0] |= (moves_left as Cells) << 40;
        Self(board.0)
    }
}

impl<const PLANES: usize> Seen<PLANES> {
    pub fn with_slots(slots: usize) -> Self {
        Self {
            words: memory::zeroed(slots * PLANES),
            slots,
            inserted: 0,
        }
    }

    #[inline(always)]
    fn place(&self, position: Position<PLANES>) -> usize {
        // Multiplicative hashing. The top 20 bits are the best mixed, and enough for `MOST_SLOTS`.
        let mix = |hash: u64, plane: &Cells| {
            (hash.rotate_left(26) ^ plane).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        ((position.0.iter().fold(0, mix) >> 44) as usize & (self.slots - 1)) * PLANES
    }

    #[inline(always)]
    pub fn prefetch(&self, position: Position<PLANES>) {
        memory::prefetch(&self.words[self.place(position)]);
    }

    /// False if the position was there already.
    #[inline(always)]
    pub fn insert(&mut self, position: Position<PLANES>) -> bool {
        let place = self.place(position);
        let slot = &mut self.words[place..place + PLANES];
        let new = (0..PLANES).fold(0, |differs, p| differs | (slot[p] ^ position.0[p])) != 0;
        slot.copy_from_slice(&position.0);
        self.inserted += usize::from(new);
        new
    }

    pub fn grow_if_crowded(&mut self) {
        if self.inserted > self.slots && self.slots < MOST_SLOTS {
            let old = std::mem::replace(self, Self::with_slots(4 * self.slots));
            for slot in old.words.chunks_exact(PLANES).filter(|slot| slot[0] != 0) {
                self.insert(Position(std::array::from_fn(|p| slot[p])));
            }
        }
    }
}
