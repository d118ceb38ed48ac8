//! Adds a layer to the ball: one round of a breadth-first search from the centre.
//!
//! Plainly written, for placements and not for classes, it would be:
//!
//! ```text
//! for each placement `inner` of the frontier, and each move:
//!     outer = inner after the move
//!     if outer is not in the ball:                                         1. list_exits
//!         put it in the next frontier, unless it is there                  2. number_classes
//!         path[outer] = min(path[outer], the move undone + path[inner])    3. offer_paths
//! ```
//!
//! Two things differ here. Only a class's least member is moved, and step 3 treats the eight images
//! of that move at once, a lane each. And each step is a loop of its own over a batch of classes,
//! free of branches that depend on the tables, so that the waits for memory overlap.

use search_core::{cpu, memory};

use crate::ball::{Ball, OUTSIDE};
use crate::class::{keep_least, permuted, Folded};
use crate::geometry::{Cells, Permutations, IMAGES, INVERSE, UNDO};
use crate::rank::rank;

/// Classes expanded together.
const BATCH: usize = 32;

/// A move out of the ball.
#[derive(Clone, Copy, Default)]
struct Exit {
    /// The number of the class whose least member it starts from.
    inner: u16,
    step: u8,
    /// Where it leads. Step 1 writes the placement, and step 2 replaces that by the least member of
    /// its class, and then by the class's number.
    outer: u32,
    /// What makes that placement from the least member of its class.
    symmetry: u8,
}

impl Ball {
    pub fn grow(&mut self, moves: &Permutations) {
        let firsts = (self.frontier_start()..).step_by(BATCH);
        let inner = std::mem::take(&mut self.frontier);
        self.frontier.reserve(4 * inner.len());
        cpu::fastest(
            #[inline(always)]
            || {
                let mut exits = [Exit::default(); 8 * BATCH];
                for (batch, first) in inner.chunks(BATCH).zip(firsts) {
                    let count = self.list_exits(batch, first, moves, &mut exits);
                    self.number_classes(&mut exits[..count]);
                    for &exit in &exits[..count] {
                        self.offer_paths(exit);
                    }
                }
                // Only now, so that every exit to a placement of this layer has made its offer.
                self.admit_frontier();
            },
        );
        self.radius += 1;
    }

    /// Step 1: lists the moves that leave the ball from `batch`, whose classes are numbered from
    /// `first`, and says how many they are.
    #[inline(always)]
    fn list_exits(
        &self,
        batch: &[Cells],
        first: usize,
        moves: &Permutations,
        exits: &mut [Exit; 8 * BATCH],
    ) -> usize {
        let mut count = 0;
        for (inner, &least) in (first as u16..).zip(batch) {
            for (step, &outer) in (0..).zip(&moves.apply(least)) {
                // Every move is written down. One that stays inside is not counted, so the next
                // overwrites it. The remainder changes nothing, but spares a check of the index.
                exits[count % exits.len()] = Exit {
                    outer,
                    inner,
                    step,
                    symmetry: 0,
                };
                count += usize::from(!self.contains(outer));
            }
        }
        count
    }

    /// Step 2: finds the class that each exit leads to. One that is met for the first time gets the
    /// next number, a blank record and a place in the frontier.
    #[inline(always)]
    fn number_classes(&mut self, exits: &mut [Exit]) {
        let numbers = &mut *self.numbers;
        for exit in exits.iter_mut() {
            let folded = Folded::new(exit.outer, &self.symmetries);
            (exit.outer, exit.symmetry) = (folded.least(), folded.symmetry() as u8);
            memory::prefetch(&numbers[rank(exit.outer)]);
        }
        let (mut fresh, mut count) = ([0; 8 * BATCH], 0);
        for exit in exits {
            // This is `if *number == 0 { push the class; *number = the next }` without the branch.
            // 0 - 1 wraps round to all ones, and any other number less 1 is gone after the shift.
            let number = &mut numbers[rank(exit.outer)];
            let ones_if_fresh = usize::from(*number).wrapping_sub(1) >> 16;
            fresh[count] = exit.outer;
            count += ones_if_fresh & 1;
            *number |= (ones_if_fresh & (self.classes + count)) as u16;
            exit.outer = u32::from(*number);
        }
        self.records[self.classes + 1..][..count].fill([OUTSIDE; 8]);
        self.frontier.extend(&fresh[..count]);
        self.classes += count;
    }

    /// Step 3: offers each lane of the outer class the way back along an image of `exit`.
    ///
    /// Take the exit A from the centre. It ends at image 1 of its class's least member, so the
    /// inverse of symmetry 1 carries the whole exit to one that ends in lane 0: the move B, undone
    /// by E. Each other lane is an image of that one: E F G H A B C D.
    #[inline(always)]
    fn offer_paths(&mut self, exit: Exit) {
        let records = &mut *self.records;
        let to_lane_0 = INVERSE[usize::from(exit.symmetry) % 8];
        let way_back = IMAGES[UNDO[usize::from(exit.step) % 8]][to_lane_0];
        let first_moves = &IMAGES[way_back as usize % 8];
        // The rest of each path: the inner record, carried along by the same symmetry.
        let mut offer = permuted(&records[usize::from(exit.inner)], to_lane_0);
        for lane in 0..8 {
            // Adding 7 moves the leading 1 up a digit, which leaves room for the first move. To put
            // E, which is 4, before AC: 0o102 + 0o700 + 0o400 = 0o1402.
            offer[lane] += (7 + first_moves[lane]) << (3 * self.radius);
        }
        keep_least(&mut records[exit.outer as usize], offer);
    }
}
