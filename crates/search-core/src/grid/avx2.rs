//! A window in four AVX2 registers, about three times as fast as the plain one.
//!
//! SAFETY, for every block here: `Avx2` is named only behind `cpu::has_avx2`, and a tile and a
//! register are both 32 bytes that may hold anything.
#![allow(clippy::undocumented_unsafe_blocks, clippy::wildcard_imports)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::window::{Tile, Tiled, Window};

/// A register for each part of a plain window.
#[derive(Clone, Copy)]
pub struct Avx2([__m256i; 4]);

/// Applies an instruction to each register, or each pair of them.
macro_rules! each {
    ($instruction:expr, $($window:ident),+) => {
        unsafe {
            Avx2([
                $instruction($($window.0[0]),+),
                $instruction($($window.0[1]),+),
                $instruction($($window.0[2]),+),
                $instruction($($window.0[3]),+),
            ])
        }
    };
}

impl Window for Avx2 {
    #[inline(always)]
    fn up(self) -> Self {
        let [a, b, c, d] = self.0;
        let a = unsafe { _mm256_alignr_epi8::<4>(_mm256_permute2x128_si256::<0x81>(a, a), a) };
        Self([b, c, d, a])
    }

    #[inline(always)]
    fn down(self) -> Self {
        let [a, b, c, d] = self.0;
        let d = unsafe { _mm256_alignr_epi8::<12>(d, _mm256_permute2x128_si256::<0x08>(d, d)) };
        Self([d, a, b, c])
    }

    #[inline(always)]
    fn left(self) -> Self {
        each!(_mm256_srli_epi32::<1>, self)
    }

    #[inline(always)]
    fn right(self) -> Self {
        each!(_mm256_slli_epi32::<1>, self)
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each!(_mm256_or_si256, self, other)
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each!(_mm256_and_si256, self, other)
    }
}

impl Tiled for Avx2 {
    #[inline(always)]
    fn join(tiles: [Tile; 4]) -> Self {
        unsafe {
            let [a, b, c, d] = transmute::<[Tile; 4], [__m256i; 4]>(tiles);
            let even = halves(_mm256_unpacklo_epi16(a, b), _mm256_unpacklo_epi16(c, d));
            let odd = halves(_mm256_unpackhi_epi16(a, b), _mm256_unpackhi_epi16(c, d));
            Self([even[0], odd[0], even[1], odd[1]])
        }
    }

    #[inline(always)]
    fn split(self) -> [Tile; 4] {
        let low = Self([unsafe { _mm256_set1_epi32(0xffff) }; 4]);
        let (Self(left), Self(right)) = (self & low, each!(_mm256_srli_epi32::<16>, self));
        let (left, right) = (narrow(left), narrow(right));
        unsafe { transmute::<[__m256i; 4], [Tile; 4]>([left[0], right[0], left[1], right[1]]) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each!(_mm256_andnot_si256, other, self)
    }

    #[inline(always)]
    fn patches(self) -> u32 {
        let [a, b, c, d] = self.0;
        unsafe {
            let any = _mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d));
            !_mm256_movemask_epi8(_mm256_cmpeq_epi8(any, _mm256_setzero_si256())) as u32
        }
    }
}

/// The low halves of two registers, then their high halves.
#[inline(always)]
fn halves(a: __m256i, b: __m256i) -> [__m256i; 2] {
    let low = unsafe { _mm256_permute2x128_si256::<0x20>(a, b) };
    [low, unsafe { _mm256_permute2x128_si256::<0x31>(a, b) }]
}

/// The upper and the lower tile of a window that is only a tile wide.
#[inline(always)]
fn narrow([a, b, c, d]: [__m256i; 4]) -> [__m256i; 2] {
    unsafe { halves(_mm256_packus_epi32(a, b), _mm256_packus_epi32(c, d)) }
}
