//! The pieces that are left, and the sticks made so far.

/// Equal pieces are one *kind*. Kinds count from 0, longest first.
pub type Kind = u8;

/// How a search with a budget ended. After `Split`, no more than one stick is left in the pile.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Split,
    Impossible,
    GaveUp,
}

pub struct Pile {
    /// The length of a stick.
    pub stick: usize,
    pub sticks_left: usize,
    /// For each kind: its length, and how many are left.
    pub lengths: Vec<usize>,
    pub counts: Vec<u8>,
    /// The pieces used, in order: each run that sums to `stick` is a stick.
    used: Vec<Kind>,
    /// The counts as one exact key: each kind has a bit for each of its pieces, from `first_bits`.
    /// The highest go first, so taking one of three 5s always gives 100, whichever it was.
    pub key: u128,
    first_bits: Vec<u8>,
}

impl Pile {
    /// `pieces` are longest first and sum to a multiple of `stick`.
    pub fn new(pieces: &[usize], stick: usize) -> Self {
        let mut lengths = pieces.to_vec();
        lengths.dedup();
        let longer = |length| pieces.partition_point(|piece| piece > length) as u8;
        let count = |length| pieces.partition_point(|piece| piece >= length) as u8 - longer(length);
        Self {
            stick,
            sticks_left: pieces.iter().sum::<usize>() / stick,
            counts: lengths.iter().map(count).collect(),
            first_bits: lengths.iter().map(longer).collect(),
            lengths,
            used: Vec::new(),
            key: 0,
        }
    }

    pub fn take(&mut self, kind: usize) {
        self.counts[kind] -= 1;
        self.key ^= 1 << (self.first_bits[kind] + self.counts[kind]);
        self.used.push(kind as Kind);
    }

    /// Puts back the last `pieces` taken.
    pub fn put_back(&mut self, pieces: usize) {
        for kind in self.used.drain(self.used.len() - pieces..).map(usize::from) {
            self.key ^= 1 << (self.first_bits[kind] + self.counts[kind]);
            self.counts[kind] += 1;
        }
    }

    /// The pieces that are left, longest first.
    pub fn left(&self) -> impl Iterator<Item = Kind> + '_ {
        (self.counts.iter().zip(0..)).flat_map(|(&count, kind)| (0..count).map(move |_| kind))
    }

    /// The total length of some pieces.
    pub fn length(&self, pieces: &[Kind]) -> usize {
        pieces
            .iter()
            .map(|&kind| self.lengths[usize::from(kind)])
            .sum()
    }

    /// The lengths of the pieces used, then of those left.
    pub fn order(&self) -> Vec<usize> {
        let kinds = self.used.iter().copied().chain(self.left());
        kinds.map(|kind| self.lengths[usize::from(kind)]).collect()
    }

    /// Whether all the pieces of `filling`, which is sorted, are left.
    pub fn holds(&self, filling: &[Kind]) -> bool {
        // Of a kind with 2 left, no piece may have its like 2 places on.
        filling.iter().enumerate().all(|(at, kind)| {
            filling.get(at + usize::from(self.counts[usize::from(*kind)])) != Some(kind)
        })
    }
}

/// Whole prices for the kinds, scaled so that no part of the pile is worth over ±10⁷.
pub struct Prices {
    pub of_kinds: Vec<i32>,
    /// What the whole pile is worth.
    pub total: i32,
}

impl Prices {
    pub fn new(pile: &Pile, prices: &[f64]) -> Self {
        let counts = || pile.counts.iter().map(|&count| i32::from(count));
        let size: f64 = counts()
            .zip(prices)
            .map(|(count, price)| f64::from(count) * price.abs())
            .sum();
        let of_kinds: Vec<i32> = prices
            .iter()
            .map(|price| (price / size * 1e7) as i32)
            .collect();
        let total = counts()
            .zip(&of_kinds)
            .map(|(count, price)| count * price)
            .sum();
        Self { of_kinds, total }
    }

    pub fn worth(&self, filling: &[Kind]) -> i32 {
        filling
            .iter()
            .map(|&kind| self.of_kinds[usize::from(kind)])
            .sum()
    }
}
