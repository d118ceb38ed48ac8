//! Branch and bound on whole sticks: use a filling that the linear program suggests, and if that
//! fails, ban it. This is branch and price.
//!
//! A bad early choice costs much, so the search restarts again and again with its choices weighted
//! at random. Its budgets go 1, 2, 1, 4, 1, 2, 1, 8, …, so some round runs to the end. Before each
//! longest round so far, `clusters` and `sieve` get a turn, in step with the time already spent.

use rustc_hash::FxHashSet;
use search_core::simplex::Share;

use crate::fillings::Fillings;
use crate::pile::{Outcome, Pile};
use crate::{clusters, MOST_PIECES};

/// Past these sizes the tables are emptied.
const MAX_FAILED: usize = 400_000;
const MAX_FILLINGS: usize = 128_000;

struct Guided<'a> {
    pile: &'a mut Pile,
    fillings: Fillings,
    /// The keys of piles that have no split. They hold from round to round.
    failed: FxHashSet<u128>,
    round: u32,
    budget: usize,
    /// For each kind, 1 more than this round's dead ends that branched on it.
    blame: [f64; MOST_PIECES],
}

pub fn splits(pile: &mut Pile) -> bool {
    let (fillings, failed) = (Fillings::new(pile), FxHashSet::default());
    let mut search = Guided {
        pile,
        fillings,
        failed,
        round: 0,
        budget: 0,
        blame: [1.0; MOST_PIECES],
    };
    loop {
        match search.next_round() {
            Outcome::GaveUp => {}
            outcome => return outcome == Outcome::Split,
        }
    }
}

impl Guided<'_> {
    fn next_round(&mut self) -> Outcome {
        self.round += 1;
        let scale = 1 << self.round.trailing_zeros();
        if self.round >= 2 && self.round.is_power_of_two() {
            // A round's knapsacks take time in proportion to the length of a stick.
            match clusters::search(self.pile, 16 * self.pile.stick * scale) {
                Outcome::GaveUp => {}
                outcome => return outcome,
            }
        }
        if self.round >= 4 && self.round.is_power_of_two() {
            // As many as cost about what all the rounds so far did.
            self.fillings
                .sieve(self.pile, MAX_FILLINGS.min(2000 * scale));
        }
        if self.fillings.kinds.len() > MAX_FILLINGS {
            self.fillings = Fillings::new(self.pile);
        }
        self.blame.fill(1.0);
        self.budget = (self.pile.sticks_left + 30) * scale;
        self.branch()
    }

    /// Tries one filling after another, until the linear program has no cover without them.
    fn branch(&mut self) -> Outcome {
        if self.pile.sticks_left <= 1 {
            return Outcome::Split;
        }
        let (mut bans, mut blamed) = (Vec::new(), None);
        let mut outcome = Outcome::Impossible;
        while outcome == Outcome::Impossible && !self.failed.contains(&self.pile.key) {
            if self.budget == 0 {
                outcome = Outcome::GaveUp;
            } else if let Some(cover) = self.fillings.cover(self.pile) {
                self.budget -= 1;
                let (column, kind) = self.choose(&cover);
                outcome = self.attempt(column);
                // If no split of this pile has the filling, none has after more sticks are made.
                self.fillings.banned[column] = true;
                bans.push(column);
                blamed = Some(kind);
            } else {
                if self.failed.len() == MAX_FAILED {
                    self.failed.clear();
                }
                self.failed.insert(self.pile.key);
                if let Some(kind) = blamed {
                    self.blame[kind] += 1.0;
                }
            }
        }
        // The bans hold for this pile only, and the caller's has more pieces.
        for column in bans {
            self.fillings.banned[column] = false;
        }
        outcome
    }

    /// Makes a stick of this column, and searches the rest.
    fn attempt(&mut self, column: usize) -> Outcome {
        for &kind in &self.fillings.kinds[column] {
            self.pile.take(kind.into());
        }
        self.pile.sticks_left -= 1;
        let outcome = self.branch();
        self.pile.sticks_left += 1;
        if outcome != Outcome::Split {
            self.pile.put_back(self.fillings.kinds[column].len());
        }
        outcome
    }

    /// A column, and the kind that it is chosen for: one that has few fillings, is split among
    /// them, and has often been to blame.
    fn choose(&self, cover: &[Share]) -> (usize, usize) {
        let kinds = |column: usize| self.fillings.kinds[column].iter().map(|&k| usize::from(k));
        // For each kind: the fillings that have it, and how far from whole its shares are.
        let (mut ways, mut fractions) = ([0.0; MOST_PIECES], [0.01; MOST_PIECES]);
        self.fillings
            .open(self.pile)
            .flat_map(kinds)
            .for_each(|kind| ways[kind] += 1.0);
        for &Share { column, amount } in cover {
            let part = amount.fract().min(1.0 - amount.fract());
            kinds(column)
                .for_each(|kind| fractions[kind] += part / f64::from(self.pile.counts[kind]));
        }
        let mut best = (0.0, (cover[0].column, 0));
        for &Share { column, amount } in cover {
            // Trust in the cover finds a split sooner, and distrust refutes one sooner.
            let trust = amount.min(1.0).powi(self.round as i32 % 3);
            for kind in kinds(column) {
                let score =
                    trust * self.weight(kind) * fractions[kind] * self.blame[kind] / ways[kind];
                if score > best.0 {
                    best = (score, (column, kind));
                }
            }
        }
        best.1
    }

    /// 1 in the first round, and later a weight from 1 to 16 that looks random.
    fn weight(&self, kind: usize) -> f64 {
        let mixed = (self.round - 1)
            .wrapping_mul(0x9E37_79B9)
            .wrapping_mul(kind as u32 + 1);
        f64::from((mixed.wrapping_mul(mixed >> 16) >> 28) + 1)
    }
}
