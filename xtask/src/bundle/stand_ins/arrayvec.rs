//! The common part of the arrayvec crate's interface, for items that are `Copy`.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::{fmt, hash, iter, slice};

pub struct ArrayVec<T, const CAP: usize> {
    /// The first `len` are set.
    items: [MaybeUninit<T>; CAP],
    len: u32,
}

impl<T: Copy, const CAP: usize> ArrayVec<T, CAP> {
    pub fn new() -> Self {
        Self {
            items: [MaybeUninit::uninit(); CAP],
            len: 0,
        }
    }
    pub fn is_full(&self) -> bool {
        self.len() == CAP
    }
    pub fn as_slice(&self) -> &[T] {
        self
    }
    pub fn push(&mut self, item: T) {
        self.items[self.len as usize] = MaybeUninit::new(item);
        self.len += 1;
    }
    pub fn try_push(&mut self, item: T) -> Result<(), T> {
        (!self.is_full()).then(|| self.push(item)).ok_or(item)
    }
    pub fn pop(&mut self) -> Option<T> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len().min(len) as u32;
    }
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T, const CAP: usize> Deref for ArrayVec<T, CAP> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        // SAFETY: the first `len` items are set.
        unsafe { slice::from_raw_parts(self.items.as_ptr().cast(), self.len as usize) }
    }
}
impl<T, const CAP: usize> DerefMut for ArrayVec<T, CAP> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the first `len` items are set.
        unsafe { slice::from_raw_parts_mut(self.items.as_mut_ptr().cast(), self.len as usize) }
    }
}
impl<T: Copy, const CAP: usize> Default for ArrayVec<T, CAP> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T: Copy, const CAP: usize> Clone for ArrayVec<T, CAP> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}
impl<T: Copy, const CAP: usize> Extend<T> for ArrayVec<T, CAP> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}
impl<T: Copy, const CAP: usize> iter::FromIterator<T> for ArrayVec<T, CAP> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut all = Self::new();
        all.extend(items);
        all
    }
}
impl<'a, T, const CAP: usize> IntoIterator for &'a ArrayVec<T, CAP> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
impl<'a, T, const CAP: usize> IntoIterator for &'a mut ArrayVec<T, CAP> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
impl<T: PartialEq, const CAP: usize> PartialEq for ArrayVec<T, CAP> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
impl<T: Eq, const CAP: usize> Eq for ArrayVec<T, CAP> {}
impl<T: hash::Hash, const CAP: usize> hash::Hash for ArrayVec<T, CAP> {
    fn hash<H: hash::Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}
impl<T: fmt::Debug, const CAP: usize> fmt::Debug for ArrayVec<T, CAP> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}
