//! For each vertex, the stream of the sidetracks on its way to the target.
//!
//! It could be the vertex's own sidetracks merged with its next vertex's stream, but a sidetrack
//! would then pass through a merge for every vertex on the way. So a way is cut into stretches of
//! 1, 3, 7, 15, … vertices, as in Myers's random-access stack: a vertex is a stretch by itself,
//! unless the two stretches after it are equally long, when it joins them into one. Ways of 5, 6
//! and 7 vertices are cut 1 + 1 + 3, then 3 + 3, then 7. That is at most three merges a vertex,
//! and O(log N) of them between a sidetrack and the front of any stream.

use std::ops::Range;

use search_core::memory::{self, prefetch};

use crate::graph::{Hop, Lists, AHEAD};
use crate::streams::{Stream, Streams};
use crate::tree::Tree;
use crate::{Edge, Puzzle};

/// The first stretch of a vertex's way. Only vertices that have sidetracks are counted.
#[derive(Clone, Copy, Default)]
struct Stretch {
    size: u32,
    /// The vertex at which the next stretch begins.
    beyond: u32,
    within: Stream,
    /// The sidetracks of this stretch and of all later ones.
    onwards: Stream,
}

pub(crate) struct Sidetracks<'a> {
    pub streams: Streams,
    ways: &'a [Hop],
    stretches: Vec<Stretch>,
}

impl<'a> Sidetracks<'a> {
    /// `lists` is only room to work in.
    pub fn new(puzzle: &Puzzle, tree: &'a Tree, mut lists: Lists) -> Self {
        let (ways, order) = (&tree.ways[..], &tree.order[..]);
        lists.fill(&puzzle.edges, Edge::from, |edge| {
            Hop::new(edge.length(), edge.to())
        });
        // A pass of its own has no branch on what it reads, so its cache misses overlap.
        for hop in &mut lists.hops {
            *hop = Hop::new(hop.length() + ways[hop.vertex()].length(), hop.vertex());
        }
        let streams = Streams::new(
            std::mem::take(&mut lists.hops),
            4 * ways.len() + 8 * puzzle.k,
        );
        let mut all = Sidetracks {
            streams,
            ways,
            stretches: memory::with_capacity(ways.len()),
        };
        for vertex in 0..ways.len() {
            let within = all.own(vertex, lists.span(vertex));
            all.stretches.push(Stretch {
                within,
                ..Stretch::default()
            });
        }
        for (index, &vertex) in order.iter().enumerate() {
            all.fetch_stretches(&order[index..]);
            all.stretches[vertex as usize] = all.stretch(vertex as usize);
        }
        all
    }

    /// Turns the edges out of `vertex` into its own sidetracks. Most streams are never read past
    /// their first, so only the cheapest is picked out.
    fn own(&mut self, vertex: usize, span: Range<usize>) -> Stream {
        let (way, hops) = (self.ways[vertex], &mut self.streams.hops);
        let (mut tree_edge, mut cheapest, mut end) = (way, Hop::NEVER, span.start);
        for at in span.clone() {
            if hops[at] == tree_edge {
                // Only once: an equal edge beside it is a sidetrack of cost 0.
                tree_edge = Hop::NEVER;
            } else if hops[at].length() < Hop::NEVER.length() {
                let sidetrack = Hop::new(hops[at].length() - way.length(), hops[at].vertex());
                hops[end] = sidetrack.max(cheapest);
                end += usize::from(cheapest != Hop::NEVER);
                cheapest = sidetrack.min(cheapest);
            }
        }
        if cheapest == Hop::NEVER {
            return Stream::EMPTY;
        }
        self.streams.leaving(vertex, cheapest, span.start..end)
    }

    /// Puts `vertex` in front of the stretches of its next vertex.
    fn stretch(&mut self, vertex: usize) -> Stretch {
        let (own, next) = (self.stretches[vertex].within, self.ways[vertex].vertex());
        let first = self.stretches[next];
        if own == Stream::EMPTY {
            return first;
        }
        let second = self.stretches[first.beyond as usize];
        let (size, beyond, within) = if first.size == second.size {
            let both = self.streams.merge(first.within, second.within);
            (
                2 * first.size + 1,
                second.beyond,
                self.streams.merge(own, both),
            )
        } else {
            (1, next as u32, own)
        };
        let onwards = self.streams.merge(within, self.after(beyond as usize));
        Stretch {
            size,
            beyond,
            within,
            onwards,
        }
    }

    /// The sidetracks open to a walk that stands at `vertex`.
    pub fn after(&self, vertex: usize) -> Stream {
        self.stretches[vertex].onwards
    }

    /// The cheapest sidetrack of a stream, as it was given.
    pub fn first_edge(&self, stream: Stream) -> Edge {
        let (from, hop) = (self.streams.first_from(stream), self.streams.first(stream));
        let length = hop.length() + self.ways[from].length() - self.ways[hop.vertex()].length();
        Edge::pack(from, hop.vertex(), length)
    }

    /// Brings in what [`Self::stretch`] will read, a link of each chain of pointers at a time.
    fn fetch_stretches(&self, coming: &[u32]) {
        const TURNS: usize = AHEAD / 2;
        if coming.len() <= 5 * TURNS {
            return;
        }
        let vertex = |links_left: usize| coming[links_left * TURNS] as usize;
        let first = |links_left| &self.stretches[self.ways[vertex(links_left)].vertex()];
        let following = |stretch: &Stretch| &self.stretches[stretch.beyond as usize];
        prefetch(&self.ways[vertex(5)]);
        prefetch(&self.stretches[vertex(4)]);
        prefetch(first(4));
        prefetch(following(first(3)));
        prefetch(following(following(first(2))));
        for stream in [
            self.stretches[vertex(3)].within,
            first(3).within,
            first(3).onwards,
            following(first(2)).within,
            following(following(first(1))).onwards,
        ] {
            self.streams.fetch_first(stream);
        }
    }

    /// Brings in what the walks that end with these sidetracks will read when they are taken.
    pub fn fetch(&self, soon: impl Iterator<Item = Stream> + Clone) {
        const MERGES_DEEP: usize = 6;
        let lands_at = |stream| self.streams.first(stream).vertex();
        let (mut wave, mut count) = ([Stream::EMPTY; 2 * AHEAD], 0);
        for (slot, stream) in wave.iter_mut().zip(soon.clone()) {
            self.streams.fetch_first(stream);
            (*slot, count) = (stream, count + 1);
        }
        soon.clone()
            .for_each(|stream| prefetch(&self.stretches[lands_at(stream)]));
        for _ in 0..MERGES_DEEP {
            for stream in &mut wave[..count] {
                *stream = self.streams.fetch_rest(*stream);
            }
        }
        soon.for_each(|stream| self.streams.fetch_first(self.after(lands_at(stream))));
    }
}
