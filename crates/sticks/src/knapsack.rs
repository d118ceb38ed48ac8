//! Lists the *fillings* of a stick, the sets of pieces that sum to it, that are worth enough.
//!
//! This is the pricing problem of column generation, a 0-1 knapsack that must come out full. Let a
//! 4 be worth 5, a 3 worth 2 and a 1 worth 0. For a stick of 7, the table says that the pieces after
//! the 4 fill a gap of 3 for 2 at best, so whoever asks for a worth of 8 need not try the 4.

use search_core::cpu;

use crate::pile::{Kind, Pile};

/// The worth of a gap that cannot be filled. It is far below any sum of prices.
const UNFILLED: i32 = i32::MIN / 2;

#[derive(Clone, Copy)]
struct Piece {
    kind: Kind,
    length: usize,
    price: i32,
    /// Where the next kind starts.
    shorter: usize,
}

#[derive(Default)]
pub struct Knapsack {
    pieces: Vec<Piece>,
    stick: usize,
    /// For each piece and gap, the most that it and later pieces are worth when they fill the gap.
    best: Vec<i32>,
}

impl Knapsack {
    /// Prices the kinds anew, and returns the most that a filling is worth.
    pub fn price(&mut self, pile: &Pile, prices: &[i32]) -> i32 {
        self.stick = pile.stick;
        self.pieces.clear();
        for (kind, (&length, &price)) in pile.lengths.iter().zip(prices).enumerate() {
            // More of one kind than fit in a stick would only make the table longer.
            let shorter =
                self.pieces.len() + usize::from(pile.counts[kind]).min(pile.stick / length);
            self.pieces.resize(
                shorter,
                Piece {
                    kind: kind as Kind,
                    length,
                    price,
                    shorter,
                },
            );
        }
        // After the last piece, only a gap of 0 is filled. Each row then takes its piece or not.
        let (width, end) = (pile.stick + 1, self.pieces.len() * (pile.stick + 1));
        self.best.resize(self.best.len().max(end + width), 0);
        self.best[end..end + width].fill(UNFILLED);
        self.best[end] = 0;
        cpu::fastest(
            #[inline(always)]
            || {
                for (at, &Piece { length, price, .. }) in self.pieces.iter().enumerate().rev() {
                    let (row, later) = self.best[at * width..].split_at_mut(width);
                    row[..length].copy_from_slice(&later[..length]);
                    let choices = later[length..].iter().zip(&*later);
                    for (best, (&without, &with)) in row[length..].iter_mut().zip(choices) {
                        *best = without.max(with + price);
                    }
                }
            },
        );
        self.best(0, pile.stick)
    }

    /// The fillings worth at least `least`, unless they are more than `most`.
    pub fn all(&self, least: i32, most: usize) -> Option<Vec<Vec<Kind>>> {
        let mut found = Vec::new();
        self.list(least, false, &mut |filling| {
            found.push(filling.to_vec());
            found.len() > most
        });
        (found.len() <= most).then_some(found)
    }

    /// Shows `enough` the fillings worth at least `least`, those of each longest piece in turn
    /// until it has enough of them. With `only_best`, it shows none but the best of each.
    pub fn list(&self, least: i32, only_best: bool, enough: &mut dyn FnMut(&[Kind]) -> bool) {
        let (mut at, mut filling) = (0, Vec::new());
        while let Some(piece) = self.pieces.get(at) {
            let best = piece.price + self.best(at + 1, self.stick - piece.length);
            let least = if only_best { least.max(best) } else { least };
            self.add(at, self.stick, least, &mut filling, enough);
            at = piece.shorter;
        }
    }

    /// Puts the piece `at` in the gap, and goes on in each way that is worth `least`.
    fn add(
        &self,
        at: usize,
        gap: usize,
        least: i32,
        filling: &mut Vec<Kind>,
        enough: &mut dyn FnMut(&[Kind]) -> bool,
    ) -> bool {
        let piece = self.pieces[at];
        let (mut next, least) = (at + 1, least - piece.price);
        // The table is exact, so every branch that passes this test ends in a filling.
        let gap = match gap.checked_sub(piece.length) {
            Some(gap) if self.best(next, gap) >= least => gap,
            _ => return false,
        };
        filling.push(piece.kind);
        let mut done = gap == 0 && enough(filling);
        while gap > 0 && !done && self.best(next, gap) >= least {
            done = self.add(next, gap, least, filling, enough);
            // An equal piece in the same place would give the same fillings.
            next = self.pieces[next].shorter;
        }
        filling.pop();
        done
    }

    fn best(&self, at: usize, gap: usize) -> i32 {
        self.best[at * (self.stick + 1) + gap]
    }
}
