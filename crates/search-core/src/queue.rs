//! A priority queue for searches whose keys never go down: the radix heap of Ahuja, Mehlhorn,
//! Orlin and Tarjan.
//!
//! Keys are read in base 64 and compared with the floor, a key that none is below. An item lies
//! in the bucket named by its highest digit that differs from the floor's. In base 10, with the
//! floor at 520, the key 527 would lie in bucket 7 of the units, and both 603 and 698 in bucket 6
//! of the hundreds. A bucket of units holds one key, so it is served as it is. Any other, once it
//! is the lowest, raises the floor to its least key and spreads over lower digits. Nothing is ever
//! compared with anything but the floor, and an item moves at most once for each digit.

use crate::memory;

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = 11;
/// Buckets are chains of blocks of this many items, all out of one pool.
const BLOCK: usize = 32;
/// What can be prefetched for this many items stays in the cache until they are taken.
const NEAR: usize = 512;

/// An item of a [`RadixHeap`].
pub trait Keyed: Copy {
    /// The item with the least key leaves first.
    fn key(self) -> u64;
}

/// A queue that gives out the least key first. Equal keys leave in a fixed but unstated order.
///
/// ```
/// use search_core::queue::{Keyed, RadixHeap};
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// struct Due(u64);
/// impl Keyed for Due {
///     fn key(self) -> u64 {
///         self.0
///     }
/// }
///
/// let mut queue = RadixHeap::with_capacity(2);
/// queue.push(Due(900));
/// queue.push(Due(7));
/// assert_eq!(queue.pop(|_| {}), Some(Due(7)));
/// ```
pub struct RadixHeap<T> {
    floor: u64,
    /// For each digit, a bit for each bucket with items in it.
    occupied: [u64; DIGITS],
    /// For each bucket, where its newest block ends in `pool`. Zero if it is empty.
    ends: [u32; DIGITS * BASE],
    pool: Vec<T>,
    /// For each block, the end of the full block before it in its bucket, or zero.
    earlier: Vec<u32>,
    spare_blocks: Vec<u32>,
    /// Buckets of the digits below this one were filled with items that are already announced.
    announced: usize,
}

impl<T: Keyed> RadixHeap<T> {
    /// An empty queue. It outgrows `capacity` if it must, up to 2³¹ items.
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            floor: 0,
            occupied: [0; DIGITS],
            ends: [0; DIGITS * BASE],
            pool: memory::with_capacity(capacity + DIGITS * BASE * BLOCK),
            earlier: Vec::new(),
            spare_blocks: Vec::new(),
            announced: 0,
        }
    }

    /// Adds an item, whose key must not be below that of the last one taken.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        debug_assert!(item.key() >= self.floor, "a key went down");
        let highest_bit = 63 - ((item.key() ^ self.floor) | 1).leading_zeros() as usize;
        let digit = highest_bit / DIGIT_BITS;
        let value = (item.key() >> (digit * DIGIT_BITS)) as usize % BASE;
        let mut end = self.ends[digit * BASE + value] as usize;
        if end % BLOCK == 0 {
            self.occupied[digit] |= 1 << value;
            let block = self.spare_blocks.pop().unwrap_or_else(|| self.grow(item)) as usize;
            self.earlier[block] = end as u32;
            end = block * BLOCK;
        }
        self.pool[end] = item;
        self.ends[digit * BASE + value] = end as u32 + 1;
    }

    /// Takes an item with the least key. Now and then `announce` is shown items that will soon be
    /// taken, so that it can wait for the memory that they need all at once.
    #[inline(always)]
    pub fn pop(&mut self, mut announce: impl FnMut(&[T])) -> Option<T> {
        loop {
            let digit = self.occupied.iter().position(|&buckets| buckets != 0)?;
            let bucket = digit * BASE + self.occupied[digit].trailing_zeros() as usize;
            let end = self.ends[bucket] as usize;
            let (block, last) = ((end - 1) / BLOCK, self.pool[end - 1]);
            let ends_block = end == block * BLOCK + 1;
            if digit > 0 && !(ends_block && self.earlier[block] == 0) {
                self.spread(digit, bucket, &mut announce);
                continue;
            }
            // The last item is a least one: it is alone, or the bucket holds a single key.
            self.floor = last.key();
            self.ends[bucket] -= 1;
            if ends_block {
                self.spare_blocks.push(block as u32);
                self.ends[bucket] = self.earlier[block];
                if self.ends[bucket] == 0 {
                    self.occupied[digit] &= self.occupied[digit] - 1;
                }
                self.blocks(bucket).take(1).for_each(announce);
            }
            return Some(last);
        }
    }

    /// Empties the lowest bucket into those of lower digits.
    fn spread(&mut self, digit: usize, bucket: usize, announce: &mut impl FnMut(&[T])) {
        let keys = self.blocks(bucket).flatten().map(|item| item.key());
        self.floor = keys.min().unwrap_or(self.floor);
        if digit >= self.announced {
            let near = digit == 1 || self.blocks(bucket).nth(NEAR / BLOCK).is_none();
            self.announced = if near { digit } else { 0 };
            self.blocks(bucket).filter(|_| near).for_each(announce);
        }
        self.occupied[digit] &= self.occupied[digit] - 1;
        let mut end = std::mem::take(&mut self.ends[bucket]) as usize;
        while end > 0 {
            let block = (end - 1) / BLOCK;
            for at in block * BLOCK..end {
                self.push(self.pool[at]);
            }
            end = self.earlier[block] as usize;
            self.spare_blocks.push(block as u32);
        }
    }

    /// The items of a bucket, newest block first.
    fn blocks(&self, bucket: usize) -> impl Iterator<Item = &[T]> {
        let mut end = self.ends[bucket] as usize;
        std::iter::from_fn(move || {
            let block = end.checked_sub(1)? / BLOCK;
            let items = &self.pool[block * BLOCK..end];
            end = self.earlier[block] as usize;
            Some(items)
        })
    }

    /// Adds a block to the pool.
    #[cold]
    fn grow(&mut self, filler: T) -> u32 {
        self.pool.extend([filler; BLOCK]);
        self.earlier.push(0);
        self.earlier.len() as u32 - 1
    }
}

#[cfg(test)]
mod tests;
