//! The small solutions of ua + vb = P, for a pair (a, b) and any P.
//!
//! With a = 7, b = 3 and P = 31: 3v must be 31 modulo 7, and the inverse of 3 is 5, so v is
//! 31 × 5 = 1 modulo 7. That gives (u, v) = (4, 1), and then (7, -6), (1, 8) and so on.

use crate::pair::Pair;

pub struct Equation {
    /// The pair, divided by `gcd`.
    a: u32,
    b: u32,
    gcd: u32,
    /// Of `b`, modulo `a`.
    inverse: u32,
    /// The most that |u| and |v| may be.
    bound: u32,
}

impl Equation {
    /// By the extended Euclidean algorithm: each remainder is its factor times b, modulo a.
    pub fn new(pair: Pair, bound: u32) -> Self {
        let (mut remainders, mut factors) = ((pair.high, pair.low), (0, 1));
        while remainders.1 != 0 {
            let quotient = (remainders.0 / remainders.1) as i32;
            remainders = (remainders.1, remainders.0 % remainders.1);
            factors = (factors.1, factors.0 - quotient * factors.1);
        }
        let gcd = remainders.0;
        let (a, b) = (pair.high / gcd, pair.low / gcd);
        Self {
            a,
            b,
            gcd,
            inverse: factors.0.rem_euclid(a as i32) as u32,
            bound,
        }
    }

    /// The greatest P that has a solution.
    #[inline]
    pub fn reach(&self) -> u64 {
        u64::from((self.a + self.b) * self.gcd) * u64::from(self.bound)
    }

    /// Whether `accept` takes (|u|, |v|) for some solution.
    #[inline]
    pub fn any_solution(&self, power: u32, mut accept: impl FnMut(Pair) -> bool) -> bool {
        // The classic solver's cut: the gcd divides every ua + vb.
        if power % self.gcd != 0 {
            return false;
        }
        let (a, b) = (i64::from(self.a), i64::from(self.b));
        let (power, bound) = (i64::from(power / self.gcd), i64::from(self.bound));
        // From the least v that is not below -bound.
        let mut v = (power * i64::from(self.inverse) + bound) % a - bound;
        let mut u = (power - v * b) / a;
        // From one solution to the next, a more of v make up for b fewer of u.
        while v <= bound {
            if u.abs() <= bound
                && accept(Pair::new(u.unsigned_abs() as u32, v.unsigned_abs() as u32))
            {
                return true;
            }
            (u, v) = (u - b, v + a);
        }
        false
    }
}
