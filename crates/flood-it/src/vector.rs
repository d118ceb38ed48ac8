//! 256 lanes in one register, for the two innermost loops.
//!
//! At `opt-level=3` the compiler makes one instruction of the four words of [`Lanes`] by itself.
//! Judges build at level 2, where it does not, and a search then takes nearly twice as long.

use std::ops::{BitAnd, BitOr};

use search_core::front::Lanes;

/// A form in which to work on lanes. They are stored as [`Lanes`], which is also the plain form.
pub trait Vector: Copy + BitOr<Output = Self> + BitAnd<Output = Self> {
    fn load(lanes: &Lanes) -> Self;
    fn store(self, lanes: &mut Lanes);
    fn is_full(self) -> bool;
}

impl Vector for Lanes {
    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        *lanes
    }

    #[inline(always)]
    fn store(self, lanes: &mut Lanes) {
        *lanes = self;
    }

    #[inline(always)]
    fn is_full(self) -> bool {
        self == Self::FULL
    }
}

#[cfg(target_arch = "x86_64")]
pub use self::avx2::Avx2;

/// SAFETY, for every block here: `Avx2` is named only behind `cpu::has_avx2`, and the four words
/// of `Lanes` are the 32 bytes of a register.
#[cfg(target_arch = "x86_64")]
#[allow(clippy::undocumented_unsafe_blocks, clippy::wildcard_imports)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{BitAnd, BitOr, Lanes, Vector};

    #[derive(Clone, Copy)]
    pub struct Avx2(__m256i);

    impl Vector for Avx2 {
        #[inline(always)]
        fn load(lanes: &Lanes) -> Self {
            Self(unsafe { _mm256_loadu_si256(lanes.words().as_ptr().cast()) })
        }

        #[inline(always)]
        fn store(self, lanes: &mut Lanes) {
            unsafe { _mm256_storeu_si256(lanes.words_mut().as_mut_ptr().cast(), self.0) }
        }

        #[inline(always)]
        fn is_full(self) -> bool {
            unsafe { _mm256_testc_si256(self.0, _mm256_set1_epi8(-1)) == 1 }
        }
    }

    impl BitOr for Avx2 {
        type Output = Self;

        #[inline(always)]
        fn bitor(self, other: Self) -> Self {
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }
    }

    impl BitAnd for Avx2 {
        type Output = Self;

        #[inline(always)]
        fn bitand(self, other: Self) -> Self {
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }
    }
}
