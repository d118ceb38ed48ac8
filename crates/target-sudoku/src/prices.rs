//! An upper bound on the score, by Lagrangian relaxation. The multipliers are called *prices*.
//!
//! Give every digit a price in every unit, and let a cell that takes a digit earn its `excess`
//! weight × the digit, less the digit's three prices. A completion uses each digit once in each
//! unit, so it pays every price once: its score is 2745 + the sum of all prices + what its cells
//! earn. No cell earns more than its best candidate does, and that is the bound.
//!
//! Say that two cells of excess 2 and 1 share a row, and each may take 8 or 9. With no prices both
//! choose the 9, and the bound is 18 + 9 = 27. Price the 9 at 1 in that row: the first cell earns
//! 17 by it, the second 8 either way, and the bound 1 + 17 + 8 = 26 is the truth.
//!
//! It holds for *any* prices and is added up in integers, so it is exact. Floating point serves
//! only to look for good prices, by Sinkhorn's scaling: each cell spreads itself over its
//! candidates, favouring those that earn most, and a digit that a unit then holds more than once
//! gets a higher price there. The bound sinks towards that of the linear program.

use crate::candidates::Candidates;
use crate::grid::{excess, units_of, BASE_SCORE, CELLS, UNITS};
use crate::vector::{Vector, LANES};

/// One point of score, in the units of prices.
pub const POINT: i32 = 5000;

/// Keeps the bound, a sum of 486 prices and a score, well inside an `i32`.
const HIGHEST_PRICE: i32 = 256 * POINT;

/// The reduced cost of a digit that is no candidate.
const RULED_OUT: i32 = 1 << 28;

/// Rounds of scaling between two looks at the bound.
const SWEEPS: usize = 5;

/// The bits of `1f32`. Less `1 << 23` they are those of 0.5, and in between they follow a power
/// of two closely enough to stand in for `exp2` and `log2`.
const ONE: i32 = 0x3f80_0000;

/// How sharply cells favour their best digit, as the inverse temperature of a softmax: a reduced
/// cost of `1 << (23 - sharpness)` halves a share. Blunt prices settle fast, and sharp ones give a
/// close bound.
const BLUNT: u32 = 10;
pub const SHARP: u32 = 16;

/// The price of each digit in each unit.
#[derive(Clone, Copy)]
pub struct Prices([[i32; LANES]; 27]);

/// The relaxed problem, in which each cell chooses for itself at the given prices.
pub struct Relaxation {
    /// The reduced costs: how much less a digit earns in a cell than the cell's best candidate.
    costs: [[i32; LANES]; CELLS],
    /// How each cell spreads itself over the digits; a cell's shares add up to 1.
    pub shares: [Vector; CELLS],
}

impl Relaxation {
    pub fn new() -> Self {
        Self {
            costs: [[0; LANES]; CELLS],
            shares: [Vector::splat(0.0); CELLS],
        }
    }

    /// Good prices from nothing, adjusted `rounds` times at each sharpness.
    #[inline(always)]
    pub fn opening_prices(&mut self, candidates: &Candidates, rounds: u64) -> Prices {
        let mut prices = Prices([[0; LANES]; 27]);
        for sharpness in BLUNT..SHARP {
            for _ in 0..rounds {
                self.bound(candidates, &prices);
                self.adjust(&mut prices, sharpness);
            }
        }
        prices
    }

    /// No completion scores more than this, in [`POINT`]s. Every cell must have a candidate.
    #[inline(always)]
    pub fn bound(&mut self, candidates: &Candidates, prices: &Prices) -> i32 {
        let mut bound = BASE_SCORE * POINT;
        for unit in &prices.0 {
            for price in unit {
                bound += price;
            }
        }
        for cell in 0..CELLS {
            let [row, column, square] = units_of(cell);
            let (row, column, square) = (&prices.0[row], &prices.0[column], &prices.0[square]);
            let (mut earned, worth) = ([0; LANES], excess(cell) * POINT);
            for digit in 0..LANES {
                let net = worth * (digit as i32 + 1) - row[digit] - column[digit] - square[digit];
                let possible = i32::from(candidates.0[cell]) & (1 << digit) != 0;
                earned[digit] = if possible { net } else { -RULED_OUT };
            }
            let most = earned.iter().fold(-RULED_OUT, |most, &net| most.max(net));
            for (cost, net) in self.costs[cell].iter_mut().zip(&earned) {
                *cost = most - net;
            }
            bound += most;
        }
        bound
    }

    /// Reduced-cost fixing. Taking a digit lowers the last bound by its reduced cost, so those
    /// that cost more than the `gap` are dropped.
    #[inline(always)]
    pub fn drop_costly(&self, candidates: &mut Candidates, gap: i32) {
        for (digits, costs) in candidates.0.iter_mut().zip(&self.costs) {
            let mut kept = 0;
            for (digit, &cost) in costs.iter().enumerate() {
                kept += u32::from(cost <= gap) << digit;
            }
            *digits &= kept as u16;
        }
    }

    /// Moves the prices of the last bound towards those at which every unit wants each digit once.
    #[inline(always)]
    pub fn adjust(&mut self, prices: &mut Prices, sharpness: u32) {
        // A share is 2 to the power of minus its cost, and counts as 0 below 2⁻⁴⁰.
        let negligible = 40 << (23 - sharpness);
        for (shares, costs) in self.shares.iter_mut().zip(&self.costs) {
            for (share, &cost) in shares.0.iter_mut().zip(costs) {
                let bits = if cost < negligible {
                    ONE - (cost << sharpness)
                } else {
                    0
                };
                *share = f32::from_bits(bits as u32);
            }
        }
        self.balance_cells();
        // Scaling: each unit should hold each digit once, and each cell one digit, by turns.
        let mut scales = [Vector::splat(1.0); 27];
        for _ in 0..SWEEPS {
            for (unit, scales) in UNITS.iter().zip(&mut scales) {
                self.balance_unit(unit, scales);
            }
            self.balance_cells();
        }
        // A digit that had to be scaled down was in too much demand: its price rises by the log.
        for (prices, scales) in prices.0.iter_mut().zip(&scales) {
            for (price, scale) in prices[..9].iter_mut().zip(&scales.0) {
                let rise = (ONE - scale.to_bits() as i32) >> sharpness;
                *price = (*price + rise).clamp(-HIGHEST_PRICE, HIGHEST_PRICE);
            }
        }
    }

    /// Scales each cell's shares to add up to 1.
    #[inline(always)]
    fn balance_cells(&mut self) {
        for shares in &mut self.shares {
            *shares = *shares * Vector::splat(1.0 / shares.total());
        }
    }

    /// Scales each digit's shares in a unit towards a total of 1, and notes by how much.
    #[inline(always)]
    fn balance_unit(&mut self, unit: &[usize; 9], scales: &mut Vector) {
        let all = Vector::splat;
        // Not from 0, which the padding would divide by.
        let mut demand = all(0.001);
        for &cell in unit {
            demand = demand + self.shares[cell];
        }
        // Overshooting, by about the power 1.65, settles the prices in fewer sweeps.
        let steps = (all(0.35) + all(0.65) * (all(1.0) / demand).min(all(2.0))) / demand;
        *scales = *scales * steps;
        for &cell in unit {
            self.shares[cell] = self.shares[cell] * steps;
        }
    }
}
