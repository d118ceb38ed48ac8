//! The best path to the centre from every placement of one symbol that is near enough: a ball round
//! the goal, or perimeter (Dillenburg and Nelson; Manzini). `layer.rs` makes it grow.
//!
//! It is kept by classes of symmetric placements, with a record of eight paths for each. Layer 0
//! is the centre. Layer 1 has eight placements, one for each line end that can be pulled, and they
//! are one class. Its least member is the centre after B:
//!
//! ```text
//! lane, or symmetry                0  1  2  3  4  5  6  7
//! the image is the centre after    B  A  D  C  F  E  H  G
//! its best path, the record        E  F  G  H  A  B  C  D
//! ```
//!
//! To look up the centre after D, we fold it to "image 2 of the least member", find that member's
//! class by its rank, and read G in lane 2. Layer 8 has 9,281 classes for 73,982 placements.

use search_core::huge::HugeTable;

use crate::class::{keep_least, permuted, Folded, Record};
use crate::geometry::{Cells, Permutations, CENTRE};
use crate::path::Path;
use crate::rank::{rank, PLACEMENTS};

/// Ten moves fill a `u32`, and the classes that near can be numbered by a `u16`.
const MAX_RADIUS: usize = 10;
/// Worse than every path.
pub const OUTSIDE: u32 = u32::MAX;

pub struct Ball {
    pub symmetries: Permutations,
    /// A bit for each placement, by rank. At 92 KB it stays in the cache, and needs no folding.
    members: Vec<u8>,
    /// By the rank of a class's least member: its number, from 1 in the order found, else 0.
    pub numbers: HugeTable<u16>,
    /// By number. Record 0 is all [`OUTSIDE`]. Most inputs use too few to pay for a huge page.
    pub records: Vec<Record>,
    /// How many classes have a number.
    pub classes: usize,
    /// The least members of the classes at distance `radius`, which have the last numbers.
    pub frontier: Vec<Cells>,
    pub radius: usize,
}

impl Ball {
    /// The centre alone.
    pub fn new() -> Self {
        let mut ball = Self {
            symmetries: Permutations::symmetries(),
            members: vec![0; PLACEMENTS / 8 + 1],
            numbers: HugeTable::zeroed(PLACEMENTS),
            records: vec![[0; 8]; 1 << 16],
            classes: 1,
            frontier: vec![CENTRE],
            radius: 0,
        };
        ball.numbers[rank(CENTRE)] = 1;
        ball.records[..2].copy_from_slice(&[[OUTSIDE; 8], [Path::EMPTY.0 as u32; 8]]);
        ball.admit_frontier();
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

    /// How many classes the next layer must expand, if there is room for one.
    pub fn frontier_size(&self) -> Option<usize> {
        (self.radius < MAX_RADIUS).then_some(self.frontier.len())
    }

    /// The number of the frontier's first class.
    #[inline(always)]
    pub fn frontier_start(&self) -> usize {
        self.classes + 1 - self.frontier.len()
    }

    /// Makes members of all the images of the frontier's classes, and completes their records.
    #[inline(always)]
    pub fn admit_frontier(&mut self) {
        let first = self.frontier_start();
        for (&least, record) in self.frontier.iter().zip(&mut self.records[first..]) {
            for (symmetry, &tagged) in self.symmetries.apply(least).iter().enumerate() {
                // An image comes with a symmetry in its low bits, as a folded placement does.
                let image = Folded(tagged).least();
                self.members[rank(image) / 8] |= 1 << (rank(image) % 8);
                // A placement that is its own mirror image stands in two lanes or more, and a path
                // may have been offered to only one of them. Each takes the other's if it is better.
                if symmetry != 0 && image == least {
                    keep_least(record, permuted(record, symmetry));
                }
            }
        }
    }
}
