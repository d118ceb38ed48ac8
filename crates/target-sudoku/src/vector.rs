//! A floating-point number for each digit, worked on four at a time.
//!
//! At `opt-level=3` the compiler finds these instructions by itself. Judges build at level 2, where
//! it does not, and a search then takes half as long again.

use std::ops::{Add, Div, Mul};

/// Nine digits, padded to fill vector registers.
pub const LANES: usize = 12;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Vector(pub [f32; LANES]);

impl Vector {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([value; LANES])
    }

    /// The sum of the lanes, in an order that suits registers of four.
    #[inline(always)]
    pub fn total(self) -> f32 {
        let mut turned = [self; 2];
        turned[0].0[..4].copy_from_slice(&self.0[4..8]);
        turned[1].0[..4].copy_from_slice(&self.0[8..]);
        let parts = (self + turned[0] + turned[1]).0;
        (parts[0] + parts[2]) + (parts[1] + parts[3])
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.with(Operation::Min, other)
    }

    /// Lane by lane, for any processor.
    #[cfg(any(test, not(target_arch = "x86_64")))]
    #[inline(always)]
    pub fn plainly_with(mut self, operation: Operation, other: Self) -> Self {
        for (a, &b) in self.0.iter_mut().zip(&other.0) {
            *a = match operation {
                Operation::Add => *a + b,
                Operation::Multiply => *a * b,
                Operation::Divide => *a / b,
                Operation::Min => a.min(b),
            };
        }
        self
    }

    #[cfg(not(target_arch = "x86_64"))]
    #[inline(always)]
    pub fn with(self, operation: Operation, other: Self) -> Self {
        self.plainly_with(operation, other)
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn with(mut self, operation: Operation, other: Self) -> Self {
        use std::arch::x86_64::{_mm_add_ps, _mm_div_ps, _mm_min_ps, _mm_mul_ps};
        use std::arch::x86_64::{_mm_loadu_ps, _mm_storeu_ps};
        for &at in &[0, 4, 8] {
            // SAFETY: every x86-64 has SSE, and both arrays have four lanes from `at`.
            unsafe {
                let a = _mm_loadu_ps(self.0.as_ptr().add(at));
                let b = _mm_loadu_ps(other.0.as_ptr().add(at));
                let result = match operation {
                    Operation::Add => _mm_add_ps(a, b),
                    Operation::Multiply => _mm_mul_ps(a, b),
                    Operation::Divide => _mm_div_ps(a, b),
                    Operation::Min => _mm_min_ps(a, b),
                };
                _mm_storeu_ps(self.0.as_mut_ptr().add(at), result);
            }
        }
        self
    }
}

#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Multiply,
    Divide,
    Min,
}

impl Add for Vector {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.with(Operation::Add, other)
    }
}

impl Mul for Vector {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.with(Operation::Multiply, other)
    }
}

impl Div for Vector {
    type Output = Self;
    #[inline(always)]
    fn div(self, other: Self) -> Self {
        self.with(Operation::Divide, other)
    }
}
