//! The rules as the statement gives them, on the exponents.

use search_core::study::Tokens;

use crate::Puzzle;

pub fn read(input: &mut Tokens) -> Puzzle {
    let power = input.number();
    Puzzle { power }
}

/// What the two variables hold, the larger first: which holds which makes no difference.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exponents {
    pub a: u64,
    pub b: u64,
}

/// An exponent that is made, and the one that stays beside it.
#[derive(Clone, Copy)]
pub struct Step {
    pub made: u64,
    pub kept: u64,
}

impl Exponents {
    pub const START: Self = Self { a: 1, b: 0 };

    /// To multiply powers adds their exponents, and to divide subtracts them.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        let Self { a, b } = self;
        let results = [a + a, a + b, b + b, a - b, 0];
        (0..2 * results.len()).map(move |index| Step {
            made: results[index / 2],
            kept: [a, b][index % 2],
        })
    }

    pub fn holds(self, exponent: u64) -> bool {
        self.a == exponent || self.b == exponent
    }

    /// No step does more than double the larger exponent.
    pub fn doublings_to(self, power: u64) -> usize {
        let reaches = |&steps: &usize| self.a << steps >= power;
        (0..32).find(reaches).unwrap_or(32)
    }

    /// Of both exponents, by Euclid's algorithm.
    pub fn gcd(self) -> u64 {
        let Self { mut a, mut b } = self;
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a.max(1)
    }
}

impl Step {
    pub fn result(self) -> Exponents {
        Exponents {
            a: self.made.max(self.kept),
            b: self.made.min(self.kept),
        }
    }

    /// A 0 or a copy: from either, a step makes nothing that it could not make without it.
    pub fn is_idle(self, before: Exponents) -> bool {
        self.made == 0 || before.holds(self.made)
    }
}
