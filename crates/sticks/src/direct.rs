//! A short depth-first search, a stick at a time, which settles nearly every length.
//!
//! - The longest piece opens the next stick: it has to go in one, and sticks are alike.
//! - A piece that closes a stick has no alternative. If 2 + 3 would do in place of a 5, they can
//!   change places with it.
//! - A bit set of the sums that shorter pieces can make keeps it from starting what it cannot
//!   finish, and shows at once when some piece fits in no stick.
//! - A pile that failed once fails again.

use rustc_hash::FxHashSet;

use crate::pile::{Outcome, Pile};

pub fn search(pile: &mut Pile, budget: usize) -> Outcome {
    Direct {
        pile,
        budget,
        failed: FxHashSet::default(),
    }
    .open()
}

struct Direct<'a> {
    pile: &'a mut Pile,
    budget: usize,
    failed: FxHashSet<u128>,
}

impl Direct<'_> {
    /// Starts the next stick. The last needs no search: what is left has the right sum.
    fn open(&mut self) -> Outcome {
        let pile = &mut *self.pile;
        if pile.sticks_left <= 1 {
            return Outcome::Split;
        } else if self.budget == 0 {
            return Outcome::GaveUp;
        } else if !self.failed.insert(pile.key) {
            // Noted on the way in: had the first visit not failed, the search would be over.
            return Outcome::Impossible;
        }
        self.budget -= 1;
        let sums = Sums::new(pile);
        let mut left = (0..pile.counts.len()).filter(|&kind| pile.counts[kind] > 0);
        let fits = |kind: usize| sums.reach(0, pile.stick - pile.lengths[kind]);
        match (left.clone().all(fits), left.next(), pile.stick) {
            (true, Some(longest), stick) => self.add(&sums, longest, stick),
            _ => Outcome::Impossible,
        }
    }

    /// Puts a piece of `kind` in the gap, and tries each way to fill the rest with none longer.
    fn add(&mut self, sums: &Sums, kind: usize, gap: usize) -> Outcome {
        self.pile.take(kind);
        let gap = gap - self.pile.lengths[kind];
        let mut outcome = Outcome::Impossible;
        if gap == 0 {
            self.pile.sticks_left -= 1;
            outcome = self.open();
            self.pile.sticks_left += 1;
        }
        for next in
            (kind..self.pile.counts.len()).take_while(|&next| gap > 0 && sums.reach(next, gap))
        {
            let (length, count) = (self.pile.lengths[next], self.pile.counts[next]);
            // The last piece of a kind leaves the rest of the gap to shorter ones.
            if count > 0
                && length <= gap
                && sums.reach(next + usize::from(count == 1), gap - length)
            {
                outcome = self.add(sums, next, gap);
                if outcome != Outcome::Impossible || length == gap {
                    break;
                }
            }
        }
        if outcome != Outcome::Split {
            self.pile.put_back(1);
        }
        outcome
    }
}

/// For each kind, a bit for each sum up to a stick that it and the shorter kinds can make.
/// Below two 3s, a 2 makes {0, 2}; with them, {0, 2, 3, 5, 6, 8}.
struct Sums {
    words: usize,
    bits: Vec<u64>,
}

impl Sums {
    fn new(pile: &Pile) -> Self {
        let (kinds, words) = (pile.counts.len(), pile.stick / 64 + 1);
        let mut bits = vec![0; (kinds + 1) * words];
        bits[kinds * words] = 1;
        for (kind, &length) in pile.lengths.iter().enumerate().rev() {
            let (row, shorter) = bits[kind * words..].split_at_mut(words);
            row.copy_from_slice(&shorter[..words]);
            // With 1, 2, … pieces of this kind: the shorter kinds' sums, shifted up by so much.
            for sum in (length..=pile.stick)
                .step_by(length)
                .take(pile.counts[kind].into())
            {
                row[sum / 64] |= shorter[0] << (sum % 64);
                for (word, pair) in row[sum / 64 + 1..].iter_mut().zip(shorter.windows(2)) {
                    *word |= pair[1] << (sum % 64) | pair[0] >> 1 >> (63 - sum % 64);
                }
            }
        }
        Self { words, bits }
    }

    /// Whether pieces of `kind` and shorter ones can make `sum`.
    fn reach(&self, kind: usize, sum: usize) -> bool {
        self.bits[kind * self.words + sum / 64] >> (sum % 64) & 1 == 1
    }
}
