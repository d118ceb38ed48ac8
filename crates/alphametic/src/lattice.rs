//! Every integer solution of the columns, as one solution plus whole multiples of some steps.
//!
//! The unknowns are the letters and the carries. Each column is a linear equation in them,
//! a + b + carry in = c + N × carry out, and so is "the letters add up to 0 + 1 + … + (N - 1)".

#![allow(clippy::float_cmp)] // The floats that are compared here are whole numbers, held exactly.

use crate::puzzle::{Column, MAX_BASE};
use crate::reduction::Frame;
use crate::search::Values;

/// The coordinates of a point: the letters, then the carry out of each column.
pub const WIDTH: usize = 2 * MAX_BASE;

/// A carry of 1 is stored as this, so that it strays about as far from its mean as a digit does.
pub const CARRY: f64 = 16.0;

/// Steps are shortened once they pass this, so the next equation leaves them far below [`EXACT`].
const LONG: f64 = 1024.0;

/// Whole numbers and halves below this are added and multiplied without rounding.
const EXACT: f64 = (1u64 << 50) as f64;

/// Whole numbers or halves, held as floats because those multiply in vector registers.
#[derive(Clone, Copy)]
pub struct Vector(pub [f64; WIDTH]);

impl Vector {
    const ZERO: Self = Self([0.0; WIDTH]);

    pub fn add(&mut self, times: f64, other: &Self) {
        for (mine, theirs) in self.0.iter_mut().zip(&other.0) {
            *mine += times * theirs;
        }
    }

    /// [`Self::add`] for points and steps, where a rounded digit would be a wrong answer.
    pub fn add_exactly(&mut self, times: f64, other: &Self) {
        self.add(times, other);
        assert!(
            !self.exceeds(EXACT),
            "steps are shortened long before they lose a digit"
        );
    }

    pub fn dot(&self, other: &Self) -> f64 {
        let mut sums = [0.0; 4];
        for (mine, theirs) in self.0.chunks_exact(4).zip(other.0.chunks_exact(4)) {
            for lane in 0..4 {
                sums[lane] += mine[lane] * theirs[lane];
            }
        }
        sums.iter().sum()
    }

    fn exceeds(&self, limit: f64) -> bool {
        self.0
            .iter()
            .fold(false, |found, value| found | (value.abs() > limit))
    }

    /// 1 for this unknown, and 0 for the others.
    pub fn unit(unknown: usize) -> Self {
        let mut vector = Self::ZERO;
        vector.0[unknown] = 1.0;
        vector
    }

    /// The letters, no longer measured from the middle of this base. A step takes base 1.
    pub fn letters(&self, base: usize) -> Values {
        let mut values = [0; 32];
        for (value, letter) in values.iter_mut().zip(&self.0[..MAX_BASE]) {
            *value = (letter + (base - 1) as f64 / 2.0) as i32;
        }
        values
    }

    pub fn carries(&self) -> &[f64] {
        &self.0[MAX_BASE..]
    }
}

/// The points `origin + t₀ × steps[0] + t₁ × steps[1] + …` for all whole numbers t.
pub struct Lattice {
    /// Measured from the centre, where each letter is (N - 1) / 2 and each carry a half.
    pub origin: Vector,
    pub steps: Vec<Vector>,
    /// The squared distance of every solution from the centre.
    pub reach: f64,
}

impl Lattice {
    /// A lattice that holds every solution; `None` if there is plainly none.
    pub fn of(columns: &[Column]) -> Option<Self> {
        let (count, base) = (columns.len(), columns.len() as f64);
        let mut all_zero = Vector::ZERO;
        all_zero.0[..count].fill((1.0 - base) / 2.0);
        all_zero.0[MAX_BASE..][..count - 1].fill(-CARRY / 2.0);
        let unit = |unknown: usize| {
            let mut step = Vector::ZERO;
            step.0[unknown] = if unknown < MAX_BASE { 1.0 } else { CARRY };
            step
        };
        let mut lattice = Self {
            origin: all_zero,
            steps: (0..count)
                .chain(MAX_BASE..MAX_BASE + count - 1)
                .map(unit)
                .collect(),
            reach: base * (base * base - 1.0) / 12.0 + (base - 1.0) * CARRY * CARRY / 4.0,
        };
        for (place, column) in columns.iter().enumerate() {
            let mut equation = Vector::ZERO;
            equation.0[column.first] += 1.0;
            equation.0[column.second] += 1.0;
            equation.0[column.sum] -= 1.0;
            if place > 0 {
                equation.0[MAX_BASE + place - 1] = 1.0 / CARRY;
            }
            equation.0[MAX_BASE + place] = -base / CARRY;
            lattice.impose(&equation, equation.dot(&all_zero))?;
        }
        let mut all_letters = Vector::ZERO;
        all_letters.0[..count].fill(1.0);
        lattice.impose(&all_letters, 0.0)?;
        Some(lattice)
    }

    /// The steps at the front that change no carry. Reduction brings them there, being short.
    pub fn letter_steps(&self) -> &[Vector] {
        let still = |step: &&Vector| step.carries().iter().all(|&carry| carry == 0.0);
        &self.steps[..self.steps.iter().take_while(still).count()]
    }

    /// Keeps the points whose product with `equation` is `value`.
    fn impose(&mut self, equation: &Vector, value: f64) -> Option<()> {
        let missing = value - equation.dot(&self.origin);
        let Some(step) = isolate(&mut self.steps, equation) else {
            return (missing == 0.0).then_some(());
        };
        let stride = equation.dot(&step);
        if missing % stride != 0.0 {
            return None;
        }
        self.origin.add_exactly(missing / stride, &step);
        if self.origin.exceeds(64.0 * LONG) || self.steps.iter().any(|step| step.exceeds(LONG)) {
            Frame::reduce(self)?;
        }
        Some(())
    }
}

/// Euclid's algorithm on steps: takes multiples of one from the others until only one changes the
/// product with `measure`, and removes that one. With the rest, it reaches the same points.
pub fn isolate(steps: &mut Vec<Vector>, measure: &Vector) -> Option<Vector> {
    let mut effects = [0.0; WIDTH];
    let effects = &mut effects[..steps.len()];
    for (effect, step) in effects.iter_mut().zip(steps.iter()) {
        *effect = measure.dot(step);
    }
    loop {
        let moving = (0..steps.len()).filter(|&index| effects[index] != 0.0);
        let least = moving.min_by_key(|&index| effects[index].abs() as u64)?;
        let (pivot, stride, mut alone) = (steps[least], effects[least], true);
        for (index, (step, effect)) in steps.iter_mut().zip(effects.iter_mut()).enumerate() {
            if index != least && *effect != 0.0 {
                let times = (*effect / stride).round();
                step.add_exactly(-times, &pivot);
                *effect -= times * stride;
                alone &= *effect == 0.0;
            }
        }
        if alone {
            return Some(steps.remove(least));
        }
    }
}
