//! Random numbers that do not depend on the width of `usize`.
//!
//! fastrand draws a `usize` from 32 bits where pointers have 32, so a seed would give another input
//! in a browser than in a terminal. This wrapper draws every index from 64 bits, as fastrand does
//! on a 64-bit target, and hands all else on to it.

use std::ops::{Deref, DerefMut, RangeBounds};

/// `fastrand::Rng`, with the streams that it has on a 64-bit target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(fastrand::Rng);

impl Rng {
    /// The same seed gives the same numbers.
    pub const fn with_seed(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Another generator, seeded from this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self(self.0.fork())
    }

    /// A number in `range`, which needs an upper end to be the same on every target.
    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let wide = |&end: &usize| end as u64;
        let ends = (range.start_bound().map(wide), range.end_bound().map(wide));
        self.0.u64(ends) as usize
    }

    /// A number in `range`, which needs both ends to be the same on every target.
    pub fn isize(&mut self, range: impl RangeBounds<isize>) -> isize {
        let wide = |&end: &isize| end as i64;
        let ends = (range.start_bound().map(wide), range.end_bound().map(wide));
        self.0.i64(ends) as isize
    }

    /// One of `items`, unless there is none.
    pub fn choice<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator,
        I::IntoIter: ExactSizeIterator,
    {
        let mut items = items.into_iter();
        let last = items.len().checked_sub(1)?;
        items.nth(self.usize(..=last))
    }

    /// Up to `amount` of `items`, by reservoir sampling.
    pub fn choose_multiple<I: IntoIterator>(&mut self, items: I, amount: usize) -> Vec<I::Item> {
        let mut chosen = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            if index < amount {
                chosen.push(item);
            } else if let Some(replaced) = chosen.get_mut(self.usize(..=index)) {
                *replaced = item;
            }
        }
        chosen
    }

    /// Puts `items` in a random order, by Fisher and Yates's method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.usize(..=last)));
    }

    /// One of a to z.
    pub fn lowercase(&mut self) -> char {
        self.character(b'a'..=b'z')
    }

    /// One of A to Z.
    pub fn uppercase(&mut self) -> char {
        self.character(b'A'..=b'Z')
    }

    /// A letter of either case.
    pub fn alphabetic(&mut self) -> char {
        self.character((b'A'..=b'Z').chain(b'a'..=b'z'))
    }

    /// A letter of either case, or a digit.
    pub fn alphanumeric(&mut self) -> char {
        self.character((b'A'..=b'Z').chain(b'a'..=b'z').chain(b'0'..=b'9'))
    }

    fn character(&mut self, alphabet: impl Iterator<Item = u8>) -> char {
        let alphabet: Vec<u8> = alphabet.collect();
        alphabet[self.usize(..alphabet.len())].into()
    }
}

impl Deref for Rng {
    type Target = fastrand::Rng;

    fn deref(&self) -> &fastrand::Rng {
        &self.0
    }
}

impl DerefMut for Rng {
    fn deref_mut(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    /// Every kind of draw in turn, so that one that takes too much of the stream shows too.
    macro_rules! draws {
        ($rng:expr) => {{
            let mut rng = $rng;
            let mut items: Vec<usize> = (0..rng.usize(..9)).collect();
            rng.shuffle(&mut items);
            let numbers = (rng.usize(3..=70), rng.isize(-5..5), rng.fork().usize(..9));
            let chosen = (rng.choice(&items), rng.choose_multiple(&items, 3));
            let cased = (rng.lowercase(), rng.uppercase());
            let mixed = (rng.alphabetic(), rng.alphanumeric());
            format!("{:?}", (&items, numbers, chosen, cased, mixed, rng.u8(..)))
        }};
    }

    #[test]
    fn the_streams_are_those_of_fastrand_on_64_bits() {
        for seed in 0..200 {
            let ours = draws!(super::Rng::with_seed(seed));
            assert_eq!(ours, draws!(fastrand::Rng::with_seed(seed)));
        }
    }
}
