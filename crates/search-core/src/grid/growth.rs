//! One window, spreading on its own.
//!
//! The middle 16 × 16 squares of a window are its *core*, with a margin of 8 all round. From the
//! core, 8 king's moves or 4 knight's jumps stay inside the window, so they can be made in
//! registers and blind to the rest of the map.

use super::moves::Moves;
use super::tiles::SIDE;
use super::window::Window;

/// The squares between a window's core and its edge.
pub const MARGIN: u32 = 8;

#[derive(Clone, Copy)]
pub struct Growth<W, const P: usize> {
    pub window: usize,
    pub open: W,
    pub reached: [W; P],
    /// The squares on which the last move reached anything.
    pub rim: W,
}

impl<W: Window, const P: usize> Growth<W, P> {
    #[inline(always)]
    pub fn blank() -> Self {
        let none = W::join([[0; SIDE]; 4]);
        Self {
            window: 0,
            open: none,
            reached: [none; P],
            rim: none,
        }
    }

    #[inline(always)]
    pub fn spread<M: Moves<P>>(&mut self, moves: u32) {
        let mut earlier = self.reached;
        for _ in 1..moves {
            earlier = M::spread(earlier, self.open);
        }
        self.reached = M::spread(earlier, self.open);
        self.rim = self.reached[0].without(earlier[0]);
        for (now, &before) in self.reached[1..].iter().zip(&earlier[1..]) {
            self.rim = self.rim | now.without(before);
        }
    }

    /// Whether the two see the same, wherever they lie.
    #[inline(always)]
    pub fn is_like(&self, other: &Self) -> bool {
        let mut differences = self.open.without(other.open) | other.open.without(self.open);
        for (&ours, &theirs) in self.reached.iter().zip(&other.reached) {
            differences = differences | ours.without(theirs) | theirs.without(ours);
        }
        differences.patches() == 0
    }
}
