//! Short, nearly perpendicular steps for a lattice (Lenstra, Lenstra and Lovász).
//!
//! Floating point only chooses which whole multiples of one step to take from another, and which
//! steps to exchange. The lattice stays exactly the same whatever it chooses.

use crate::lattice::{Lattice, WIDTH};

/// Allows for rounding in squared distances. They are worked out afresh from exact, reduced steps.
/// A step's squared length is then within about 2¹⁵ of any axis's, which costs 5 of the 16 digits
/// of an `f64`; sums over 52 axes cost 3 more, and this margin asks for 3.
const MARGIN: f64 = 1.001;

/// A lattice as seen along the perpendicular axes of Gram and Schmidt: axis i is the part of step
/// i that the steps before it cannot cancel. The origin comes last, as if it were one more step.
pub struct Frame {
    /// The squared length of each axis.
    pub heights: Vec<f64>,
    /// `leans[i][j]`, for j < i: how many times axis j goes into step i.
    pub leans: Vec<[f64; WIDTH]>,
}

impl Frame {
    /// Shortens the steps and the origin. `None` if no point is within reach of the centre.
    pub fn reduce(lattice: &mut Lattice) -> Option<Self> {
        loop {
            let mut frame = Self::of(lattice);
            if frame.improve(lattice) {
                continue;
            }
            let mut count = lattice.steps.len();
            // The origin is within half the last axis of the centre. If that half is out of
            // reach, so is any other multiple of the last step.
            while count > 0 && frame.heights[count - 1] * 0.48 * 0.48 > lattice.reach * MARGIN {
                count -= 1;
            }
            if count == lattice.steps.len() {
                return (frame.spare(lattice) >= 0.0).then_some(frame);
            }
            lattice.steps.truncate(count);
        }
    }

    /// The squared distance from the centre that a solution has left to spend along the axes.
    pub fn spare(&self, lattice: &Lattice) -> f64 {
        lattice.reach * MARGIN - self.heights[lattice.steps.len()]
    }

    fn of(lattice: &Lattice) -> Self {
        let mut rest = [&lattice.steps[..], &[lattice.origin]].concat();
        let (mut heights, mut leans) = (Vec::new(), vec![[0.0; WIDTH]; rest.len()]);
        for done in 0..rest.len() {
            let axis = rest[done];
            heights.push(axis.dot(&axis));
            for later in done + 1..rest.len() {
                leans[later][done] = rest[later].dot(&axis) / heights[done];
                rest[later].add(-leans[later][done], &axis);
            }
        }
        Self { heights, leans }
    }

    /// One run of the reduction; tells whether it changed anything.
    fn improve(&mut self, lattice: &mut Lattice) -> bool {
        let steps = &mut lattice.steps;
        let count = steps.len();
        steps.push(lattice.origin);
        let (mut index, mut changed) = (1, false);
        while index <= count {
            for earlier in (0..index).rev() {
                // A little over a half, so that rounding cannot make a tie go to and fro.
                if self.leans[index][earlier].abs() > 0.51 {
                    let times = self.leans[index][earlier].round();
                    let (done, rest) = steps.split_at_mut(index);
                    rest[0].add_exactly(-times, &done[earlier]);
                    let (done, rest) = self.leans.split_at_mut(index);
                    for (mine, theirs) in rest[0].iter_mut().zip(&done[earlier][..earlier]) {
                        *mine -= times * theirs;
                    }
                    rest[0][earlier] -= times;
                    changed = true;
                }
            }
            if index < count && self.exchange(index) {
                steps.swap(index - 1, index);
                index = (index - 1).max(1);
                changed = true;
            } else {
                index += 1;
            }
        }
        lattice.origin = steps.remove(count);
        changed
    }

    /// Moves step `high` before its neighbour, if that makes the earlier axis clearly shorter.
    fn exchange(&mut self, high: usize) -> bool {
        let low = high - 1;
        let lean = self.leans[high][low];
        let height = self.heights[high] + lean * lean * self.heights[low];
        if height >= 0.9 * self.heights[low] {
            return false;
        }
        let new_lean = lean * self.heights[low] / height;
        self.heights[high] *= self.heights[low] / height;
        self.heights[low] = height;
        self.leans.swap(low, high);
        self.leans[high][low] = new_lean;
        for leans in &mut self.leans[high + 1..] {
            let along_high = leans[high];
            leans[high] = leans[low] - lean * along_high;
            leans[low] = along_high + new_lean * leans[high];
        }
        true
    }
}
