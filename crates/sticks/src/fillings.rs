//! Gilmore and Gomory's linear program: cover the pieces with fillings, each of which may be used
//! a fraction of a time. There are too many fillings to list, so they join as they are needed.
//!
//! Where there is no cover, the simplex method gives prices. They are rounded, and the cut is
//! proved in integers: whatever the prices, **some stick is worth at least the average**. If the
//! pieces of 4 sticks are worth 10 and no filling is worth 3, there is no split. If one is, it
//! joins the program, which is solved again.

use rustc_hash::FxHashMap;
use search_core::simplex::{Offer, Share, Simplex};

use crate::knapsack::Knapsack;
use crate::pile::{Kind, Pile};

pub struct Fillings {
    /// The filling of each column, and the other way round.
    pub kinds: Vec<Vec<Kind>>,
    columns: FxHashMap<Vec<Kind>, usize>,
    /// Columns known to be in no split of the pile.
    pub banned: Vec<bool>,
    simplex: Simplex,
    knapsack: Knapsack,
}

impl Fillings {
    /// Starts with the fillings of fewest pieces, unless they are over ten for each kind.
    pub fn new(pile: &Pile) -> Self {
        let rows = pile.counts.len();
        let mut this = Self {
            kinds: Vec::new(),
            columns: FxHashMap::default(),
            banned: Vec::new(),
            simplex: Simplex::new(rows),
            knapsack: Knapsack::default(),
        };
        let best = this.knapsack.price(pile, &vec![-1; rows]);
        let mut found = Vec::new();
        let least = best.max(-(crate::MOST_PIECES as i32));
        this.knapsack.list(least, false, &mut |filling| {
            found.push(filling.to_vec());
            found.len() > 10 * rows
        });
        if found.len() <= 10 * rows {
            this.add(found);
        }
        this
    }

    /// The columns that are not banned and fit the pile.
    pub fn open<'a>(&'a self, pile: &'a Pile) -> impl Iterator<Item = usize> + 'a {
        (0..self.kinds.len()).filter(move |&at| !self.banned[at] && pile.holds(&self.kinds[at]))
    }

    /// Open columns that are worth trying. `None` proves that there is no split.
    pub fn cover(&mut self, pile: &Pile) -> Option<Vec<Share>> {
        loop {
            // A bound above the number of sticks is as good as none.
            let offer = |column| Offer {
                column,
                most: u8::MAX,
            };
            let offers: Vec<Offer> = self.open(pile).map(offer).collect();
            let found = self.simplex.solve_any(&pile.counts, &offers);
            if !found.cover.is_empty() {
                return Some(found.cover);
            }
            let worthy = self.above_average(pile, &found.prices);
            let first = worthy.first()?.clone();
            if !self.add(worthy) {
                // Rounding errors have misled the simplex method, but any filling will do.

                return Some(vec![Share {
                    column: self.columns[&first],
                    amount: 1.0,
                }]);
            }
        }
    }

    /// Some fillings, not banned, that are worth at least the average stick, if there are any.
    fn above_average(&mut self, pile: &Pile, prices: &[f64]) -> Vec<Vec<Kind>> {
        // Scaled so that all the pieces together stay within 10⁸, whatever their signs.
        let kinds = prices.iter().zip(&pile.counts);
        let size: f64 = kinds
            .map(|(price, &count)| price.abs() * f64::from(count))
            .sum();
        let prices: Vec<i32> = prices
            .iter()
            .map(|price| (price / size * 1e8) as i32)
            .collect();
        let total: i32 = prices
            .iter()
            .zip(&pile.counts)
            .map(|(p, &n)| p * i32::from(n))
            .sum();
        let average = -(-total).div_euclid(pile.sticks_left as i32);
        let best = self.knapsack.price(pile, &prices);
        let (columns, banned, mut worthy) = (&self.columns, &self.banned, Vec::new());
        // The best of each kind mend the program fastest, but they may all be banned.
        for (least, only_best) in [(average.max(best / 2), true), (average, false)] {
            if worthy.is_empty() {
                self.knapsack.list(least, only_best, &mut |filling| {
                    let open = !columns.get(filling).is_some_and(|&column| banned[column]);
                    worthy.extend(open.then(|| filling.to_vec()));
                    open
                });
            }
        }
        worthy
    }

    /// Returns whether any was new.
    fn add(&mut self, fillings: Vec<Vec<Kind>>) -> bool {
        let known = self.kinds.len();
        for filling in fillings {
            if !self.columns.contains_key(&filling) {
                self.columns
                    .insert(filling.clone(), self.simplex.add(&filling));
                self.kinds.push(filling);
                self.banned.push(false);
            }
        }
        self.kinds.len() > known
    }
}
