//! The positions that are near the goal: for each distance, a bit for each position within it.
//!
//! A breadth-first search from the goal adds a layer at a time. Of the 67 million positions, half
//! a million lie within 13 jumps, and the goal's half-turn symmetry halves that.
//!
//! Think of the centre's knight as standing in the gap. Then each home has as many strangers
//! (knights of the other colour), k, as the other, and a position is two sets of k squares out of
//! 12, and the gap. The first set picks a row of a table, the second one of its C(12, k) bytes, and
//! the gap a bit: at a given distance the gap's colour is known, which leaves it 7 squares at most.
//! A row is allocated when it is first written. Near the goal k is small, so the table for 13 jumps
//! is only 500 KB, with no probing: the ranks are a perfect hash.

use search_core::bits::ones;
use search_core::subsets::{rank, OF_SIZE, SUBSETS};

use crate::position::{Jumps, Position, CENTRE, HOME, SQUARES, WHITE_HOME};

/// Every table starts with an empty row this long, which stands for the unwritten ones.
const LONGEST_ROW: usize = OF_SIZE[6] as usize;
/// Opposite squares share a bit, and so do a light and a dark one.
const GAP_BIT: [u8; SQUARES] = [
    1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32,
];

/// What a position shares with its half turn, unless the gap is in the centre.
struct Key {
    /// The strangers in the home that has the gap.
    near: usize,
    /// The strangers in the other.
    far: usize,
    gap_bit: u8,
}

impl Key {
    #[inline(always)]
    fn new(Position { black, gap }: Position) -> Self {
        // Put the centre's knight in the gap; then flipping black's home leaves the strangers.
        let strangers = (black | (black >> CENTRE & 1) << gap) ^ HOME;
        let near_home = if gap > CENTRE { WHITE_HOME } else { 0 };
        Self {
            near: (strangers >> near_home & HOME) as usize,
            far: (strangers >> (WHITE_HOME - near_home) & HOME) as usize,
            gap_bit: GAP_BIT[gap],
        }
    }
}

pub struct Ball {
    /// Where each set's row starts.
    rows: Box<[u32; SUBSETS]>,
    /// Table d has the positions at distance d, d - 2, d - 4 and so on.
    inner: Vec<Vec<u8>>,
    /// The same for the radius.
    outer: Vec<u8>,
    /// By gap, the black knights of the positions at distance `radius`, less their half turns.
    rim: [Vec<u32>; SQUARES],
}

impl Ball {
    /// The goal alone.
    pub fn new() -> Self {
        let mut ball = Self {
            rows: Box::new([0; SUBSETS]),
            inner: Vec::new(),
            outer: vec![0; LONGEST_ROW],
            rim: Default::default(),
        };
        ball.insert(Position::GOAL);
        ball.rim[CENTRE].push(Position::GOAL.black);
        ball
    }

    pub fn radius(&self) -> usize {
        self.inner.len()
    }

    /// How many positions the next layer must expand.
    pub fn rim_size(&self) -> usize {
        self.rim.iter().map(Vec::len).sum()
    }

    /// For a position whose distance has the parity of the radius.
    #[inline(always)]
    pub fn contains(&self, position: Position) -> bool {
        let key = Key::new(position);
        self.outer[self.index(&key)] & key.gap_bit != 0
    }

    /// Goes inwards from the rim, near which most positions lie.
    #[inline(always)]
    pub fn distance(&self, position: Position) -> Option<usize> {
        let key = Key::new(position);
        let (index, radius) = (self.index(&key), self.radius());
        let mut least = None;
        let mut next = radius.checked_sub((radius + position.parity()) % 2);
        while let Some(distance) = next {
            let table = self.inner.get(distance).unwrap_or(&self.outer);
            if table.get(index).unwrap_or(&0) & key.gap_bit == 0 {
                break;
            }
            (least, next) = (next, distance.checked_sub(2));
        }
        least
    }

    /// Takes one jump of the board at a time, so that the inner loop has nothing to mispredict.
    pub fn grow(&mut self, jumps: &Jumps) {
        // The new table starts from the one two layers in, whose distances have its parity.
        let mut table = Vec::with_capacity(3 * self.outer.len());
        if let Some(two_less) = self.inner.last() {
            table.extend_from_slice(two_less);
        }
        table.resize(self.outer.len(), 0);
        self.inner.push(std::mem::replace(&mut self.outer, table));

        let rim = std::mem::take(&mut self.rim);
        let mut found = Vec::new();
        for (from, &gaps) in jumps.iter().enumerate() {
            let mut count = 0;
            for gap in ones(gaps) {
                found.resize(found.len().max(count + rim[gap].len()), 0);
                for &black in &rim[gap] {
                    let next = Position { black, gap }.after(from);
                    // Always write it down, and keep it only if it is new.
                    found[count] = next.black;
                    count += usize::from(self.insert(next));
                    // With the gap in the centre, a half turn has a key of its own.
                    if from == CENTRE {
                        self.insert(next.half_turn());
                    }
                }
            }
            self.rim[from] = found[..count].to_vec();
        }
    }

    #[inline(always)]
    fn index(&self, key: &Key) -> usize {
        self.rows[key.near] as usize + rank(key.far)
    }

    /// Puts a position in the outer table, and says whether it was new.
    #[inline(always)]
    fn insert(&mut self, position: Position) -> bool {
        let key = Key::new(position);
        if self.rows[key.near] == 0 {
            self.add_row(key.near);
        }
        let index = self.index(&key);
        let gaps = self.outer[index];
        self.outer[index] = gaps | key.gap_bit;
        gaps & key.gap_bit == 0
    }

    #[cold]
    fn add_row(&mut self, set: usize) {
        self.rows[set] = self.outer.len() as u32;
        let length = usize::from(OF_SIZE[set.count_ones() as usize]);
        self.outer.resize(self.outer.len() + length, 0);
    }
}
