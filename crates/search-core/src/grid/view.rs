//! What one window sees, and how far it can spread on its own.
//!
//! The middle 16 × 16 squares of a window are its *core*, with a margin of 8 all round. From the
//! core, 8 king's moves or 4 knight's jumps stay inside the window, so they can be made in
//! registers and blind to the rest of the map.

use std::mem;

use super::moves::Moves;
use super::tile::{self, Tile, EMPTY};
use super::window::Window;

/// The squares between a window's core and its edge.
pub const MARGIN: u32 = 8;

/// The patches of a window (see `gains`) that lie in its core.
const CORE: u32 = 0x0066_6600;

/// The four tiles under a window.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct View<const P: usize> {
    pub open: [Tile; 4],
    pub reached: [[Tile; 4]; P],
}

/// What a window has reached after some moves.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Growth<const P: usize> {
    pub reached: [[Tile; 4]; P],
    pub window: usize,
    pub moves: u32,
    /// The patches in which the last move reached anything.
    pub rim: u32,
}

impl<const P: usize> Growth<P> {
    pub const NONE: Self = Self {
        reached: [[EMPTY; 4]; P],
        window: 0,
        moves: 0,
        rim: 0,
    };
}

impl<const P: usize> View<P> {
    pub const NONE: Self = Self {
        open: [EMPTY; 4],
        reached: [[EMPTY; 4]; P],
    };

    /// Makes `moves` moves. A window that `is_alone` has no other to wait for, and does so again
    /// for as long as its rim stays in its core. `growth` is filled in place, to save a copy.
    #[inline(always)]
    pub fn grow<M: Moves<P>, W: Window>(&self, moves: u32, is_alone: bool, growth: &mut Growth<P>) {
        let open = W::join(self.open);
        let mut states = [open; P];
        for (states, &tiles) in states.iter_mut().zip(&self.reached) {
            *states = W::join(tiles);
        }
        growth.moves = 0;
        loop {
            for _ in 1..moves {
                states = M::spread(states, open);
            }
            let later = M::spread(states, open);
            growth.moves += moves;
            growth.rim = 0;
            for (later, &earlier) in later.iter().zip(&mem::replace(&mut states, later)) {
                growth.rim |= later.gains(earlier);
            }
            if !is_alone || growth.rim == 0 || growth.rim & !CORE != 0 {
                break;
            }
        }
        for (tiles, states) in growth.reached.iter_mut().zip(&states) {
            *tiles = states.split();
        }
    }

    /// Equality, without a call or a branch.
    #[inline(always)]
    pub fn is_like(&self, other: &Self) -> bool {
        let mut differences = EMPTY;
        for corner in 0..4 {
            tile::add(
                &mut differences,
                tile::combine(self.open[corner], other.open[corner], |a, b| a ^ b),
            );
            for (ours, theirs) in self.reached.iter().zip(&other.reached) {
                tile::add(
                    &mut differences,
                    tile::combine(ours[corner], theirs[corner], |a, b| a ^ b),
                );
            }
        }
        tile::is_empty(differences)
    }
}
