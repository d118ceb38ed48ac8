//! Persistent heaps of sidetracks, which are put in order only as far as they are looked at.
//!
//! A heap is its cheapest sidetrack, the top, and two child heaps that hold the rest. To meld two
//! heaps, the cheaper top goes on top. One child is the whole of the other heap, and the second is
//! the meld of that top's old children:
//!
//! ```text
//!     2         3               2
//!    / \   +   / \    =       /   \
//!   5   4     6   7       5 + 4    3
//!                                 / \
//!                                6   7
//! ```
//!
//! That inner meld is suspended until somebody asks for the children (lazy evaluation, as in
//! Okasaki's heaps), so a meld costs one node. It changes neither heap, so any number of heaps can
//! share a part, and it is only one level higher than the higher of the two.

use std::ops::Range;

use search_core::memory::{self, prefetch};

use crate::graph::Hop;

/// Some sidetracks, the cheapest on top.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Heap(u32);

impl Heap {
    pub const EMPTY: Heap = Heap(0);
}

#[derive(Clone, Copy)]
struct Node {
    /// What the top sidetrack costs, and where it leads.
    top: Hop,
    /// Where it starts.
    from: u32,
    children: Children,
}

/// The children of a node, or the recipe for them.
#[derive(Clone, Copy)]
enum Children {
    Known([Heap; 2]),
    /// The meld of the first heap's children, and the whole of the second heap.
    Meld(Heap, Heap),
    /// The other sidetracks out of the same vertex: the hops between these places, in no order.
    Unsorted(u32, u32),
    /// The same in order, which makes them a heap in which each has the next for its only child.
    Sorted(u32, u32),
}

pub(crate) struct Heaps {
    pub hops: Vec<Hop>,
    nodes: Vec<Node>,
}

impl Heaps {
    pub fn new(hops: Vec<Hop>, expected_nodes: usize) -> Heaps {
        let mut nodes = memory::with_capacity(expected_nodes);
        // The empty heap has a top that loses every comparison.
        nodes.push(Node {
            top: Hop::NEVER,
            from: 0,
            children: Children::Known([Heap::EMPTY; 2]),
        });
        Heaps { hops, nodes }
    }

    /// The sidetracks out of one vertex: `cheapest`, and the hops at `others`.
    pub fn leaving(&mut self, from: usize, cheapest: Hop, others: Range<usize>) -> Heap {
        let children = Children::Unsorted(others.start as u32, others.end as u32);
        self.add(Node {
            top: cheapest,
            from: from as u32,
            children,
        })
    }

    #[inline(always)]
    pub fn meld(&mut self, a: Heap, b: Heap) -> Heap {
        let (low, high) = if self.top(a) <= self.top(b) {
            (a, b)
        } else {
            (b, a)
        };
        if high == Heap::EMPTY {
            return low;
        }
        self.add(Node {
            children: Children::Meld(low, high),
            ..*self.node(low)
        })
    }

    /// The cost and the end of the cheapest sidetrack, or [`Hop::NEVER`].
    pub fn top(&self, heap: Heap) -> Hop {
        self.node(heap).top
    }

    /// Where the cheapest sidetrack starts.
    pub fn top_from(&self, heap: Heap) -> usize {
        self.node(heap).from as usize
    }

    /// Two heaps that share out all but the top. The recipe is followed once, and then replaced.
    pub fn children(&mut self, heap: Heap) -> [Heap; 2] {
        let node = *self.node(heap);
        let children = match node.children {
            Children::Known(children) => return children,
            Children::Meld(low, high) => {
                let [left, right] = self.children(low);
                [self.meld(left, right), high]
            }
            Children::Unsorted(start, end) => {
                self.hops[start as usize..end as usize].sort_unstable();
                [self.in_order(node.from, start, end), Heap::EMPTY]
            }
            Children::Sorted(start, end) => [self.in_order(node.from, start, end), Heap::EMPTY],
        };
        self.nodes[heap.0 as usize].children = Children::Known(children);
        children
    }

    fn in_order(&mut self, from: u32, start: u32, end: u32) -> Heap {
        if start == end {
            return Heap::EMPTY;
        }
        let top = self.hops[start as usize];
        self.add(Node {
            top,
            from,
            children: Children::Sorted(start + 1, end),
        })
    }

    pub fn fetch_top(&self, heap: Heap) {
        prefetch(self.node(heap));
    }

    /// Asks for the memory that [`Self::children`] reads next, and says where it recurses.
    pub fn fetch_children(&self, heap: Heap) -> Heap {
        match self.node(heap).children {
            Children::Known([left, right]) => {
                self.fetch_top(left);
                self.fetch_top(right);
            }
            Children::Meld(low, high) => {
                self.fetch_top(low);
                self.fetch_top(high);
                return low;
            }
            Children::Unsorted(at, _) | Children::Sorted(at, _) => {
                prefetch(&self.hops[(at as usize).min(self.hops.len() - 1)]);
            }
        }
        Heap::EMPTY
    }

    fn node(&self, heap: Heap) -> &Node {
        &self.nodes[heap.0 as usize]
    }

    #[inline(always)]
    fn add(&mut self, node: Node) -> Heap {
        self.nodes.push(node);
        Heap(self.nodes.len() as u32 - 1)
    }
}
