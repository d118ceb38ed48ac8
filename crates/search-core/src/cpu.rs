//! Wider instructions, chosen at run time because judges compile for the plainest x86-64.

#[cfg(debug_assertions)]
thread_local!(static PLAIN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Whether AVX2, BMI1, BMI2, LZCNT and POPCNT may all be used.
#[inline(always)]
pub fn has_avx2() -> bool {
    #[cfg(debug_assertions)]
    if PLAIN.with(std::cell::Cell::get) {
        return false;
    }
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Runs `work` as compiled for the best instructions that this processor has. Only what is
/// inlined gets them, so mark the closure and all that it calls `#[inline(always)]`.
#[inline(always)]
pub fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        unsafe fn widely<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has every feature that `widely` is compiled for.
        return unsafe { widely(work) };
    }
    work()
}

/// Runs `work` as an old processor would, for tests. Without debug assertions it has no effect.
pub fn plainly<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(debug_assertions)]
    let before = PLAIN.with(|plain| plain.replace(true));
    let result = work();
    #[cfg(debug_assertions)]
    PLAIN.with(|plain| plain.set(before));
    result
}
