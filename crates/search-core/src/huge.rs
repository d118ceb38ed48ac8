//! A table that lies wholly on huge pages.

use std::mem::size_of;
use std::ops::{Deref, DerefMut};

use crate::memory;

const HUGE_PAGE: usize = 2 << 20;

/// A zeroed slice that starts where a huge page does. [`memory::zeroed`] leaves up to 2 MiB at
/// either end on small pages, which is all of a table of a few megabytes.
pub struct HugeTable<T> {
    items: Vec<T>,
    start: usize,
}

impl<T: Clone + Default> HugeTable<T> {
    /// For integers and arrays of them, which cost nothing until touched. A table under 1 MiB
    /// stays on small pages.
    pub fn zeroed(len: usize) -> Self {
        let (mut items, start) = if len * size_of::<T>() < HUGE_PAGE / 2 {
            (vec![T::default(); len], 0)
        } else {
            let items = memory::zeroed(len + 2 * HUGE_PAGE / size_of::<T>() + 1);
            let gap = HUGE_PAGE - items.as_ptr() as usize % HUGE_PAGE;
            (items, (gap - 1) / size_of::<T>() + 1)
        };
        items.truncate(start + len);
        Self { items, start }
    }
}

impl<T> Deref for HugeTable<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.start..]
    }
}

impl<T> DerefMut for HugeTable<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_table_starts_with_a_huge_page() {
        for len in [0, 5, 100_000, 1 << 20] {
            let table = HugeTable::<[u32; 3]>::zeroed(len);
            assert!(table[..] == vec![[0; 3]; len]);
            assert!(len <= 5 || table.as_ptr() as usize % HUGE_PAGE < 12);
        }
    }
}
