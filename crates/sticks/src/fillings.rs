//! Gilmore and Gomory's linear program: cover the pieces with fillings, each of which may be used
//! a fraction of a time. There are too many fillings to list, so they join as they are needed,
//! which is called column generation.
//!
//! Where there is no cover, the simplex method gives prices. They are rounded, and the cut is
//! proved in integers: whatever the prices, **some stick is worth at least the average**. If the
//! pieces of 4 sticks are worth 10 and no filling is worth 3, there is no split. If one is, it
//! joins the program, which is solved again.

use rustc_hash::FxHashMap;
use search_core::simplex::{Offer, Share, Simplex};

use crate::knapsack::Knapsack;
use crate::pile::{Kind, Pile, Prices};
use crate::sieve;

pub struct Fillings {
    /// The filling of each column, and the other way round.
    pub kinds: Vec<Vec<Kind>>,
    columns: FxHashMap<Vec<Kind>, usize>,
    /// Columns known to be in no split of the pile.
    pub banned: Vec<bool>,
    /// No split has a filling that is not a column.
    complete: bool,
    simplex: Simplex,
    knapsack: Knapsack,
}

impl Fillings {
    /// Starts with the fillings of fewest pieces, unless they are over ten for each kind.
    pub fn new(pile: &Pile) -> Self {
        let mut this = Self::of(pile, Vec::new(), false);
        // At a price of −1 for every piece, the fewest are worth most.
        let best = this.knapsack.price(pile, &vec![-1; pile.counts.len()]);
        let fewest = this.knapsack.all(
            best.max(-(crate::MOST_PIECES as i32)),
            10 * pile.counts.len(),
        );
        this.add(fewest.unwrap_or_default());
        this
    }

    fn of(pile: &Pile, fillings: Vec<Vec<Kind>>, complete: bool) -> Self {
        let mut this = Self {
            kinds: Vec::new(),
            columns: FxHashMap::default(),
            banned: Vec::new(),
            complete,
            simplex: Simplex::new(pile.counts.len()),
            knapsack: Knapsack::default(),
        };
        this.add(fillings);
        this
    }

    /// If there are no more than `most` fillings, keeps just those that get through the sieve.
    pub fn sieve(&mut self, pile: &Pile, most: usize) {
        if !self.complete {
            self.knapsack.price(pile, &vec![0; pile.counts.len()]);
            let all = self.knapsack.all(0, most);
            if let Some(survivors) = all.and_then(|all| sieve::survivors(pile, &all, 32 * most)) {
                *self = Self::of(pile, survivors, true);
            }
        }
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
            // The columns so far have no cover. Unless some other filling helps, nor have all.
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
        let prices = Prices::new(pile, prices);
        // Rounded up, since worths are whole numbers.
        let average = -(-prices.total).div_euclid(pile.sticks_left as i32);
        if self.complete {
            let open = self.open(pile).map(|column| &self.kinds[column]);
            return open
                .filter(|kinds| prices.worth(kinds) >= average)
                .cloned()
                .collect();
        }
        let best = self.knapsack.price(pile, &prices.of_kinds);
        let (columns, banned, mut worthy) = (&self.columns, &self.banned, Vec::new());
        // The best of each kind mend the program fastest, but they may all be banned.
        for (least, only_best) in [(average.max(best / 2), true), (average, false)] {
            if worthy.is_empty() {
                self.knapsack.list(least, only_best, &mut |filling| {
                    let open = !matches!(columns.get(filling), Some(&column) if banned[column]);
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
