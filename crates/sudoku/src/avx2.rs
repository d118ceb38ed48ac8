//! The lanes in one AVX2 register.
//!
//! SAFETY, for every block here: `Avx2` is named only behind `cpu::has_avx2`, and sixteen lanes
//! and a register are both 32 bytes that may hold anything.
#![allow(clippy::undocumented_unsafe_blocks, clippy::wildcard_imports)]

use std::arch::x86_64::*;
use std::mem::transmute;

use crate::lanes::Lanes;

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

/// Where each of four places takes its value from, two bits a place, the first place last.
const ROTATE_THREE: i32 = 0b11_00_10_01;
const ROTATE_FOUR: i32 = 0b00_11_10_01;

impl Lanes for Avx2 {
    #[inline(always)]
    fn run<T>(work: impl FnOnce() -> T) -> T {
        // Unlike `cpu::fastest`, this compiles no second copy, which could never run.
        #[target_feature(enable = "avx2,bmi1")]
        unsafe fn widely<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { widely(work) }
    }
    #[inline(always)]
    fn load(lanes: &[u16; 16]) -> Self {
        Self(unsafe { transmute::<[u16; 16], __m256i>(*lanes) })
    }
    #[inline(always)]
    fn store(self) -> [u16; 16] {
        unsafe { transmute::<__m256i, [u16; 16]>(self.0) }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }
    #[inline(always)]
    fn times_16(self) -> Self {
        Self(unsafe { _mm256_slli_epi16::<4>(self.0) })
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu16(self.0, other.0) })
    }
    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) })
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
    #[inline(always)]
    fn least_lane(self) -> usize {
        unsafe {
            let low = _mm256_castsi256_si128(self.0);
            let least = _mm_minpos_epu16(_mm_min_epu16(low, _mm256_extracti128_si256::<1>(self.0)));
            let equal = _mm256_cmpeq_epi16(self.0, _mm256_broadcastw_epi16(least));
            _mm256_movemask_epi8(equal).trailing_zeros() as usize / 2
        }
    }
    #[inline(always)]
    fn rotate_band<const N: usize>(self) -> Self {
        Self(unsafe {
            if N == 3 {
                _mm256_shufflehi_epi16::<ROTATE_THREE>(_mm256_shufflelo_epi16::<ROTATE_THREE>(
                    self.0,
                ))
            } else {
                _mm256_shufflehi_epi16::<ROTATE_FOUR>(_mm256_shufflelo_epi16::<ROTATE_FOUR>(self.0))
            }
        })
    }
    #[inline(always)]
    fn rotate_stack<const N: usize>(self) -> Self {
        Self(unsafe {
            if N == 3 {
                _mm256_permute4x64_epi64::<ROTATE_THREE>(self.0)
            } else {
                _mm256_permute4x64_epi64::<ROTATE_FOUR>(self.0)
            }
        })
    }
}
