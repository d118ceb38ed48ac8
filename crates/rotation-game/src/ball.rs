//! The best path to the centre from every placement of one symbol that is near enough.
//!
//! A breadth-first search from the centre adds a layer at a time, and visits a whole class of
//! symmetric placements at once: 9,281 classes in layer 8, for 73,982 placements. A best path is a
//! move and then a best path of the layer before, so a class's record is the minimum, lane by
//! lane, of what its neighbours there offer.

use search_core::huge::HugeTable;
use search_core::{cpu, memory};

use crate::class::{keep_least, permuted, Folded, Record};
use crate::geometry::{Cells, Permutations, CENTRE, IMAGES, INVERSE, UNDO};
use crate::path::Path;
use crate::rank::{rank, PLACEMENTS};

/// Ten moves fill a `u32`, and the classes that near can be numbered by a `u16`.
const MAX_RADIUS: usize = 10;
/// Worse than every path.
const OUTSIDE: u32 = u32::MAX;
/// Classes expanded together, so that their cache misses overlap.
const BATCH: usize = 32;

/// A move out of the ball.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// The number of the class whose least member it starts from.
    inner: u16,
    step: u8,
    /// Where it leads: at first a placement, and once folded the number of its class.
    end: u32,
    /// What makes that placement from the least member of its class.
    symmetry: u8,
}

pub struct Ball {
    symmetries: Permutations,
    /// A bit for each placement, by rank. At 92 KB it stays in the cache, and needs no folding.
    members: Vec<u8>,
    /// By the rank of a class's least member: its number, from 1 in the order found, else 0.
    numbers: HugeTable<u16>,
    /// By number. Record 0 is all [`OUTSIDE`].
    records: HugeTable<Record>,
    classes: usize,
    /// The least members of the last classes found: those at distance `radius`.
    rim: Vec<Cells>,
    radius: usize,
}

impl Ball {
    /// The centre alone.
    pub fn new() -> Self {
        let mut ball = Self {
            symmetries: Permutations::symmetries(),
            members: vec![0; PLACEMENTS / 8 + 1],
            numbers: HugeTable::zeroed(PLACEMENTS),
            records: HugeTable::zeroed(1 << 16),
            classes: 1,
            rim: vec![CENTRE],
            radius: 0,
        };
        ball.numbers[rank(CENTRE)] = 1;
        ball.records[..2].copy_from_slice(&[[OUTSIDE; 8], [Path::EMPTY.0 as u32; 8]]);
        ball.admit_rim(1);
        ball
    }

    #[inline(always)]
    pub fn contains(&self, placement: Cells) -> bool {
        let rank = rank(placement);
        self.members[rank / 8] >> (rank % 8) & 1 == 1
    }

    /// For a member, the number of its best [`Path`].
    #[inline(always)]
    pub fn path(&self, placement: Cells) -> u32 {
        let folded = Folded::new(placement, &self.symmetries);
        let number = self.numbers[rank(folded.least())];
        self.records[usize::from(number)][folded.symmetry()]
    }

    pub fn radius(&self) -> usize {
        self.radius
    }

    /// How many classes the next layer must expand, if there is room for one.
    pub fn rim_size(&self) -> Option<usize> {
        (self.radius < MAX_RADIUS).then_some(self.rim.len())
    }

    pub fn grow(&mut self, moves: &Permutations) {
        let (inner, first_outer) = (std::mem::take(&mut self.rim), self.classes + 1);
        self.rim.reserve(4 * inner.len());
        cpu::fastest(
            #[inline(always)]
            || {
                let mut edges = [Edge::default(); 8 * BATCH];
                let firsts = (first_outer - inner.len()..).step_by(BATCH);
                for (batch, first) in inner.chunks(BATCH).zip(firsts) {
                    let count = self.find_outward(batch, first, moves, &mut edges);
                    self.number_ends(&mut edges[..count]);
                    for &edge in &edges[..count] {
                        self.offer_paths(edge);
                    }
                }
                self.admit_rim(first_outer);
            },
        );
        self.radius += 1;
    }

    /// Lists the moves that leave the ball from `batch`, whose classes are numbered from `first`.
    /// Which they are is unpredictable, so each is written down and only some are counted.
    #[inline(always)]
    fn find_outward(
        &self,
        batch: &[Cells],
        first: usize,
        moves: &Permutations,
        edges: &mut [Edge; 8 * BATCH],
    ) -> usize {
        let mut count = 0;
        for (inner, &least) in (first as u16..).zip(batch) {
            for (step, &end) in (0..).zip(&moves.apply(least)) {
                edges[count % edges.len()] = Edge {
                    end,
                    inner,
                    step,
                    symmetry: 0,
                };
                count += usize::from(!self.contains(end));
            }
        }
        count
    }

    /// Finds the class at the end of each edge, and gives the new ones numbers and blank records.
    #[inline(always)]
    fn number_ends(&mut self, edges: &mut [Edge]) {
        let numbers = &mut *self.numbers;
        for edge in edges.iter_mut() {
            let folded = Folded::new(edge.end, &self.symmetries);
            (edge.end, edge.symmetry) = (folded.least(), folded.symmetry() as u8);
            memory::prefetch(&numbers[rank(edge.end)]);
        }
        let (mut fresh, mut count) = ([0; 8 * BATCH], 0);
        for edge in edges {
            let number = &mut numbers[rank(edge.end)];
            // All ones or zero: a test here would be compiled to a branch, and mispredicted.
            let if_fresh = usize::from(*number).wrapping_sub(1) >> 16;
            fresh[count] = edge.end;
            count += if_fresh & 1;
            *number |= (if_fresh & (self.classes + count)) as u16;
            edge.end = u32::from(*number);
        }
        self.records[self.classes + 1..][..count].fill([OUTSIDE; 8]);
        self.rim.extend(&fresh[..count]);
        self.classes += count;
    }

    /// Offers each lane of the outer record the way back along the image of `edge` that ends there.
    #[inline(always)]
    fn offer_paths(&mut self, edge: Edge) {
        let records = &mut *self.records;
        let back = INVERSE[usize::from(edge.symmetry) % 8];
        let first_moves = &IMAGES[IMAGES[UNDO[usize::from(edge.step) % 8]][back] as usize % 8];
        let mut offer = permuted(&records[usize::from(edge.inner)], back);
        for lane in 0..8 {
            // Adding 7 moves the leading 1 up a digit, which leaves room for the first move.
            offer[lane] += (7 + first_moves[lane]) << (3 * self.radius);
        }
        keep_least(&mut records[edge.end as usize], offer);
    }

    /// Makes members of all the rim's placements. Its classes are numbered from `first`.
    #[inline(always)]
    fn admit_rim(&mut self, first: usize) {
        for (&least, record) in self.rim.iter().zip(&mut self.records[first..]) {
            for (symmetry, &image) in self.symmetries.apply(least).iter().enumerate() {
                let rank = rank(Folded(image).least());
                self.members[rank / 8] |= 1 << (rank % 8);
                // A symmetric placement has several lanes, and an offer reached only one of them.
                if symmetry != 0 && Folded(image).least() == least {
                    keep_least(record, permuted(record, symmetry));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
