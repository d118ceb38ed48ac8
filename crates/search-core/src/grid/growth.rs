//! One window, spreading on its own.
//!
//! The middle 16 × 16 squares of a window are its *core*, and the 8 all round are its *halo*. From
//! the core, 8 king's moves or 4 knight's jumps stay inside the window, so they can be made in
//! registers and blind to the rest of the map. Stencil codes call this overlapped tiling.

use super::window::{Window, SIDE};

/// The squares between a window's core and its edge.
pub const HALO: u32 = 8;

/// What a window needs to know of the moves of a piece with `P` states on each square.
pub trait Rule<const P: usize> {
    /// How many moves from the core are sure to stay in the window.
    const STRIDE: u32;

    /// `reached`, and all that is one move from it.
    fn apply<W: Window>(reached: [W; P], open: W) -> [W; P];
}

/// A copy of what the search knows of one window.
#[derive(Clone, Copy)]
pub struct Growth<W, const P: usize> {
    /// The index of its top left tile.
    pub window: usize,
    pub open: W,
    pub reached: [W; P],
    /// The squares on which the last move reached anything.
    pub frontier: W,
}

impl<W: Window, const P: usize> Growth<W, P> {
    #[inline(always)]
    pub fn blank() -> Self {
        let none = W::join([[0; SIDE]; 4]);
        Self {
            window: 0,
            open: none,
            reached: [none; P],
            frontier: none,
        }
    }

    #[inline(always)]
    pub fn spread<R: Rule<P>>(&mut self, moves: u32) {
        // The last move is made apart, as what it adds is the frontier.
        let mut earlier = self.reached;
        for _ in 1..moves {
            earlier = R::apply(earlier, self.open);
        }
        self.reached = R::apply(earlier, self.open);
        self.frontier = self.reached[0].without(earlier[0]);
        for (now, &before) in self.reached[1..].iter().zip(&earlier[1..]) {
            self.frontier = self.frontier | now.without(before);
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
