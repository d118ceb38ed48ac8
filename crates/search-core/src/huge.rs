//! A table that lies wholly on huge pages.

use std::fmt::{self, Debug};
use std::mem::size_of;
use std::ops::{Deref, DerefMut};

use crate::memory;

const HUGE_PAGE: usize = 2 << 20;
const CACHE_LINE: usize = 64;

/// A zeroed slice that starts where a huge page does. [`memory::zeroed`] leaves up to 2 MiB at
/// either end on small pages, which is all of a table of a few megabytes.
#[derive(Clone)]
pub struct HugeTable<T> {
    items: Vec<T>,
    start: usize,
}

impl<T: Clone + Default> HugeTable<T> {
    /// For integers and arrays of them, which cost nothing until touched. A table under 1.25 MiB
    /// stays on small pages, and starts where a cache line does.
    pub fn zeroed(len: usize) -> Self {
        let is_small = len * size_of::<T>() < HUGE_PAGE / 8 * 5;
        let unit = if is_small { CACHE_LINE } else { HUGE_PAGE };
        let mut items = memory::zeroed(len + 2 * unit / size_of::<T>() + 1);
        let gap = unit - items.as_ptr() as usize % unit;
        let start = (gap - 1) / size_of::<T>() + 1;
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

impl<T: PartialEq> PartialEq for HugeTable<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for HugeTable<T> {}

impl<T: Debug> Debug for HugeTable<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_table_starts_with_a_huge_page() {
        for len in [0, 5, 150_000, 1 << 20] {
            let table = HugeTable::<[u32; 3]>::zeroed(len);
            assert!(table[..] == vec![[0; 3]; len]);
            assert!(len <= 5 || table.as_ptr() as usize % HUGE_PAGE < 12);
        }
    }
}
