//! A walk, kept short: it may have 10¹² edges, but leaves the shortest paths fewer than K times.

use crate::graph::Hop;
use crate::Edge;

/// A walk of at least one edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) length: u64,
    pub(crate) source: usize,
    pub(crate) target: usize,
    /// The edges to take, in order, each as soon as the walk stands at its start.
    pub(crate) sidetracks: Vec<Edge>,
    /// Where to go from each vertex otherwise, and how far the target is from there.
    pub(crate) ways: Vec<Hop>,
}

impl Walk {
    /// The sum of its edges' lengths.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Its edges in order, worked out one at a time. There can be as many as N × (K + 1).
    pub fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        let (mut at, mut sidetracks) = (self.source, self.sidetracks.iter().peekable());
        std::iter::from_fn(move || {
            let edge = match sidetracks.next_if(|edge| edge.from() == at) {
                Some(&sidetrack) => sidetrack,
                None if at == self.target => return None,
                None => {
                    let next = self.ways[at].vertex();
                    Edge::pack(at, next, self.ways[at].length() - self.ways[next].length())
                }
            };
            at = edge.to();
            Some(edge)
        })
    }
}
