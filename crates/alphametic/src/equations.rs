//! Every integer solution of the columns, as a lattice.
//!
//! The unknowns are the letters and the carries. Each column is a linear equation in them,
//! a + b + carry in = c + N × carry out, and so is "the letters add up to 0 + 1 + … + (N − 1)".
//! It starts from all whole points, with a step for each unknown, and each equation uses up a step.

use crate::lattice::{digit_squares, Lattice};
use crate::puzzle::{Column, MAX_BASE};
use crate::reduction::reduce;
use crate::vector::{isolate, Vector, CARRY};

/// Steps are shortened once they pass this, so that the next equation leaves them exact.
const LONG: f64 = 1024.0;

/// A lattice that holds every solution; `None` if there is plainly none.
pub fn lattice_of(columns: &[Column]) -> Option<Lattice> {
    let (count, base) = (columns.len(), columns.len() as f64);
    let mut all_zero = Vector::of_letters(&[0; 32], count);
    all_zero.0[MAX_BASE..][..count - 1].fill(-CARRY / 2.0);
    let unit = |unknown: usize| {
        let mut step = Vector::ZERO;
        step.0[unknown] = if unknown < MAX_BASE { 1.0 } else { CARRY };
        step
    };
    // No carry leaves the top column, so that one is no unknown.
    let unknowns = (0..count).chain(MAX_BASE..MAX_BASE + count - 1);
    let mut lattice = Lattice {
        origin: all_zero,
        steps: unknowns.map(unit).collect(),
        sphere: digit_squares(count) + (base - 1.0) * CARRY * CARRY / 4.0,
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
        // 0 + 0 = 0 fits any column, which gives the equation's right-hand side.
        impose(&mut lattice, &equation, equation.dot(&all_zero))?;
    }
    let mut all_letters = Vector::ZERO;
    all_letters.0[..count].fill(1.0);
    impose(&mut lattice, &all_letters, 0.0)?;
    Some(lattice)
}

/// Keeps the points whose product with `equation` is `value`.
fn impose(lattice: &mut Lattice, equation: &Vector, value: f64) -> Option<()> {
    let missing = value - equation.dot(&lattice.origin);
    let step = match isolate(&mut lattice.steps, equation) {
        Some(step) => step,
        // No step changes the product, so every point fits or none does.
        None => return (missing == 0.0).then_some(()),
    };
    // Only this step changes the product. If it does so by 2, it cannot make up a missing 5.
    let stride = equation.dot(&step);
    if missing % stride != 0.0 {
        return None;
    }
    lattice.origin.add_exactly(missing / stride, &step);
    if lattice.origin.exceeds(64.0 * LONG) || lattice.steps.iter().any(|step| step.exceeds(LONG)) {
        reduce(lattice)?;
    }
    Some(())
}
