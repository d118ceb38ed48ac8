//! A set of small numbers held in a fixed number of machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A set of the numbers below `64 * WORDS`: number `i` is bit `i % 64` of word `i / 64`.
///
/// Every operation is a short loop over the words, which the compiler turns into vector code.
///
/// ```
/// use search_core::bit_set::BitSet;
///
/// let primes: BitSet<2> = [2, 3, 5, 101].into_iter().collect();
/// let small: BitSet<2> = (0..4).collect();
/// assert_eq!((primes - small).iter().collect::<Vec<_>>(), [5, 101]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    /// One more than the greatest number that fits.
    pub const CAPACITY: usize = 64 * WORDS;
    /// The set of no numbers.
    pub const EMPTY: Self = Self([0; WORDS]);
    /// The set of all numbers that fit.
    pub const FULL: Self = Self([!0; WORDS]);

    /// The set of one number.
    ///
    /// # Panics
    /// If it is not below [`Self::CAPACITY`].
    pub const fn single(number: usize) -> Self {
        let mut words = [0; WORDS];
        words[number / 64] = 1 << (number % 64);
        Self(words)
    }

    /// The words, lowest numbers first.
    #[inline(always)]
    pub fn words(&self) -> &[u64; WORDS] {
        &self.0
    }

    /// The words, to be changed in place.
    #[inline(always)]
    pub fn words_mut(&mut self) -> &mut [u64; WORDS] {
        &mut self.0
    }

    /// Adds a number.
    ///
    /// # Panics
    /// If it is not below [`Self::CAPACITY`].
    #[inline(always)]
    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    /// Whether a number is in the set.
    ///
    /// # Panics
    /// If it is not below [`Self::CAPACITY`].
    #[inline(always)]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// How many numbers the set holds.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds no number.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The numbers in rising order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *self.0.get(at + 1)?;
                at += 1;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(64 * at + bit)
        })
    }

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for at in 0..WORDS {
            self.0[at] = operation(self.0[at], other.0[at]);
        }
        self
    }
}

impl<const WORDS: usize> std::iter::FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        for number in numbers {
            set.insert(number);
        }
        set
    }
}

impl<const WORDS: usize> BitOr for BitSet<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> BitAnd for BitSet<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> Sub for BitSet<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> BitOrAssign for BitSet<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAndAssign for BitSet<WORDS> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::BitSet;

    fn agrees_with_a_tree_set<const WORDS: usize>() {
        let mut rng = fastrand::Rng::with_seed(WORDS as u64);
        let everything: BTreeSet<usize> = (0..BitSet::<WORDS>::CAPACITY).collect();
        let check = |set: BitSet<WORDS>, model: &BTreeSet<usize>| {
            assert!(set.iter().eq(model.iter().copied()));
            assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
            for number in &everything {
                assert_eq!(set.contains(*number), model.contains(number));
            }
        };
        check(BitSet::EMPTY, &BTreeSet::new());
        check(BitSet::FULL, &everything);
        for &number in &everything {
            check(BitSet::single(number), &BTreeSet::from([number]));
        }
        for _ in 0..100 {
            let [left, right]: [BTreeSet<usize>; 2] = std::array::from_fn(|_| {
                let draws = [0, 1, 3, 40, 400][rng.usize(..5)];
                (0..draws).map(|_| rng.usize(..everything.len())).collect()
            });
            let [a, b] = [&left, &right].map(|model| model.iter().copied().collect());
            check(a, &left);
            check(a | b, &(&left | &right));
            check(a & b, &(&left & &right));
            check(a - b, &(&left - &right));
            let (mut union, mut common) = (a, a);
            union |= b;
            common &= b;
            assert_eq!((union, common), (a | b, a & b));
        }
    }

    #[test]
    fn every_operation_agrees_with_a_tree_set() {
        agrees_with_a_tree_set::<1>();
        agrees_with_a_tree_set::<3>();
        agrees_with_a_tree_set::<4>();
    }
}
