//! With the carries known: a depth-first search over the free letters, one *rung* at a time.
//!
//! A rung is a step that changes no carry, and is the last to move certain letters. If A + A = B
//! and A + B = C, one step adds 1 to A, 2 to B and 3 to C, and after it all three are final. The
//! search chooses a multiple t of each step in turn, and has two cuts:
//!
//! - **Free digits.** Each letter that becomes final must land on a digit that no other has. From
//!   A = B = C = 0 in base 10 with the 4 taken, t = 0 clashes, 2 puts B on the 4, and 4 is too far.
//! - **The sphere.** The letters that are not final yet must still be able to come near enough to
//!   the middle. This is the cut of `carries` again, and it sees a dead end some rungs ahead.
//!
//! `rungs` makes the rungs, and `orders` chooses the order in which they come.

use search_core::bits::ones;

use crate::digits::{holds, slide, Digits, Outcome, Values, Wanted};
use crate::frame::Frame;
use crate::lattice::digit_squares;
use crate::puzzle::MAX_BASE;
use crate::rungs::{Order, Random, Rung};
use crate::vector::Vector;

/// The search from one choice of carries.
pub struct Ladder<'a> {
    rungs: &'a [Rung],
    frame: Frame,
    base: usize,
    wanted: Wanted<'a>,
    /// The multiple of each step that is decided, in the frame's order, and 1 for the origin.
    times: [f64; MAX_BASE + 1],
    budget: u64,
}

/// A point on the way up.
#[derive(Clone, Copy)]
pub struct Node {
    values: Values,
    /// The digits that no final letter has.
    free: Digits,
    /// What is left of the squared radius.
    spare: f64,
}

/// The multiples of a step that are worth trying: `first + t` for each t in `set`.
struct Choices {
    first: i32,
    set: u32,
    /// Where the node lies along the step's axis.
    along: f64,
}

impl<'a> Ladder<'a> {
    /// The search and its root. `None` if the letters that the carries settle already clash.
    pub fn new(
        order: &'a Order,
        start: &Values,
        wanted: Wanted<'a>,
        budget: u64,
    ) -> Option<(Self, Node)> {
        let (rungs, base) = (&order.rungs, order.base);
        let free = take_digits(&rungs[0], start, (1 << base) - 1)?;
        let frame = Frame::of(&order.steps, &Vector::of_letters(start, base));
        let spare = frame.spare(frame.bound(digit_squares(base)));
        let ladder = Self {
            rungs,
            frame,
            base,
            wanted,
            times: [1.0; MAX_BASE + 1],
            budget,
        };
        Some((
            ladder,
            Node {
                values: *start,
                free,
                spare,
            },
        ))
    }

    /// Tries each multiple of the step at `height`, and the rungs above it.
    pub fn search(&mut self, height: usize, node: &Node) -> Outcome {
        if height == self.rungs.len() {
            return Outcome::at(&node.values, self.wanted);
        }
        let choices = match self.choices(height, node) {
            Some(choices) if self.budget > 0 => choices,
            _ => return Outcome::OutOfBudget,
        };
        self.budget -= 1;
        for t in ones(choices.set) {
            if let Some(child) = self.child(height, node, &choices, t) {
                match self.search(height + 1, &child) {
                    Outcome::Impossible => {}
                    outcome => return outcome,
                }
            }
        }
        Outcome::Impossible
    }

    /// Knuth's estimate of a tree's size: follow one random path, and take every other to be like
    /// it. A node with 5 choices, of which the one drawn has 3 dead ends, makes 1 + 5 × (1 + 3).
    pub fn dive(&mut self, height: usize, node: &Node, random: &mut Random) -> f64 {
        if height == self.rungs.len() {
            return 0.0;
        }
        self.choices(height, node).map_or(f64::INFINITY, |choices| {
            let count = choices.set.count_ones();
            let drawn = ones(choices.set).nth(random.below(count) as usize);
            let child = drawn.and_then(|t| self.child(height, node, &choices, t));
            1.0 + f64::from(count)
                * child.map_or(0.0, |child| self.dive(height + 1, &child, random))
        })
    }

    /// `None` if the multiples are too large for an `i32`, which leaves this start to `domains`.
    #[inline(always)]
    fn choices(&self, height: usize, node: &Node) -> Option<Choices> {
        let (rung, axis) = (&self.rungs[height], self.rungs.len() - 1 - height);
        // Count from the first multiple that brings one of the letters among the digits.
        let (value, stride) = (node.values[rung.settled[0]], rung.step[rung.settled[0]]);
        let inside = if stride > 0 {
            value
        } else {
            self.base as i32 - 1 - value
        };
        let first = match stride.saturating_abs() {
            1 => -inside,
            stride => -inside.div_euclid(stride),
        };
        if first.abs() + 32 > rung.safe {
            return None;
        }
        // The sphere: the multiples that keep the point within `room` of the centre on this axis.
        let decided = self.frame.coefficients[axis + 1..]
            .iter()
            .zip(&self.times[axis + 1..]);
        let along: f64 = decided
            .map(|(coefficients, times)| coefficients[axis] * times)
            .sum();
        let room = (node.spare.max(0.0) / self.frame.squares[axis]).sqrt();
        let middle = -along - f64::from(first);
        let mut set = u32::MAX;
        if node.spare.is_finite() {
            set = up_to(middle + room) & !up_to(middle - room);
        }
        // Free digits, for all the multiples at once.
        for &letter in &rung.settled {
            if set == 0 {
                break;
            }
            let stride = rung.step[letter];
            set = landings(set, node.values[letter] + first * stride, stride, node.free);
        }
        Some(Choices { first, set, along })
    }

    /// `None` if two letters of the rung land on the same digit.
    #[inline(always)]
    fn child(&mut self, height: usize, node: &Node, choices: &Choices, t: usize) -> Option<Node> {
        let (rung, axis) = (&self.rungs[height], self.rungs.len() - 1 - height);
        let times = choices.first + t as i32;
        let mut values = node.values;
        for (value, stride) in values.iter_mut().zip(&rung.step) {
            *value += times * stride;
        }
        let free = take_digits(rung, &values, node.free)?;
        self.times[axis] = f64::from(times);
        let spent = (choices.along + f64::from(times)).powi(2) * self.frame.squares[axis];
        Some(Node {
            values,
            free,
            spare: node.spare - spent,
        })
    }
}

/// Takes the digits of the rung's letters out of `free`; `None` if one is not there.
fn take_digits(rung: &Rung, values: &Values, mut free: Digits) -> Option<Digits> {
    for &letter in &rung.settled {
        if !holds(free, values[letter]) {
            return None;
        }
        free ^= 1 << values[letter];
    }
    Some(free)
}

/// The set of the whole numbers from 0 to `limit`, as far as 31.
fn up_to(limit: f64) -> u32 {
    ((1_u64 << (limit + 1.0).clamp(0.0, 32.0) as u32) - 1) as u32
}

/// Those t in `set` for which `value + t × stride` is a free digit.
fn landings(set: u32, value: i32, stride: i32, free: Digits) -> u32 {
    match stride {
        // The commonest strides are a shift of the free digits, forwards or backwards.
        1 => set & slide(free, value),
        -1 => set & slide(free.reverse_bits(), 31 - value),
        _ => ones(set)
            .map(|t| u32::from(holds(free, value + t as i32 * stride)) << t)
            .sum(),
    }
}
