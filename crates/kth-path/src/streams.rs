//! Sorted lists of sidetracks that are worked out only as far as they are read.
//!
//! A cell holds one sidetrack and a recipe for the rest, which is followed when somebody asks and
//! then replaced by its result. Merging two streams costs one cell, and each sidetrack drawn from
//! the merge one more. Nothing is used up, so any number of streams can share a part.

use std::ops::Range;

use search_core::memory::{self, prefetch};

use crate::graph::Hop;

/// A list of sidetracks, cheapest first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stream(u32);

impl Stream {
    pub const EMPTY: Stream = Stream(0);
}

#[derive(Clone, Copy)]
struct Cell {
    /// What the sidetrack costs, and where it leads.
    hop: Hop,
    from: u32,
    rest: Rest,
}

#[derive(Clone, Copy)]
enum Rest {
    Known(Stream),
    /// The rest of the first stream, merged with all of the second.
    Merge(Stream, Stream),
    /// The hops between these two places, in no order yet.
    Unsorted(u32, u32),
    /// The same, in order.
    Sorted(u32, u32),
}

pub(crate) struct Streams {
    pub hops: Vec<Hop>,
    cells: Vec<Cell>,
}

impl Streams {
    pub fn new(hops: Vec<Hop>, expected_cells: usize) -> Streams {
        let mut cells = memory::with_capacity(expected_cells);
        cells.push(Cell {
            hop: Hop::NEVER,
            from: 0,
            rest: Rest::Known(Stream::EMPTY),
        });
        Streams { hops, cells }
    }

    /// The sidetracks out of one vertex: `cheapest`, then the hops at `others`.
    pub fn leaving(&mut self, from: usize, cheapest: Hop, others: Range<usize>) -> Stream {
        let rest = Rest::Unsorted(others.start as u32, others.end as u32);
        self.add(Cell {
            hop: cheapest,
            from: from as u32,
            rest,
        })
    }

    #[inline(always)]
    pub fn merge(&mut self, a: Stream, b: Stream) -> Stream {
        let (low, high) = if self.first(a) <= self.first(b) {
            (a, b)
        } else {
            (b, a)
        };
        if high == Stream::EMPTY {
            return low;
        }
        self.add(Cell {
            rest: Rest::Merge(low, high),
            ..*self.cell(low)
        })
    }

    /// The cost and the end of the cheapest sidetrack, or [`Hop::NEVER`].
    pub fn first(&self, stream: Stream) -> Hop {
        self.cell(stream).hop
    }

    /// Where the cheapest sidetrack starts.
    pub fn first_from(&self, stream: Stream) -> usize {
        self.cell(stream).from as usize
    }

    /// All but the cheapest sidetrack.
    pub fn rest(&mut self, stream: Stream) -> Stream {
        let cell = *self.cell(stream);
        let rest = match cell.rest {
            Rest::Known(rest) => return rest,
            Rest::Merge(drawn, other) => {
                let left = self.rest(drawn);
                self.merge(left, other)
            }
            Rest::Unsorted(start, end) | Rest::Sorted(start, end) if start == end => Stream::EMPTY,
            Rest::Unsorted(start, end) | Rest::Sorted(start, end) => {
                if matches!(cell.rest, Rest::Unsorted(..)) {
                    self.hops[start as usize..end as usize].sort_unstable();
                }
                let hop = self.hops[start as usize];
                self.add(Cell {
                    hop,
                    rest: Rest::Sorted(start + 1, end),
                    ..cell
                })
            }
        };
        self.cells[stream.0 as usize].rest = Rest::Known(rest);
        rest
    }

    pub fn fetch_first(&self, stream: Stream) {
        prefetch(self.cell(stream));
    }

    /// Asks for the memory that [`Self::rest`] reads next, and says where it recurses.
    pub fn fetch_rest(&self, stream: Stream) -> Stream {
        match self.cell(stream).rest {
            Rest::Known(rest) => self.fetch_first(rest),
            Rest::Merge(drawn, other) => {
                self.fetch_first(drawn);
                self.fetch_first(other);
                return drawn;
            }
            Rest::Unsorted(at, _) | Rest::Sorted(at, _) => {
                prefetch(&self.hops[(at as usize).min(self.hops.len() - 1)]);
            }
        }
        Stream::EMPTY
    }

    fn cell(&self, stream: Stream) -> &Cell {
        &self.cells[stream.0 as usize]
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell) -> Stream {
        self.cells.push(cell);
        Stream(self.cells.len() as u32 - 1)
    }
}
