//! One solve. Offers outside the basis rest at 0 or at their most, whichever the prices favour.
//! Each pivot expels an amount that is out of range, and the prices' bound rises.

use super::basis::{Basis, Vector};
use super::{Offer, Quad, Relaxation, Share, Simplex, MAX_PIVOTS, MAX_ROWS};

const TOLERANCE: f64 = 1e-6;

pub(super) struct Tableau<'a> {
    columns: &'a [Vec<Quad>],
    basis: &'a mut Basis,
    offers: &'a [Offer],
    /// Each offer's first quad, then the other quads with their offers.
    heads: Vec<Quad>,
    tails: Vec<(usize, Quad)>,
    /// For each offer: its cost less its price, and 1 at 0, −1 at its most, or 0 in the basis.
    margins: Vec<f64>,
    sides: Vec<f64>,
    /// For each place: its offer, if it is one, its amount and the most allowed.
    basic: Vec<Option<usize>>,
    amounts: [f64; MAX_ROWS],
    tops: [f64; MAX_ROWS],
    bound: f64,
}

impl<'a> Tableau<'a> {
    #[inline(always)]
    pub(super) fn new(simplex: &'a mut Simplex, demands: &[u8], offers: &'a [Offer]) -> Self {
        let Simplex { columns, basis } = simplex;
        let find = |column| {
            offers
                .binary_search_by_key(&column, |offer| offer.column)
                .ok()
        };
        let mut this = Self {
            heads: offers
                .iter()
                .map(|offer| columns[offer.column][0])
                .collect(),
            tails: Vec::new(),
            margins: vec![0.0; offers.len()],
            sides: vec![1.0; offers.len()],
            basic: basis
                .columns
                .iter()
                .map(|column| column.and_then(find))
                .collect(),
            amounts: [0.0; MAX_ROWS],
            tops: [0.0; MAX_ROWS],
            bound: 0.0,
            columns,
            basis,
            offers,
        };
        for (at, offer) in offers.iter().enumerate() {
            this.tails.extend(
                this.columns[offer.column][1..]
                    .iter()
                    .map(|&quad| (at, quad)),
            );
        }
        let mut prices = [0.0; 256];
        for (row, &demand) in demands.iter().enumerate() {
            prices[row] = this.basis.prices[row];
            this.bound += prices[row] * f64::from(demand);
            this.basis
                .express(row, f64::from(demand), &mut this.amounts);
            if let Some(at) = this.basic[row] {
                (this.sides[at], this.tops[row]) = (0.0, f64::from(offers[at].most));
            }
        }
        let mut sums = vec![0.0; offers.len()];
        this.sum_offers(&prices, &mut sums);
        for (at, offer) in offers.iter().enumerate() {
            this.margins[at] = (cost(offer.column) - sums[at]) * this.sides[at];
            if this.margins[at] < -1e-9 {
                this.bound += this.margins[at] * f64::from(offer.most);
                this.flip(at);
            }
        }
        this
    }

    #[inline(always)]
    pub(super) fn solve(mut self, limit: f64) -> Relaxation {
        let mut lead = [0.0; 256];
        let mut slopes = vec![0.0; self.offers.len()];
        let mut ratios = vec![0; self.offers.len()];
        for _ in 0..MAX_PIVOTS {
            let Some(place) = self.worst_place() else {
                return Relaxation {
                    cover: self.cover(),
                    prices: self.basis.prices.clone(),
                };
            };
            let target = self.amounts[place].clamp(0.0, self.tops[place]);
            let sign = (self.amounts[place] - target).signum();
            self.basis.lead(place, &mut lead);
            self.sum_offers(&lead, &mut slopes);

            // Move the prices along `lead`. A ratio is the step at which a margin comes to 0.
            let offers = slopes.iter().zip(&self.sides).zip(&self.margins);
            for (ratio, ((slope, side), margin)) in ratios.iter_mut().zip(offers) {
                *ratio = quotient(margin.abs() + 1e-9, slope * side * sign);
            }
            let mut step = 0.0;
            let entering = loop {
                let excess = (self.amounts[place] - target).abs();
                let last_step = step + (limit - self.bound).max(0.0) / excess;
                let next = least(&ratios).map(|at| (at, (self.margins[at] / slopes[at]).abs()));
                let Some((at, next)) = next.filter(|next| next.1 < last_step) else {
                    let moved = |(price, lead)| price + sign * last_step * lead;
                    let prices = self.basis.prices.iter().zip(&lead).map(moved).collect();
                    return Relaxation {
                        prices,
                        cover: Vec::new(),
                    };
                };
                self.bound += (next - step) * excess;
                step = next;
                if slopes[at].abs() * f64::from(self.offers[at].most) > excess - TOLERANCE {
                    break at;
                }
                // All of this offer does not mend the place, so the step goes on past it.
                self.flip(at);
                ratios[at] = u32::MAX;
            };
            subtract(&mut self.margins, sign * step, &slopes);
            subtract(&mut self.basis.prices, -sign * step, &lead);

            let Offer { column, most } = self.offers[entering];
            let mut image = [0.0; MAX_ROWS];
            for &row in self.columns[column].iter().flatten() {
                self.basis.express(usize::from(row), 1.0, &mut image);
            }
            let shift = (self.amounts[place] - target) / image[place];
            subtract(&mut self.amounts, shift, &image);
            self.tops[place] = f64::from(most);
            self.amounts[place] = shift - self.sides[entering].min(0.0) * f64::from(most);
            self.sides[entering] = 0.0;
            if let Some(leaving) = self.basic[place].replace(entering) {
                self.sides[leaving] = -sign;
            }
            self.basis.columns[place] = Some(column);
            self.basis.exchange(place, &image, &lead);
        }
        Relaxation {
            prices: self.basis.prices.clone(),
            cover: Vec::new(),
        }
    }

    /// The place furthest out of range, by Forrest and Goldfarb's steepest edge.
    #[inline(always)]
    fn worst_place(&self) -> Option<usize> {
        let mut keys = [0; MAX_ROWS];
        let keys = &mut keys[..self.basic.len()];
        for (place, key) in keys.iter_mut().enumerate() {
            let excess = (self.amounts[place] - self.tops[place]).max(-self.amounts[place]);
            *key = quotient(self.basis.norms[place] / excess, excess);
        }
        least(keys)
    }

    /// Sums `values` over the rows of each offer.
    #[inline(always)]
    fn sum_offers(&self, values: &Vector, sums: &mut [f64]) {
        let sum = |quad: Quad| {
            let [a, b, c, d] = quad.map(|row| values[usize::from(row)]);
            (a + b) + (c + d)
        };
        for (total, &quad) in sums.iter_mut().zip(&self.heads) {
            *total = sum(quad);
        }
        for &(at, quad) in &self.tails {
            sums[at] += sum(quad);
        }
    }

    /// Moves an offer from 0 to its most, or back.
    #[inline(always)]
    fn flip(&mut self, at: usize) {
        self.sides[at] *= -1.0;
        let times = self.sides[at] * f64::from(self.offers[at].most);
        for &row in self.columns[self.offers[at].column].iter().flatten() {
            self.basis
                .express(usize::from(row), times, &mut self.amounts);
        }
    }

    fn cover(&self) -> Vec<Share> {
        let basic = self
            .basic
            .iter()
            .zip(self.amounts)
            .filter_map(|(at, x)| Some(((*at)?, x)));
        let full = (0..self.offers.len()).filter(|&at| self.sides[at] < 0.0);
        basic
            .chain(full.map(|at| (at, f64::from(self.offers[at].most))))
            .filter(|&(_, amount)| amount > TOLERANCE)
            .map(|(at, amount)| Share {
                column: self.offers[at].column,
                amount,
            })
            .collect()
    }
}

/// 1, less up to 0.0001 that differs from column to column, so that ties do not stall the method.
#[inline(always)]
fn cost(column: usize) -> f64 {
    let mixed = (column as u32 + 1).wrapping_mul(0x9E37_79B9);
    1.0 - f64::from(mixed.wrapping_mul(mixed >> 15) >> 16) * 1.5e-9
}

/// A key that sorts as `above / below` does, or `u32::MAX` unless `below` is clearly positive.
#[inline(always)]
fn quotient(above: f64, below: f64) -> u32 {
    let key = (above as f32 / below as f32).to_bits();
    if below > TOLERANCE {
        key
    } else {
        u32::MAX
    }
}

/// Where the least key under `u32::MAX` is. Neither pass stops early, so both use vectors.
#[inline(always)]
fn least(keys: &[u32]) -> Option<usize> {
    let least = keys.iter().copied().fold(u32::MAX, u32::min);
    let places = keys
        .iter()
        .enumerate()
        .map(|(at, &key)| u32::from(key == least) * at as u32);
    (least < u32::MAX).then_some(places.fold(0, u32::max) as usize)
}

#[inline(always)]
fn subtract(from: &mut [f64], times: f64, values: &[f64]) {
    for (entry, value) in from.iter_mut().zip(values) {
        *entry -= times * value;
    }
}
