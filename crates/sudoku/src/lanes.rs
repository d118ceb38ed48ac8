//! Sixteen 16-bit numbers that are worked on together, one for each box.
//!
//! The lanes lie as the boxes do, in rows of four. A 9 × 9 grid leaves seven of them unused:
//!
//! ```text
//! 0  1  2  .
//! 4  5  6  .
//! 8  9 10  .
//! .  .  .  .
//! ```

/// What the solver asks of a vector. `N` is the number of boxes along a side, 3 or 4.
pub trait Lanes: Copy {
    /// Runs `work`, and all that is inlined into it, with the instructions that these lanes need.
    fn run<T>(work: impl FnOnce() -> T) -> T;
    fn load(lanes: &[u16; 16]) -> Self;
    fn store(self) -> [u16; 16];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits that `other` does not have.
    fn without(self, other: Self) -> Self;
    /// Wraps round, as `minus` does.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times_16(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// All ones in the lanes that are 0, and 0 in the others.
    fn where_zero(self) -> Self;
    fn is_zero(self) -> bool;
    /// The first lane that has the least value.
    fn least_lane(self) -> usize;
    /// Gives each box the value of the box to its right, the last one that of the first.
    fn rotate_band<const N: usize>(self) -> Self;
    /// Likewise with the box below.
    fn rotate_stack<const N: usize>(self) -> Self;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::load(&[value; 16])
    }

    /// All ones in the lanes that have at most `count` bits set, and 0 in the others.
    #[inline(always)]
    fn at_most(mut self, count: usize) -> Self {
        for _ in 0..count {
            // `x & (x - 1)` clears the lowest bit: 0b1010 gives 0b1000, and that gives 0.
            self = self.and(self.minus(Self::splat(1)));
        }
        self.where_zero()
    }
}

/// The lanes as an array, for any processor.
#[derive(Clone, Copy)]
pub struct Plain([u16; 16]);

impl Plain {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..16 {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Fills each lane in use from the lane that `source` gives for its row and column.
    #[inline(always)]
    fn gather<const N: usize>(self, source: impl Fn(usize, usize) -> usize) -> Self {
        let mut lanes = self.0;
        for row in 0..N {
            for column in 0..N {
                lanes[4 * row + column] = self.0[source(row, column)];
            }
        }
        Self(lanes)
    }
}

impl Lanes for Plain {
    #[inline(always)]
    fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    #[inline(always)]
    fn load(lanes: &[u16; 16]) -> Self {
        Self(*lanes)
    }
    #[inline(always)]
    fn store(self) -> [u16; 16] {
        self.0
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_sub)
    }
    #[inline(always)]
    fn times_16(self) -> Self {
        self.zip(self, |a, _| a << 4)
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }
    #[inline(always)]
    fn where_zero(self) -> Self {
        self.zip(self, |a, _| if a == 0 { u16::MAX } else { 0 })
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 16]
    }
    #[inline(always)]
    fn least_lane(self) -> usize {
        (0..16).min_by_key(|&lane| self.0[lane]).unwrap_or(0)
    }
    #[inline(always)]
    fn rotate_band<const N: usize>(self) -> Self {
        self.gather::<N>(|row, column| 4 * row + (column + 1) % N)
    }
    #[inline(always)]
    fn rotate_stack<const N: usize>(self) -> Self {
        self.gather::<N>(|row, column| 4 * ((row + 1) % N) + column)
    }
}
