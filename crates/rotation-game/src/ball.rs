//! The best path to the centre from every placement of one symbol that is near enough.
//!
//! A breadth-first search from the centre adds a layer at a time. The board's eight symmetries
//! keep the centre and turn moves into moves, so the search visits a class of eight placements at
//! once, through its least member: 9,281 classes in layer 8, for 73,982 placements.
//!
//! A symmetry keeps a path's length but not its place in the alphabet, so a class has a record of
//! eight paths, one for each image of that member. A best path is a move and then a best path of
//! the layer before, so a record is the minimum, lane by lane, of what its neighbours offer.

use search_core::huge::HugeTable;
use search_core::{cpu, memory};

use crate::geometry::{Cells, Permutations, Symmetry, CENTRE, IMAGES, INVERSE, UNDO};
use crate::path::Path;
use crate::rank::{Ranks, PLACEMENTS};

/// Ten moves fill a `u32`, and the classes that near can be numbered by a `u16`.
pub const MAX_RADIUS: usize = 10;
/// Worse than every path.
pub const OUTSIDE: u32 = u32::MAX;
/// Classes expanded together, so that their cache misses overlap.
const BATCH: usize = 32;

/// A placement, as the least member of its class and the symmetry that makes it from that member.
#[derive(Clone, Copy)]
struct Folded(u32);

impl Folded {
    #[inline(always)]
    fn new(placement: Cells, symmetries: &Permutations) -> Self {
        Self(
            symmetries
                .apply(placement)
                .iter()
                .fold(u32::MAX, |least, &image| least.min(image)),
        )
    }

    #[inline(always)]
    fn least(self) -> Cells {
        self.0 >> 3
    }

    #[inline(always)]
    fn symmetry(self) -> Symmetry {
        self.0 as usize % 8
    }
}

pub struct Ball {
    ranks: Box<Ranks>,
    symmetries: Permutations,
    /// By the rank of a class's least member: its number, from 1 in the order found, else 0.
    numbers: HugeTable<u16>,
    /// By number. Record 0 is all [`OUTSIDE`].
    records: HugeTable<[u32; 8]>,
    classes: usize,
    /// The least members of the last classes found: those at distance `radius`.
    rim: Vec<Cells>,
    radius: usize,
}

impl Ball {
    /// The centre alone.
    pub fn new() -> Self {
        let mut ball = Self {
            ranks: Ranks::new(),
            symmetries: Permutations::symmetries(),
            numbers: HugeTable::zeroed(PLACEMENTS),
            records: HugeTable::zeroed(1 << 16),
            classes: 1,
            rim: vec![CENTRE],
            radius: 0,
        };
        ball.numbers[ball.ranks.of(CENTRE)] = 1;
        ball.records[..2].copy_from_slice(&[[OUTSIDE; 8], [Path::EMPTY.0 as u32; 8]]);
        ball
    }

    /// The number of a [`Path`], or [`OUTSIDE`].
    #[inline(always)]
    pub fn path(&self, placement: Cells) -> u32 {
        let folded = Folded::new(placement, &self.symmetries);
        let number = self.numbers[self.ranks.of(folded.least())];
        self.records[usize::from(number)][folded.symmetry()]
    }

    /// How many classes the next layer must expand, if there is room for one.
    pub fn rim_size(&self) -> Option<usize> {
        (self.radius < MAX_RADIUS).then_some(self.rim.len())
    }

    pub fn grow(&mut self, moves: &Permutations) {
        let (inner, inner_classes) = (std::mem::take(&mut self.rim), self.classes);
        cpu::fastest(
            #[inline(always)]
            || {
                let firsts = (inner_classes + 1 - inner.len()..).step_by(BATCH);
                for (batch, first) in inner.chunks(BATCH).zip(firsts) {
                    self.expand(batch, first, inner_classes, moves);
                }
                self.complete_symmetric_records(inner_classes + 1);
            },
        );
        self.radius += 1;
    }

    /// Follows every move out of `batch`, whose classes are numbered from `first`.
    #[inline(always)]
    fn expand(
        &mut self,
        batch: &[Cells],
        first: usize,
        inner_classes: usize,
        moves: &Permutations,
    ) {
        let (numbers, records) = (&mut *self.numbers, &mut *self.records);
        let mut ends = [(Folded(0), 0); 8 * BATCH];
        for (&least, ends) in batch.iter().zip(ends.chunks_exact_mut(8)) {
            for (&next, end) in moves.apply(least).iter().zip(ends) {
                let folded = Folded::new(next, &self.symmetries);
                *end = (folded, self.ranks.of(folded.least()) as u32);
                memory::prefetch(&numbers[end.1 as usize]);
            }
        }

        // Whether a move leads outwards, and to a new class, is unpredictable: sort without a branch.
        let (mut fresh, mut fresh_count) = ([0; 8 * BATCH], 0);
        let (mut outward, mut outward_count) = ([0; 8 * BATCH], 0);
        for (edge, &(folded, rank)) in ends[..8 * batch.len()].iter().enumerate() {
            let number = &mut numbers[rank as usize];
            let if_fresh = usize::from(*number).wrapping_sub(1) >> 16;
            fresh[fresh_count] = folded.least();
            fresh_count += if_fresh & 1;
            *number |= (if_fresh & (self.classes + fresh_count)) as u16;
            outward[outward_count] = edge;
            outward_count += usize::from(usize::from(*number) > inner_classes);
        }
        records[self.classes + 1..][..fresh_count].fill([OUTSIDE; 8]);
        self.rim.extend(&fresh[..fresh_count]);
        self.classes += fresh_count;

        for &edge in &outward[..outward_count] {
            let (folded, rank) = ends[edge];
            let (inner, mut offer) = (&records[first + edge / 8], [0; 8]);
            // The image of the edge that ends in each lane of the outer record.
            let lanes = &IMAGES[INVERSE[folded.symmetry()]];
            let backs = &IMAGES[IMAGES[UNDO[edge % 8]][lanes[0] as usize % 8] as usize % 8];
            for lane in 0..8 {
                // Adding 7 moves the leading 1 up a digit, and leaves room for the first move.
                offer[lane] =
                    inner[lanes[lane] as usize % 8] + ((7 + backs[lane]) << (3 * self.radius));
            }
            let outer = &mut records[usize::from(numbers[rank as usize])];
            for lane in 0..8 {
                outer[lane] = outer[lane].min(offer[lane]);
            }
        }
    }

    /// A symmetric placement has several lanes, and an offer reached only one of them.
    #[inline(always)]
    fn complete_symmetric_records(&mut self, first: usize) {
        for (&least, record) in self.rim.iter().zip(&mut self.records[first..]) {
            let all = self.symmetries.apply(least);
            for keeping in (1..8).filter(|&symmetry| Folded(all[symmetry]).least() == least) {
                for (lane, &twin) in IMAGES[keeping].iter().enumerate() {
                    record[lane] = record[lane].min(record[twin as usize]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
