//! A machine word as a set of small numbers.

/// The positions of the set bits, lowest first.
///
/// ```
/// assert!(search_core::bits::ones(0b10110_u32).eq([1, 2, 4]));
/// ```
#[inline(always)]
pub fn ones(word: impl Into<u64>) -> Ones {
    Ones(word.into())
}

/// See [`ones`].
#[derive(Clone)]
pub struct Ones(u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ones_are_the_bits_that_test_true() {
        let mut rng = fastrand::Rng::with_seed(1);
        for word in (0..200).map(|_| rng.u64(..)).chain([0, u64::MAX]) {
            assert!(super::ones(word).eq((0..64).filter(|bit| word >> bit & 1 == 1)));
        }
    }
}
