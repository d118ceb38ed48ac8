//! Meets in the middle, with one table for both halves of a program.
//!
//! The first half leaves two exponents (a, b). The second half only adds, subtracts and doubles, so
//! it makes ua + vb, with a u and a v that do not depend on a and b. Which (u, v) can it have?
//!
//! A step is a 2 × 2 matrix, and the last step is the row (1, ±1). So the second half is that row
//! times some steps, and its transpose is the column (1, ±1) taken through their transposes. But
//! the transposes of the steps of [`Pair`] are those steps again, up to signs. So j + 1 steps can
//! have just those (|u|, |v|) that j steps reach as a pair: the transposition principle. Hence
//!
//! ```text
//! i + j + 1 steps make P  <=>  P = |ua ± vb|, where i steps reach (a, b) and j steps reach (u, v)
//! ```
//!
//! For instance 31 = 4 × 8 - 1 × 1. Three steps reach (8, 1) and two reach (4, 1), so six make 31.
//!
//! We take i = j, or i = j + 1 with the odd step in the middle, so that the table of pairs need go
//! no further than j. A program read backwards makes the same P, so the pair that holds the largest
//! number may be taken to be the first half's. That number is then at least √P / 2, as few are.
//!
//! With many cases it pays to multiply out all the pairs once, and note every P that comes: a sweep.

use std::cmp::Reverse;

use crate::ball::Ball;
use crate::equation::Equation;
use crate::pair::Pair;

/// What an equation costs to try, in products of a sweep.
const EQUATION_PRICE: u64 = 8;

#[derive(Default)]
pub struct Search {
    ball: Ball,
    /// By the number of steps less one.
    rounds: Vec<Round>,
}

impl Search {
    /// Iterative deepening, from the steps that doubling alone would need.
    pub fn fewest_steps(&mut self, power: u32) -> u32 {
        // For 31 that is 5, and only a power of two can be made by doubling alone.
        let mut steps = power.next_power_of_two().trailing_zeros();
        while !power.is_power_of_two() && !self.suffice(steps as usize, power) {
            steps += 1;
        }
        steps
    }

    /// Whether `steps` make the power, given that fewer do not.
    fn suffice(&mut self, steps: usize, power: u32) -> bool {
        while self.rounds.len() < steps {
            self.rounds.push(Round::new(self.rounds.len() + 1));
        }
        let round = &mut self.rounds[steps - 1];
        self.ball.grow_to(round.radius);
        // The rule of ski rental: buy once the rent has come to the price.
        if round.swept.is_empty() && round.spent > round.sweep_price(&self.ball) {
            round.sweep(&self.ball);
        }
        match round.swept.get(power as usize) {
            Some(&made) => made,
            None => round.solve(&self.ball, power),
        }
    }
}

/// What is known of the programs of one length. All the cases of an input share it.
struct Round {
    steps: usize,
    /// The j above.
    radius: usize,
    /// Those that reach `floor`, the one that reaches furthest first.
    equations: Vec<Equation>,
    floor: u64,
    /// The cost of the equations tried so far.
    spent: u64,
    /// For every P, whether these steps make it. Empty until that would have been cheaper.
    swept: Vec<bool>,
}

impl Round {
    fn new(steps: usize) -> Self {
        Self {
            steps,
            radius: (steps - 1) / 2,
            equations: Vec::new(),
            floor: u64::MAX,
            spent: 0,
            swept: Vec::new(),
        }
    }

    /// Tries each first half that is large enough, and looks up the second halves that would fit.
    fn solve(&mut self, ball: &Ball, power: u32) -> bool {
        if self.floor > power.into() {
            // A little further than needed, so that falling powers do not each cost a pass.
            self.lower_floor(ball, u64::from(power - power / 8));
        }
        let large = |equation: &&Equation| equation.reach() >= power.into();
        for equation in self.equations.iter().take_while(large) {
            self.spent += EQUATION_PRICE;
            if equation.any_solution(power, |second_half| ball.holds(second_half, self.radius)) {
                return true;
            }
        }
        false
    }

    /// Adds the equations that reach `floor`. Only the outermost layer gives any: with a pair that
    /// is nearer, fewer steps would make the power.
    fn lower_floor(&mut self, ball: &Ball, floor: u64) {
        let (known, lacking) = (self.equations.len(), floor..self.floor);
        let (equations, is_odd) = (&mut self.equations, self.steps % 2 == 1);
        for &outer in &ball.layers[self.radius] {
            // It holds the largest number, so this bounds the second half's u and v.
            let bound = outer.high;
            let mut add = |pair: Pair| {
                let reach = u64::from(pair.high + pair.low) * u64::from(bound);
                if lacking.contains(&reach) {
                    equations.push(Equation::new(pair, bound));
                }
            };
            // An even number of steps has one in the middle, which we give to the first half.
            if is_odd {
                add(outer);
            } else {
                outer.for_each_next(add);
            }
        }
        self.equations[known..].sort_unstable_by_key(|equation| Reverse(equation.reach()));
        self.floor = floor;
    }

    /// Each pair meets each other both ways round. A step in the middle triples the first halves.
    fn sweep_price(&self, ball: &Ball) -> u64 {
        let pairs = ball.layers[self.radius].len() as u64;
        pairs * pairs * if self.steps % 2 == 1 { 2 } else { 6 }
    }

    /// Multiplies every first half by every second half.
    fn sweep(&mut self, ball: &Ball) {
        // No step does more than double, so this holds all that can be made.
        self.swept = vec![false; (1 << self.steps) + 1];
        let outermost = &ball.layers[self.radius];
        let mut first_halves = outermost.clone();
        if self.steps % 2 == 0 {
            first_halves.clear();
            for outer in outermost {
                outer.for_each_next(|next| first_halves.push(next));
            }
            // With a pair of the ball, fewer steps would do.
            first_halves.retain(|&pair| !ball.holds(pair, self.radius));
        }
        for first in first_halves {
            for second in outermost {
                for (u, v) in [(second.high, second.low), (second.low, second.high)] {
                    let (ua, vb) = (u * first.high, v * first.low);
                    self.swept[(ua + vb) as usize] = true;
                    self.swept[ua.abs_diff(vb) as usize] = true;
                }
            }
        }
    }
}
