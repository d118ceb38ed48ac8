//! The choices of carries that the lattice allows inside the sphere (Fincke and Pohst).
//!
//! The steps are decided from the last to the first. Once step i is, the point's place along axis
//! i is final, because the earlier steps are perpendicular to that axis. Those places add up, by
//! Pythagoras, to no more than the distance from the centre. With 10 of the squared radius left
//! and an axis of squared length 4, the point stays within √(10 / 4) = 1.6 axes of the centre:
//! that leaves three or four multiples of the step to try.

use crate::digits::Values;
use crate::frame::Frame;
use crate::lattice::Lattice;
use crate::vector::{Vector, CARRY, WIDTH};

/// Offers `attempt` one point for each choice of carries, until it gives a solution. Every
/// solution differs from one of those points by [`Lattice::letter_steps`] alone.
pub fn try_carries(
    lattice: &Lattice,
    frame: &Frame,
    attempt: &mut impl FnMut(&Vector) -> Option<Values>,
) -> Option<Values> {
    let (count, bound) = (lattice.steps.len(), frame.bound(lattice.sphere));
    assert!(bound.is_finite(), "reduced steps make short paths");
    let walk = Walk {
        steps: &lattice.steps,
        frame,
        letter_steps: lattice.letter_steps().len(),
    };
    walk.descend(
        count,
        &lattice.origin,
        &frame.coefficients[count],
        frame.spare(bound),
        attempt,
    )
}

struct Walk<'a> {
    steps: &'a [Vector],
    frame: &'a Frame,
    letter_steps: usize,
}

impl Walk<'_> {
    /// Decides the first `open` steps. `place` is where `point` lies along each axis, and `spare`
    /// is what the later axes have left of the squared radius.
    fn descend(
        &self,
        open: usize,
        point: &Vector,
        place: &[f64; WIDTH],
        spare: f64,
        attempt: &mut impl FnMut(&Vector) -> Option<Values>,
    ) -> Option<Values> {
        if open == self.letter_steps {
            // The sphere also holds points with a carry of 2 or −1.
            let zero_or_one = point
                .carries()
                .iter()
                .all(|carry| carry.abs() <= CARRY / 2.0);
            return if zero_or_one { attempt(point) } else { None };
        }
        let axis = open - 1;
        let square = self.frame.squares[axis];
        let room = (spare.max(0.0) / square).sqrt();
        let (least, most) = ((-room - place[axis]).ceil(), (room - place[axis]).floor());
        (least as i32..=most as i32)
            .map(f64::from)
            .find_map(|times| {
                let spent = (place[axis] + times).powi(2) * square;
                let (mut point, mut place) = (*point, *place);
                point.add(times, &self.steps[axis]);
                for (along, coefficient) in
                    place.iter_mut().zip(&self.frame.coefficients[axis][..axis])
                {
                    *along += times * coefficient;
                }
                self.descend(axis, &point, &place, spare - spent, attempt)
            })
    }
}
