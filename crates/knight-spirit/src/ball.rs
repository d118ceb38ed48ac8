//! The distance to the goal from every position that is near enough, in four bits each.
//!
//! A breadth-first search from the goal adds a layer at a time. Of the 67 million positions, half
//! a million lie within 13 jumps, and the goal's half-turn symmetry halves that.
//!
//! Think of the centre's knight as standing in the gap. Then each home has as many strangers, k,
//! as the other, and a position is two sets of k squares out of 12, and the gap. The first set
//! picks a row of the table, the second one of its C(12, k) words, and the gap four bits of that
//! word. A row is allocated when it is first written. Near the goal k is small, so 13 jumps take
//! 4 MB, with no hashing and no probing.

use search_core::bits::ones;
use search_core::huge::HugeTable;

use crate::position::{Jumps, Position, CENTRE, HOME, SQUARES};

/// Four bits hold the distance plus one, or 0 for a position outside.
const MAX_RADIUS: usize = 14;
const SETS: usize = HOME as usize + 1;
/// C(12, 6). The table starts with a row this long, which stands for all the unwritten ones.
const LONGEST_ROW: usize = 924;
/// Enough for the radius of 9 that a contest's input needs.
const FEW_WORDS: usize = 1 << 16;
/// Enough for all the rows, with their C(24, 12) words.
const ALL_WORDS: usize = LONGEST_ROW + 2_704_156;

/// What a position shares with its half turn.
struct Key {
    /// The strangers in the home that has the gap.
    near: usize,
    /// The strangers in the other.
    far: usize,
    /// Where the gap's four bits start.
    shift: usize,
}

impl Key {
    #[inline(always)]
    fn new(Position { black, gap }: Position) -> Self {
        let black = black | (black >> CENTRE & 1) << gap;
        let (first, second) = (!black & HOME, black >> (CENTRE + 1) & HOME);
        let (near, far, gap) = match gap {
            CENTRE => (first.min(second), first.max(second), gap),
            _ if gap < CENTRE => (first, second, gap),
            _ => (second, first, gap - CENTRE - 1),
        };
        Self {
            near: near as usize,
            far: far as usize,
            shift: 4 * gap,
        }
    }
}

pub struct Ball {
    /// Where each set's row starts.
    rows: Box<[u32; SETS]>,
    /// For each set, how many smaller ones have its size.
    ranks: Box<[u16; SETS]>,
    /// C(12, k).
    row_lengths: [u16; 13],
    words: HugeTable<u64>,
    used: usize,
    /// By gap, the black knights of the positions at distance `radius`, less their half turns.
    rim: [Vec<u32>; SQUARES],
    radius: usize,
}

impl Ball {
    /// The goal alone.
    pub fn new() -> Self {
        let mut ball = Self {
            rows: Box::new([0; SETS]),
            ranks: Box::new([0; SETS]),
            row_lengths: [0; 13],
            words: HugeTable::zeroed(FEW_WORDS),
            used: LONGEST_ROW,
            rim: Default::default(),
            radius: 0,
        };
        for (set, rank) in ball.ranks.iter_mut().enumerate() {
            let length = &mut ball.row_lengths[set.count_ones() as usize];
            *rank = *length;
            *length += 1;
        }
        ball.insert(Position::GOAL);
        ball.rim[CENTRE].push(Position::GOAL.black);
        ball
    }

    pub fn radius(&self) -> usize {
        self.radius
    }

    /// How many positions the next layer must expand, if there is room for one.
    pub fn rim_size(&self) -> Option<usize> {
        (self.radius < MAX_RADIUS).then(|| self.rim.iter().map(Vec::len).sum())
    }

    #[inline(always)]
    pub fn distance(&self, position: Position) -> Option<usize> {
        let key = Key::new(position);
        let entry = self.words[self.index(&key)] >> key.shift & 15;
        (entry as usize).checked_sub(1)
    }

    /// Takes one jump of the board at a time, so that the inner loop has nothing to mispredict.
    pub fn grow(&mut self, jumps: &Jumps) {
        let inner = std::mem::take(&mut self.rim);
        let mut found = Vec::new();
        self.radius += 1;
        for (from, &gaps) in jumps.iter().enumerate() {
            let mut count = 0;
            for gap in ones(gaps) {
                found.resize(found.len().max(count + inner[gap].len()), 0);
                for &black in &inner[gap] {
                    let next = Position { black, gap }.after(from);
                    found[count] = next.black;
                    count += usize::from(self.insert(next));
                }
            }
            self.rim[from] = found[..count].to_vec();
        }
    }

    #[inline(always)]
    fn index(&self, key: &Key) -> usize {
        self.rows[key.near] as usize + usize::from(self.ranks[key.far])
    }

    /// Puts a position at distance `radius` unless it has one, and says whether it did.
    #[inline(always)]
    fn insert(&mut self, position: Position) -> bool {
        let key = Key::new(position);
        if self.rows[key.near] == 0 {
            self.add_row(key.near);
        }
        let index = self.index(&key);
        let word = &mut self.words[index];
        // All ones or zero: a test here would be compiled to a branch, and mispredicted.
        let if_fresh = (*word >> key.shift & 15).wrapping_sub(1) >> 4;
        *word |= (if_fresh & (self.radius as u64 + 1)) << key.shift;
        if_fresh != 0
    }

    #[cold]
    fn add_row(&mut self, set: usize) {
        self.rows[set] = self.used as u32;
        self.used += usize::from(self.row_lengths[set.count_ones() as usize]);
        if self.used > self.words.len() {
            let few = std::mem::replace(&mut self.words, HugeTable::zeroed(ALL_WORDS));
            self.words[..FEW_WORDS].copy_from_slice(&few);
        }
    }
}
