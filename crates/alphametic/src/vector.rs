//! A value for each unknown, and Euclid's algorithm on such vectors.

#![allow(clippy::float_cmp)] // The floats that are compared here are whole numbers, held exactly.

use crate::digits::Values;
use crate::puzzle::MAX_BASE;

/// The coordinates of a point: the letters, then the carry out of each column.
pub const WIDTH: usize = 2 * MAX_BASE;

/// A carry of 1 is stored as this, so that it strays about as far from its mean as a digit does.
pub const CARRY: f64 = 16.0;

/// Whole numbers and halves below this are added and multiplied without rounding.
const EXACT: f64 = (1u64 << 50) as f64;

/// Whole numbers or halves, held as floats because those multiply in vector registers.
#[derive(Clone, Copy)]
pub struct Vector(pub [f64; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0.0; WIDTH]);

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
        // Four separate sums, as the compiler may not reorder one.
        let mut sums = [0.0; 4];
        for (mine, theirs) in self.0.chunks_exact(4).zip(other.0.chunks_exact(4)) {
            for lane in 0..4 {
                sums[lane] += mine[lane] * theirs[lane];
            }
        }
        sums.iter().sum()
    }

    pub fn exceeds(&self, limit: f64) -> bool {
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

    /// The point with these letters, measured from the middle of the base. Its carries are there.
    pub fn of_letters(values: &Values, base: usize) -> Self {
        let mut vector = Self::ZERO;
        for (letter, &value) in vector.0.iter_mut().zip(&values[..base]) {
            *letter = f64::from(value) - (base - 1) as f64 / 2.0;
        }
        vector
    }

    pub fn carries(&self) -> &[f64] {
        &self.0[MAX_BASE..]
    }
}

/// Euclid's algorithm on steps: takes multiples of one from the others until only one changes the
/// product with `measure`, and removes that one. With the rest, it reaches the same points.
///
/// If u changes the product by 6 and v by 4, then u − v changes it by 2 and v − 2(u − v) not at
/// all. That last one stays, and u − v is returned. `None` if no step changes the product.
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
