//! Big tables that are cheap to touch.

/// `vec![T::default(); len]`, on huge pages if it is large. Integers cost nothing until touched.
pub fn zeroed<T: Clone + Default>(len: usize) -> Vec<T> {
    let table = vec![T::default(); len];
    prefer_huge_pages(table.as_ptr() as usize, len * std::mem::size_of::<T>());
    table
}

/// `Vec::with_capacity`, on huge pages if it is large. Fill tables of structs from this.
pub fn with_capacity<T>(capacity: usize) -> Vec<T> {
    let table = Vec::with_capacity(capacity);
    prefer_huge_pages(table.as_ptr() as usize, capacity * std::mem::size_of::<T>());
    table
}

/// One page fault for 2 MiB in place of 512. Tables under 2 MiB make no system call.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn prefer_huge_pages(start: usize, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    const SYS_MADVISE: usize = 28;
    const MADV_HUGEPAGE: usize = 14;
    let first = (start + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    let end = (start + bytes) / HUGE_PAGE * HUGE_PAGE;
    if first < end {
        // SAFETY: this advice changes no contents, and the range lies in our own allocation.
        // It is assembly because no `extern` block compiles in every edition.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") SYS_MADVISE => _,
                in("rdi") first,
                in("rsi") end - first,
                in("rdx") MADV_HUGEPAGE,
                out("rcx") _,
                out("r11") _,
                options(nostack),
            );
        }
    }
}

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn prefer_huge_pages(_start: usize, _bytes: usize) {}

/// Starts to bring `item` into the cache.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    let address: *const T = item;
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads and writes nothing, and every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_table_on_huge_pages_starts_as_zeros() {
        let table = super::zeroed::<u64>(1 << 20);
        assert_eq!(table.len(), 1 << 20);
        assert!(table.iter().all(|&entry| entry == 0));
    }
}
