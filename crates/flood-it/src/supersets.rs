//! Which of 256 states touch all the regions that another one does.
//!
//! Transposed, the block has a row of lanes for each region, and the answer is the AND of the
//! rows of the other state's regions. The 16 ANDs of each four rows are made in advance (the
//! method of the Four Russians), so a query takes two look-ups for each byte of its set. For
//! regions 0, 2 and 3 the half byte is 0b1101, and entry 13 is row 0 & row 2 & row 3.

use std::marker::PhantomData;
use std::ops::Range;

use search_core::front::{Index, Lanes};

use crate::matrix::Matrix;
use crate::regions::Regions;
use crate::state::State;
use crate::vector::Vector;

pub struct Supersets<V> {
    block: Matrix,
    /// The bytes of a set in which the layer's states differ. They are few: all states touch the
    /// regions near the corner, and none those far off.
    bytes: Range<usize>,
    /// For each half of each such byte and each value of it, the lanes that have all those regions.
    having: Vec<[[Lanes; 16]; 2]>,
    form: PhantomData<V>,
}

impl<V> Supersets<V> {
    pub fn new() -> Self {
        Self {
            block: Matrix::EMPTY,
            bytes: 0..0,
            having: Vec::new(),
            form: PhantomData,
        }
    }
}

impl<V: Vector> Index<State> for Supersets<V> {
    const FEW: usize = 64;

    #[inline(always)]
    fn dominates(stronger: &State, weaker: &State) -> bool {
        (weaker.touched - stronger.touched).is_empty()
    }

    #[inline(always)]
    fn focus(&mut self, layer: &[State]) {
        let (mut some, mut all) = (Regions::EMPTY, Regions::FULL);
        for state in layer {
            some |= state.touched;
            all &= state.touched;
        }
        // A region that all of them touch, or none, tells no two apart.
        let differing = bytes_of(some - all);
        let first = differing.iter().position(|&byte| byte != 0).unwrap_or(0);
        let last = differing.iter().rposition(|&byte| byte != 0).unwrap_or(0);
        self.bytes = first..last + 1;
        self.having.resize(self.bytes.len(), [[Lanes::FULL; 16]; 2]);
    }

    #[inline(always)]
    fn load(&mut self, block: &[State]) {
        self.block.0[block.len()..].fill(Regions::EMPTY);
        for (row, state) in self.block.0.iter_mut().zip(block) {
            *row = state.touched;
        }
        self.block.turn_to_regions(8 * self.bytes.end);
        let fours = self.block.0[8 * self.bytes.start..].chunks_exact(4);
        for (having, rows) in self.having.iter_mut().flatten().zip(fours) {
            // Each row doubles the table: entries 4 to 7 are entries 0 to 3, ANDed with row 2.
            for (bit, row) in rows.iter().enumerate() {
                for lower in 0..1 << bit {
                    (V::load(&having[lower]) & V::load(row)).store(&mut having[1 << bit | lower]);
                }
            }
        }
    }

    #[inline(always)]
    fn dominators(&self, state: &State, mut among: Lanes) -> Lanes {
        let bytes = bytes_of(state.touched);
        let mut left = V::load(&among);
        for (&byte, [low, high]) in bytes[self.bytes.clone()].iter().zip(&self.having) {
            let (low, high) = (&low[usize::from(byte & 15)], &high[usize::from(byte >> 4)]);
            left = left & V::load(low) & V::load(high);
        }
        left.store(&mut among);
        among
    }
}

#[inline(always)]
fn bytes_of(set: Regions) -> [u8; 32] {
    let mut bytes = [0; 32];
    for (eight, word) in bytes.chunks_exact_mut(8).zip(set.words()) {
        eight.copy_from_slice(&word.to_le_bytes());
    }
    bytes
}
