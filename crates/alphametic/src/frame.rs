//! A lattice as seen along perpendicular axes (Gram and Schmidt), and how far to trust the view.
//!
//! Axis i is the part of step i that the steps before it cannot cancel. The steps (2, 0) and
//! (1, 3) have the axes (2, 0) and (0, 3), and the second step is its axis plus half the first.
//!
//! The axes are rounded, and yet no solution is lost. Taking an axis out of a vector amounts to a
//! reflection, however poor the axis is, so errors add up and do not multiply: the frame is the
//! *exact* frame of steps that are each off by a tiny share of their length (Björck and Paige,
//! 1992). A point is then off by that share of the path that leads to it. [`Frame::bound`] works
//! out how long such a path can be, and widens the sphere by as much.

use crate::vector::{Vector, WIDTH};

/// The share of its length by which a step may be off. Each of at most 52 reflections costs under
/// 2⁸ roundings of 2⁻⁵³, which makes 2⁻³⁹. The rest covers the sums of those who use the frame.
const ROUNDING: f64 = 1.0 / (1u64 << 36) as f64;

/// The origin comes last, as if it were one more step.
pub struct Frame {
    /// The squared length of each axis.
    pub squares: Vec<f64>,
    /// `coefficients[i][j]`, for j < i: how many times axis j goes into step i. The books' μ.
    pub coefficients: Vec<[f64; WIDTH]>,
}

impl Frame {
    pub fn of(steps: &[Vector], origin: &Vector) -> Self {
        let mut rest = [steps, &[*origin]].concat();
        let (mut squares, mut coefficients) = (Vec::new(), vec![[0.0; WIDTH]; rest.len()]);
        for done in 0..rest.len() {
            let axis = rest[done];
            squares.push(axis.dot(&axis));
            for later in done + 1..rest.len() {
                coefficients[later][done] = rest[later].dot(&axis) / squares[done];
                rest[later].add(-coefficients[later][done], &axis);
            }
        }
        Self {
            squares,
            coefficients,
        }
    }

    /// No point on the `sphere` seems to have a greater squared distance than this.
    /// It is infinite if rounding may have spoilt the frame.
    pub fn bound(&self, sphere: f64) -> f64 {
        // Half a unit more, so that base 1, whose sphere is a point, needs no care.
        let radius = (sphere + 0.5).sqrt();
        // How often a path to a point within the radius can take each step, from the last to the
        // first: enough to cross the radius, and to undo what later steps did along its axis.
        let (mut undo, mut path) = ([0.0; WIDTH], 0.0);
        for (step, coefficients) in self.coefficients.iter().enumerate().rev() {
            let is_origin = step + 1 == self.squares.len();
            let mut square = self.squares[step];
            let times = if is_origin {
                1.0
            } else {
                radius / square.sqrt() + undo[step]
            };
            for axis in 0..step {
                undo[axis] += times * coefficients[axis].abs();
                square += coefficients[axis].powi(2) * self.squares[axis];
            }
            path += times * square.sqrt();
        }
        // A point that seems s radii away has a path of at most s × `path`, so s ≤ 1 + s × error.
        let error = ROUNDING * path / radius;
        if error < 0.5 {
            (radius / (1.0 - error)).powi(2)
        } else {
            f64::INFINITY
        }
    }

    /// What the `bound` leaves for the axes. The origin's own is a part that no step can cancel.
    pub fn spare(&self, bound: f64) -> f64 {
        bound - self.squares[self.squares.len() - 1]
    }
}
