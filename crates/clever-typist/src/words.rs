//! The words that the search has met, numbered by a hash table with open addressing.
//!
//! Swaps make at most 720 words of one, so the table never grows. A state holds the number of its
//! word, so that Left and Right, which keep the word, look nothing up.

use crate::{Digits, PLACES};

/// Four bits a digit, the first lowest: 314159 is `0x951413`.
#[derive(Clone, Copy, PartialEq)]
pub struct Word(u32);

impl Word {
    /// No word, as 15 is no digit.
    const NONE: Self = Self(u32::MAX);

    pub fn new(digits: Digits) -> Self {
        let nibble = |place: usize| u32::from(digits[place]) << (4 * place);
        Self((0..PLACES).map(nibble).sum())
    }

    pub fn digits(self) -> Digits {
        std::array::from_fn(|place| (self.0 >> (4 * place)) as u8 & 15)
    }

    pub fn swapped(self, a: usize, b: usize) -> Self {
        // A delta swap: flipping the bits in which two digits differ exchanges them.
        let change = (self.0 >> (4 * a) ^ self.0 >> (4 * b)) & 15;
        Self(self.0 ^ change << (4 * a) ^ change << (4 * b))
    }
}

/// The most words that swaps can make.
pub const ORDERS: usize = 720;
const SLOT_BITS: u32 = 11;
const SLOTS: usize = 1 << SLOT_BITS;

pub struct Words {
    /// For each slot, the number of the word in it, or 0.
    slots: [u16; SLOTS],
    /// In the order that they were met, from 1.
    by_number: Vec<Word>,
}

impl Words {
    pub fn new() -> Self {
        let mut by_number = Vec::with_capacity(1 + ORDERS);
        by_number.push(Word::NONE);
        Self {
            slots: [0; SLOTS],
            by_number,
        }
    }

    pub fn word(&self, number: u16) -> Word {
        self.by_number[usize::from(number)]
    }

    /// The words from this number on.
    pub fn since(&self, number: usize) -> impl Iterator<Item = Word> + '_ {
        self.by_number[number..].iter().copied()
    }

    /// A word that is new gets the next number.
    #[inline(always)]
    pub fn number(&mut self, word: Word) -> u16 {
        // Fibonacci hashing: the top bits of the product depend on all of the word.
        let mut slot = (word.0.wrapping_mul(0x9e37_79b9) >> (32 - SLOT_BITS)) as usize;
        while self.word(self.slots[slot]) != word {
            if self.slots[slot] == 0 {
                self.slots[slot] = self.by_number.len() as u16;
                self.by_number.push(word);
                break;
            }
            slot = (slot + 1) % SLOTS;
        }
        self.slots[slot]
    }
}
