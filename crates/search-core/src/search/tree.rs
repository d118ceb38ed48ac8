//! The states that a search has reached, each with the one that it came from.

use std::hash::{Hash, Hasher};

/// A state's number. They count from 0, the root, in the order of arrival.
pub type Id = usize;

/// A search of up to so many states never grows its table.
const FIRST_ROOM: usize = 256;

/// A hash table with linear probing, over a list that is also a breadth-first search's queue.
pub struct Tree<S> {
    states: Vec<S>,
    parents: Vec<u32>,
    /// Each is 0, or 32 bits of a hash above one more than an id. So a state is read only when it
    /// is all but sure to match, and the table grows without hashing anything again.
    slots: Vec<u64>,
}

impl<S: Clone + Eq + Hash> Tree<S> {
    pub fn new(root: S) -> Self {
        let mut tree = Self {
            states: Vec::with_capacity(FIRST_ROOM),
            parents: Vec::with_capacity(FIRST_ROOM),
            slots: vec![0; 4 * FIRST_ROOM],
        };
        tree.add(root, 0);
        tree
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, id: Id) -> &S {
        &self.states[id]
    }

    /// The id of a state. If it is new, that is the length so far, and `parent` is noted.
    #[inline(always)]
    pub fn add(&mut self, state: S, parent: Id) -> Id {
        let hash = hash(&state);
        self.look_up(&state, hash).unwrap_or_else(|free| {
            self.states.push(state);
            self.parents.push(parent as u32);
            self.slots[free] = hash << 32 | self.len() as u64;
            if self.len() > room(self.slots.len()) {
                self.grow();
            }
            self.len() - 1
        })
    }

    pub fn set_parent(&mut self, id: Id, parent: Id) {
        self.parents[id] = parent as u32;
    }

    /// The states from its root to this one. A root is its own parent.
    pub fn path_to(&self, mut id: Id) -> Vec<S> {
        let mut path = vec![self.states[id].clone()];
        while id != self.parents[id] as usize {
            id = self.parents[id] as usize;
            path.push(self.states[id].clone());
        }
        path.reverse();
        path
    }

    /// The state's id, or else the free slot where it belongs.
    #[inline(always)]
    fn look_up(&self, state: &S, hash: u64) -> Result<Id, usize> {
        let mut at = home(hash, self.slots.len());
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                return Err(at);
            }
            let id = (slot as u32 - 1) as usize;
            if slot >> 32 == hash && self.states[id] == *state {
                return Ok(id);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    /// Homes rise with the hash, so this reads and writes both tables nearly in order.
    #[cold]
    fn grow(&mut self) {
        assert!(self.len() < 1 << 31, "a search holds under 2^31 states");
        let mut slots = crate::memory::zeroed::<u64>(2 * self.slots.len());
        // Close up the used slots first, with no branch: which ones they are cannot be guessed.
        let mut used = 0;
        for at in 0..self.slots.len() {
            let slot = self.slots[at];
            self.slots[used] = slot;
            used += usize::from(slot != 0);
        }
        for &slot in &self.slots[..used] {
            let mut at = home(slot >> 32, slots.len());
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = slot;
        }
        self.slots = slots;
    }
}

/// How many states the slots may hold. Each further probe is a branch that is hard to guess, so
/// a table that fits in the cache is kept emptier.
#[inline]
fn room(slots: usize) -> usize {
    if slots <= 1 << 16 {
        slots / 4
    } else {
        slots / 2
    }
}

#[inline]
fn home(hash: u64, slots: usize) -> usize {
    ((hash * slots as u64) >> 32) as usize
}

/// 32 bits, from the top of the product, where every bit of the state counts.
#[inline]
fn hash(state: &impl Hash) -> u64 {
    let mut hasher = Multiplicative(0);
    state.hash(&mut hasher);
    hasher.finish() >> 32
}

/// Knuth's multiplicative hashing, a word at a time.
struct Multiplicative(u64);

impl Hasher for Multiplicative {
    #[inline]
    fn finish(&self) -> u64 {
        (self.0 ^ self.0 >> 32).wrapping_mul(GOLDEN_RATIO)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let chunks = bytes.chunks_exact(8);
        let rest = chunks.remainder();
        for chunk in chunks {
            let mut word = [0; 8];
            word.copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
        if !rest.is_empty() {
            self.write_u64(
                rest.iter()
                    .fold(0, |word, &byte| word << 8 | u64::from(byte)),
            );
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(GOLDEN_RATIO);
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
