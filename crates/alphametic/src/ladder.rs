//! With the carries known: the free letters, one rung at a time.
//!
//! The steps that change no carry are recombined so that each is the last to move certain letters.
//! If A + A = B and A + B = C, one step adds 1 to A, 2 to B and 3 to C, and after it all three are
//! final. A multiple of the step is tried only if it puts each of them on a digit that is still
//! free.

#![allow(clippy::float_cmp)] // The floats that are compared here are whole numbers, held exactly.

use search_core::bits::ones;

use crate::lattice::{isolate, Vector};
use crate::puzzle::Column;
use crate::search::{Outcome, Values, Wanted};

/// One step, and what is final once its multiple is chosen.
struct Rung {
    step: Values,
    /// The largest multiple of the step that is safe: 26 of those still add up within an `i32`.
    safe: i32,
    /// The letters that no later step moves, the slowest first.
    settled: Vec<usize>,
}

impl Rung {
    /// Takes the settled letters' digits out of `free`; `None` if there is a clash.
    fn admit(&self, values: &Values, mut free: u32) -> Option<u32> {
        for &letter in &self.settled {
            if !holds(free, values[letter]) {
                return None;
            }
            free ^= 1 << values[letter];
        }
        Some(free)
    }
}

fn holds(digits: u32, value: i32) -> bool {
    (value as u32) < 32 && (digits >> value) & 1 == 1
}

/// The best order of rungs found so far. The first has no step: it is what the carries settle.
pub struct Ladder<'a> {
    steps: &'a [Vector],
    base: usize,
    /// The letters that occur in the sum.
    present: u32,
    wanted: Wanted<'a>,
    rungs: Vec<Rung>,
    seed: u32,
}

impl<'a> Ladder<'a> {
    pub fn new(steps: &'a [Vector], columns: &[Column], wanted: Wanted<'a>) -> Self {
        let letters = columns.iter().flat_map(|column| column.letters());
        let present = letters.fold(0, |set, letter| set | 1 << letter);
        let mut ladder = Self {
            steps,
            base: columns.len(),
            present,
            wanted,
            rungs: Vec::new(),
            seed: 1,
        };
        ladder.rungs = ladder.plan();
        ladder
    }

    /// The letters that the carries settle by themselves.
    pub fn settled(&self) -> &[usize] {
        &self.rungs[0].settled
    }

    /// Plans some more orders and keeps the most promising.
    pub fn replan(&mut self, tries: u64) {
        for _ in 0..tries.min(200) {
            let rungs = self.plan();
            if self.expected_nodes(&rungs) < self.expected_nodes(&self.rungs) {
                self.rungs = rungs;
            }
        }
    }

    /// Each rung goes to a letter that settles many others with it, give or take a little chance.
    fn plan(&mut self) -> Vec<Rung> {
        let (mut steps, mut step) = (self.steps.to_vec(), [0_i32; 32]);
        let mut open: Vec<usize> = (0..self.base).collect();
        let mut rungs = Vec::new();
        loop {
            let (mut settled, moving): (Vec<usize>, _) = open
                .iter()
                .partition(|&&letter| steps.iter().all(|step| step.0[letter] == 0.0));
            settled.sort_by_key(|&letter| step[letter].unsigned_abs());
            open = moving;
            let safe = (1 << 26)
                / step
                    .iter()
                    .fold(1, |most, pace| pace.saturating_abs().max(most));
            rungs.push(Rung {
                step,
                safe,
                settled,
            });
            let next = open
                .iter()
                .max_by_key(|&&letter| self.merit(letter, &open, &steps));
            match next.and_then(|&letter| isolate(&mut steps, &Vector::unit(letter))) {
                Some(isolated) => step = isolated.letters(1),
                None => return rungs,
            }
        }
    }

    fn merit(&mut self, letter: usize, open: &[usize], steps: &[Vector]) -> u32 {
        let lead = steps.iter().find(|step| step.0[letter] != 0.0);
        let Some(lead) = lead.filter(|_| holds(self.present, letter as i32)) else {
            return 0;
        };
        let follows = |other: usize| {
            steps
                .iter()
                .all(|step| step.0[letter] * lead.0[other] == step.0[other] * lead.0[letter])
        };
        self.seed = self
            .seed
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        200 * open.iter().filter(|&&other| follows(other)).count() as u32 + (self.seed >> 24)
    }

    /// A guess that takes each settled letter to land on a random digit, or now and then on none.
    fn expected_nodes(&self, rungs: &[Rung]) -> f64 {
        let (mut nodes, mut width, mut free) = (0.0, 1.0, self.base as f64);
        for rung in rungs {
            let pace = rung.settled.first().map_or(1, |&lead| rung.step[lead]);
            width *= self.base as f64 / f64::from(pace).abs().max(1.0);
            for _ in &rung.settled {
                width *= 0.8 * free / self.base as f64;
                free -= 1.0;
            }
            nodes += width;
        }
        nodes
    }

    /// Searches all that the steps reach from `start`, in at most `budget` nodes.
    pub fn climb(&self, start: &Values, mut budget: u64) -> Outcome {
        match self.rungs[0].admit(start, (1 << self.base) - 1) {
            Some(free) => self.climb_from(1, start, free, &mut budget),
            None => Outcome::Impossible,
        }
    }

    fn climb_from(&self, height: usize, values: &Values, free: u32, budget: &mut u64) -> Outcome {
        let Some(rung) = self.rungs.get(height) else {
            return Outcome::judge(values, self.wanted);
        };
        // Count from the first multiple that brings the slowest letter among the digits.
        let (lead, pace) = (values[rung.settled[0]], rung.step[rung.settled[0]]);
        let behind = if pace > 0 {
            lead
        } else {
            self.base as i32 - 1 - lead
        };
        let first = -behind.div_euclid(pace.saturating_abs());
        if *budget == 0 || first.abs() + 32 > rung.safe {
            return Outcome::OutOfBudget;
        }
        *budget -= 1;
        let mut multiples = u32::MAX;
        for &letter in &rung.settled {
            let pace = rung.step[letter];
            multiples = landings(multiples, values[letter] + first * pace, pace, free);
            if multiples == 0 {
                return Outcome::Impossible;
            }
        }
        for multiple in ones(multiples) {
            let times = first + multiple as i32;
            let values = std::array::from_fn(|letter| values[letter] + times * rung.step[letter]);
            if let Some(free) = rung.admit(&values, free) {
                match self.climb_from(height + 1, &values, free, budget) {
                    Outcome::Impossible => {}
                    outcome => return outcome,
                }
            }
        }
        Outcome::Impossible
    }
}

/// Those of the `multiples` t for which `value + t × pace` is a free digit.
fn landings(multiples: u32, value: i32, pace: i32, free: u32) -> u32 {
    match pace {
        1 => multiples & slide(free, value),
        -1 => multiples & slide(free.reverse_bits(), 31 - value),
        _ => ones(multiples)
            .map(|times| u32::from(holds(free, value + times as i32 * pace)) << times)
            .sum(),
    }
}

/// The set of `digit - amount` for each of the digits, as far as that is in 0..32.
pub fn slide(digits: u32, amount: i32) -> u32 {
    (u64::from(digits) << 32)
        .checked_shr((amount + 32) as u32)
        .unwrap_or(0) as u32
}
