//! Sets of words that share their common parts: Loekito, Bailey and Pei's sequence decision
//! diagrams, which are minimal acyclic automata with the edges of a state in a linked list.
//!
//! A set is split by its least first letter: {`ab`, `ac`, `b`} is `a` followed by {`b`, `c`},
//! or else {`b`}. Each distinct set is stored once, so equal sets have equal numbers, and the
//! 2²⁰ words of twenty letters out of `a` and `b` take 40 nodes.

use std::mem::size_of_val;

use rustc_hash::FxHashMap;

use crate::tables::map_bytes;

/// What a look into a hash table counts for in [`Sets::work`], where a node counts for 1.
pub(crate) const LOOK_UP: usize = 3;

/// A set of words in some [`Sets`]. Its parts have lower numbers than it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set(pub u32);

impl Set {
    /// No word at all.
    pub const NONE: Set = Set(0);
    /// The word of no letters, alone.
    pub const BLANK: Set = Set(1);

    /// Whether some word of the set has a first letter.
    pub fn has_letters(self) -> bool {
        self > Set::BLANK
    }
}

/// A set as `letter` followed by any of `tails`, or else any of `others`, whose first letters
/// are all greater. The word of no letters comes last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Split {
    pub letter: char,
    pub tails: Set,
    pub others: Set,
}

#[derive(Clone, Copy)]
struct Node {
    split: Split,
    /// The first set that was made with this one as its newer part.
    parent: Set,
}

/// A store of sets.
pub(crate) struct Sets {
    /// What has been done with the store: a clock that reads the same on every machine.
    pub work: usize,
    nodes: Vec<Node>,
    /// The sets that are no node's `parent`.
    later_parents: FxHashMap<Split, Set>,
    unions: FxHashMap<(Set, Set), Set>,
}

impl Sets {
    pub fn new() -> Sets {
        // The greatest letter ends every search along `others`, and has nothing after it.
        let split = Split {
            letter: char::MAX,
            tails: Set::NONE,
            others: Set::NONE,
        };
        Sets {
            work: 0,
            nodes: vec![
                Node {
                    split,
                    parent: Set::NONE
                };
                2
            ],
            later_parents: FxHashMap::default(),
            unions: FxHashMap::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + map_bytes(&self.later_parents) + map_bytes(&self.unions)
    }

    pub fn split(&self, set: Set) -> Split {
        self.nodes[set.0 as usize].split
    }

    /// What follows `prefix` in the words that begin with it.
    #[inline]
    pub fn after(&self, prefix: &[char], mut set: Set) -> Set {
        for &letter in prefix {
            while self.split(set).letter < letter {
                set = self.split(set).others;
            }
            if self.split(set).letter != letter {
                return Set::NONE;
            }
            set = self.split(set).tails;
        }
        set
    }

    /// The words of `set`, and those of `tails` with `prefix` in front.
    pub fn insert(&mut self, set: Set, prefix: &[char], tails: Set) -> Set {
        if tails == Set::NONE {
            return set;
        }
        let first = self.split(set);
        match prefix.split_first() {
            None => self.union(set, tails),
            // No word begins like the new ones, so they are spelt out from their last letter.
            Some((&letter, rest)) if letter < first.letter || !set.has_letters() => {
                let before = |tails, &letter| self.join(letter, tails, Set::NONE);
                let tails = rest.iter().rev().fold(tails, before);
                self.join(letter, tails, set)
            }
            Some((&letter, rest)) if letter == first.letter => {
                let tails = self.insert(first.tails, rest, tails);
                self.join(letter, tails, first.others)
            }
            Some(_) => {
                let others = self.insert(first.others, prefix, tails);
                self.join(first.letter, first.tails, others)
            }
        }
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

    /// Merges two lists of first letters, and unites the tails of a letter that is in both.
    fn merge(&mut self, low: Set, high: Set) -> Set {
        let (a, b) = (self.split(low), self.split(high));
        if !low.has_letters() || b.letter < a.letter {
            let others = self.union(low, b.others);
            return self.join(b.letter, b.tails, others);
        }
        if a.letter < b.letter {
            let others = self.union(a.others, high);
            return self.join(a.letter, a.tails, others);
        }
        // Only where the recursion forks can it multiply, so only there is a result worth keeping.
        let forks = a.others != Set::NONE && b.others != Set::NONE;
        if forks {
            self.work += LOOK_UP;
            if let Some(&known) = self.unions.get(&(low, high)) {
                return known;
            }
        }
        let (tails, others) = (self.union(a.tails, b.tails), self.union(a.others, b.others));
        let union = self.join(a.letter, tails, others);
        if forks {
            self.unions.insert((low, high), union);
        }
        union
    }

    /// The one set that splits this way (hash consing).
    #[inline]
    pub fn join(&mut self, letter: char, tails: Set, others: Set) -> Set {
        if tails == Set::NONE {
            return others;
        }
        self.work += 1;
        let (split, fresh) = (
            Split {
                letter,
                tails,
                others,
            },
            Set(self.nodes.len() as u32),
        );
        // Most nodes are built on one that was made a moment ago and has no parent yet. They are
        // filed there, in memory that is at hand, and only the rest need the hash table.
        let newer = tails.max(others).0 as usize;
        let parent = self.nodes[newer].parent;
        if parent == Set::NONE {
            self.nodes[newer].parent = fresh;
        } else if self.split(parent) == split {
            return parent;
        } else {
            self.work += LOOK_UP;
            let known = *self.later_parents.entry(split).or_insert(fresh);
            if known != fresh {
                return known;
            }
        }
        self.nodes.push(Node {
            split,
            parent: Set::NONE,
        });
        fresh
    }

    /// A copying garbage collector: forgets all but `kept`, which get new numbers.
    pub fn keep_only<'a>(&mut self, kept: impl Iterator<Item = &'a mut Set>) {
        let mut old = std::mem::take(&mut self.nodes);
        *self = Sets {
            work: self.work,
            ..Sets::new()
        };
        // In the old nodes, `parent` now says where a set has moved to.
        for node in &mut old {
            node.parent = Set::NONE;
        }
        for set in kept {
            *set = self.copy(&mut old, *set);
        }
    }

    fn copy(&mut self, old: &mut [Node], set: Set) -> Set {
        let Node { split, parent } = old[set.0 as usize];
        if !set.has_letters() {
            return set;
        }
        if parent == Set::NONE {
            let (others, tails) = (self.copy(old, split.others), self.copy(old, split.tails));
            old[set.0 as usize].parent = self.join(split.letter, tails, others);
        }
        old[set.0 as usize].parent
    }
}
