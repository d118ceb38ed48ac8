//! Sets of words that share their common parts: Loekito, Bailey and Pei's sequence decision
//! diagrams.
//!
//! A set is split by its least first letter: {`ab`, `ac`, `b`} is `a` followed by {`b`, `c`},
//! or else {`b`}. Each distinct set is stored once, so equal sets have equal numbers, and the
//! 2²⁰ words of twenty letters out of `a` and `b` take 40 nodes.

use rustc_hash::FxHashMap;

/// A set of words in some [`Sets`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set(u32);

impl Set {
    /// No word at all.
    pub const NONE: Set = Set(0);
    /// The word of no letters, alone.
    const BLANK: Set = Set(1);

    pub fn number(self) -> u32 {
        self.0
    }

    /// Whether some word of the set has a first letter.
    pub fn has_letters(self) -> bool {
        self > Set::BLANK
    }
}

/// A set as `letter` followed by any of `tails`, or else any of `others`, whose first letters
/// are all greater.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Split {
    pub letter: char,
    pub tails: Set,
    pub others: Set,
}

/// What is known about all the words of a set without looking at them.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// A bit for the [`weight`] of each word.
    pub weights: u128,
    /// The length of the shortest word.
    pub shortest: u16,
    /// Every word ends with this many of the last letters of the origin.
    pub intact: u16,
}

/// A hash of how often each letter occurs, below 128. A rule changes it by the same amount
/// wherever it is applied. Letters weigh powers of 11, so that similar counts seldom collide.
pub(crate) fn weight(word: &[char]) -> u32 {
    let of_letter = |&letter: &char| 11_u32.wrapping_pow(u32::from(letter) % 32) % u128::BITS;
    word.iter().map(of_letter).sum::<u32>() % u128::BITS
}

/// A [`Split`] and a [`Summary`], flattened so that two fit in a cache line.
struct Node {
    split: Split,
    weights: u128,
    shortest: u16,
    intact: u16,
}

/// A store of sets, grown from one word, the origin.
pub(crate) struct Sets {
    nodes: Vec<Node>,
    numbers: FxHashMap<Split, Set>,
    unions: FxHashMap<(Set, Set), Set>,
}

impl Sets {
    /// A new store, and the set that holds just the origin.
    pub fn with_origin(origin: &[char]) -> (Sets, Set) {
        let split = Split {
            letter: char::MAX,
            tails: Set::NONE,
            others: Set::NONE,
        };
        let none = Node {
            split,
            weights: 0,
            shortest: u16::MAX,
            intact: u16::MAX,
        };
        let blank = Node {
            split,
            weights: 1,
            shortest: 0,
            intact: 0,
        };
        let mut sets = Sets {
            nodes: vec![none, blank],
            numbers: FxHashMap::default(),
            unions: FxHashMap::default(),
        };
        let whole = sets.prepend(origin, Set::BLANK);
        // The nodes so far are the origin's own endings.
        for ending in &mut sets.nodes[1..] {
            ending.intact = ending.shortest;
        }
        (sets, whole)
    }

    /// How much has been stored: the measure of both work and memory.
    pub fn entries(&self) -> usize {
        self.nodes.len() + self.unions.len()
    }

    pub fn split(&self, set: Set) -> Split {
        self.nodes[set.0 as usize].split
    }

    pub fn summary(&self, set: Set) -> Summary {
        let Node {
            weights,
            shortest,
            intact,
            ..
        } = self.nodes[set.0 as usize];
        Summary {
            weights,
            shortest,
            intact,
        }
    }

    /// What follows `letter` in the words that begin with it.
    pub fn after(&self, letter: char, mut set: Set) -> Set {
        while self.split(set).letter < letter {
            set = self.split(set).others;
        }
        if self.split(set).letter == letter {
            self.split(set).tails
        } else {
            Set::NONE
        }
    }

    /// Each word of the set with `prefix` in front.
    pub fn prepend(&mut self, prefix: &[char], set: Set) -> Set {
        let letters = prefix.iter().rev();
        letters.fold(set, |tails, &letter| {
            self.join(Split {
                letter,
                tails,
                others: Set::NONE,
            })
        })
    }

    #[inline]
    pub fn union(&mut self, a: Set, b: Set) -> Set {
        let (low, high) = (a.min(b), a.max(b));
        if low == Set::NONE || low == high {
            high
        } else {
            self.merge(low, high)
        }
    }

    fn merge(&mut self, low: Set, high: Set) -> Set {
        if let Some(&known) = self.unions.get(&(low, high)) {
            return known;
        }
        let (a, b) = (self.split(low), self.split(high));
        let split = if !low.has_letters() || b.letter < a.letter {
            Split {
                others: self.union(low, b.others),
                ..b
            }
        } else if a.letter < b.letter {
            Split {
                others: self.union(a.others, high),
                ..a
            }
        } else {
            let tails = self.union(a.tails, b.tails);
            Split {
                tails,
                others: self.union(a.others, b.others),
                ..a
            }
        };
        let union = self.join(split);
        self.unions.insert((low, high), union);
        union
    }

    /// The one set that splits this way.
    fn join(&mut self, split: Split) -> Set {
        if split.tails == Set::NONE {
            return split.others;
        }
        let (tails, others) = (self.summary(split.tails), self.summary(split.others));
        let nodes = &mut self.nodes;
        *self.numbers.entry(split).or_insert_with(|| {
            nodes.push(Node {
                split,
                weights: tails.weights.rotate_left(weight(&[split.letter])) | others.weights,
                shortest: others.shortest.min(tails.shortest + 1),
                intact: others.intact.min(tails.intact),
            });
            Set(nodes.len() as u32 - 1)
        })
    }
}
