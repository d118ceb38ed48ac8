//! The graph as the statement gives it, in plain lists.

use search_core::study::Tokens;

use crate::{Edge, Puzzle};

pub fn read(input: &mut Tokens) -> Puzzle {
    let (vertices, count): (usize, usize) = (input.number(), input.number());
    let edge = |_| Edge::pack(input.number(), input.number(), input.number());
    Puzzle {
        vertices,
        edges: (0..count).map(edge).collect(),
        source: input.number(),
        target: input.number(),
        k: input.number(),
    }
}

/// For each vertex, the edges that have it as this `end`.
pub fn grouped(puzzle: &Puzzle, end: fn(Edge) -> usize) -> Vec<Vec<Edge>> {
    let mut lists = vec![Vec::new(); puzzle.vertices + 1];
    for &edge in &puzzle.edges {
        lists[end(edge)].push(edge);
    }
    lists
}

/// The beginning of a walk: an earlier beginning, and one more edge.
#[derive(Clone, Copy)]
pub struct Prefix {
    /// The place of the earlier one in the list of all prefixes.
    pub earlier: usize,
    pub last: Edge,
    pub length: u64,
    pub edges: usize,
}

impl Prefix {
    /// The walk of no edges, which has arrived at `source` from nowhere.
    pub fn empty(source: usize) -> Prefix {
        Prefix {
            earlier: 0,
            last: Edge::pack(0, source, 0),
            length: 0,
            edges: 0,
        }
    }

    /// Its edges from the last to the first.
    pub fn backwards(self, all: &[Prefix]) -> impl Iterator<Item = Edge> + '_ {
        let chain = std::iter::successors(Some(self), move |prefix| Some(all[prefix.earlier]));
        chain.take(self.edges).map(|prefix| prefix.last)
    }
}
