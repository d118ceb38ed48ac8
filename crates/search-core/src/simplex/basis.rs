//! The columns being solved for, as a dense inverse matrix.

use super::MAX_ROWS;
use std::array::from_fn;

/// A number for each row or place, and zeros for whatever else a byte may index.
pub(super) type Vector = [f64; 256];

/// The inverse is cut into bands of this many places, whose sums stay in vector registers.
const BAND: usize = 16;

/// Where a [`Simplex`](super::Simplex) stands: a column in each of as many places as it has rows.
#[derive(Clone, Debug)]
pub struct Basis {
    /// `None` is an artificial variable: a stand-in for a single row, whose amount must come to 0.
    pub(super) columns: Vec<Option<usize>>,
    pub(super) prices: Vec<f64>,
    pub(super) pivots: usize,
    /// For each place, the sum of the squares of its entries in the inverse.
    pub(super) norms: [f64; MAX_ROWS],
    inverse: Vec<Vec<[f64; BAND]>>,
}

impl Basis {
    pub(super) fn new(rows: usize) -> Self {
        let unit = |first, row| from_fn(|lane| f64::from(u8::from(first + lane == row)));
        let band = |first| (0..rows).map(|row| unit(first, row)).collect();
        Self {
            columns: vec![None; rows],
            prices: vec![0.0; rows],
            pivots: 0,
            norms: [1.0; MAX_ROWS],
            inverse: (0..rows).step_by(BAND).map(band).collect(),
        }
    }

    /// Writes a row of the inverse: what one unit of each demand adds to the amount at `place`.
    #[inline(always)]
    pub(super) fn inverse_row(&self, place: usize, row: &mut Vector) {
        for (entry, lanes) in row.iter_mut().zip(&self.inverse[place / BAND]) {
            *entry = lanes[place % BAND];
        }
    }

    /// Adds to `amounts` the mix of the basis that covers `row` so many `times`.
    #[inline(always)]
    pub(super) fn express(&self, row: usize, times: f64, amounts: &mut [f64; MAX_ROWS]) {
        for (band, amounts) in self.inverse.iter().zip(amounts.chunks_exact_mut(BAND)) {
            if let Some(lanes) = band.get(row) {
                let sums: [f64; BAND] = from_fn(|i| amounts[i] + times * lanes[i]);
                amounts.copy_from_slice(&sums);
            }
        }
    }

    /// Puts at `place` the column that is this `mix` of the old basis. It is one step of
    /// Gauss and Jordan: every row of the inverse loses a multiple of `row`, the one at `place`.
    #[inline(always)]
    pub(super) fn exchange(&mut self, place: usize, mix: &[f64; MAX_ROWS], row: &Vector) {
        let scale = 1.0 / mix[place];
        let mut factors = mix.map(|entry| entry * scale);
        factors[place] -= scale;
        let bands = self.inverse.iter_mut().zip(factors.chunks_exact(BAND));
        for ((band, factors), norms) in bands.zip(self.norms.chunks_exact_mut(BAND)) {
            let mut squares = [0.0; BAND];
            for (lanes, entry) in band.iter_mut().zip(row) {
                *lanes = from_fn(|i| lanes[i] - factors[i] * entry);
                squares = from_fn(|i| squares[i] + lanes[i] * lanes[i]);
            }
            norms.copy_from_slice(&squares);
        }
        self.pivots += 1;
    }
}
