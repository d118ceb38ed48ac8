//! The textbook solution: grow walks edge by edge, best first, until K have reached the target.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use search_core::study::{Method, Probe, Pruning, Stop};

use crate::{Answer, Edge, Puzzle, Walk};

pub const BEST_FIRST: Method = Method {
    name: "a-star",
    about: "Best-first search over the beginnings of walks; the K-th to reach T is the answer",
};

pub const K_VISITS: Pruning = Pruning {
    index: 0,
    name: "k-visits",
    why: "Go on from a vertex only K times: those K walks do better than any later one could",
};
pub const DEAD_ENDS: Pruning = Pruning {
    index: 1,
    name: "dead-ends",
    why: "Never enter a vertex from which T is out of reach",
};
pub const ESTIMATE: Pruning = Pruning {
    index: 2,
    name: "estimate",
    why: "Rank a walk by its length plus the exact distance left, which no way to finish can beat",
};

/// The beginning of a walk: an earlier beginning, and one more edge.
struct Beginning {
    earlier: usize,
    last: Edge,
    length: u64,
    depth: usize,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let distances = distances_to_target(puzzle);
    let outgoing = grouped(puzzle, Edge::from);
    // The walk of no edges arrives first, and does not count.
    let wanted = puzzle.k + usize::from(puzzle.source == puzzle.target);
    let mut visits = vec![0; puzzle.vertices + 1];
    let last = Edge::pack(0, puzzle.source, 0);
    let mut walks = vec![Beginning {
        earlier: 0,
        last,
        length: 0,
        depth: 0,
    }];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, earlier))) = queue.pop() {
        let Beginning {
            last,
            length,
            depth,
            ..
        } = walks[earlier];
        let at = last.to();
        visits[at] += 1;
        if at == puzzle.target && visits[at] == wanted {
            return Ok(Answer {
                walk: Some(retrace(puzzle, &walks, earlier)),
            });
        }
        if probe.fires(K_VISITS, || visits[at] > wanted) {
            continue;
        }
        for &last in &outgoing[at] {
            if probe.fires(DEAD_ENDS, || distances[last.to()].is_none()) {
                continue;
            }
            let (length, left) = (length + last.length(), distances[last.to()].unwrap_or(0));
            let estimate = if probe.fires(ESTIMATE, || left > 0) {
                left
            } else {
                0
            };
            queue.push(Reverse((length + estimate, walks.len())));
            walks.push(Beginning {
                earlier,
                last,
                length,
                depth: depth + 1,
            });
            probe.visit(depth + 1)?;
        }
        // The queue is what the lesson measures, so the walks that have left it are spread over it.
        let bytes = walks.len() * std::mem::size_of::<Beginning>() / queue.len().max(1);
        probe.stores(queue.len(), bytes + std::mem::size_of::<(u64, usize)>())?;
    }
    Ok(Answer { walk: None })
}

/// Dijkstra's method on the reversed edges.
fn distances_to_target(puzzle: &Puzzle) -> Vec<Option<u64>> {
    let incoming = grouped(puzzle, Edge::to);
    let mut distances = vec![None; puzzle.vertices + 1];
    let mut queue = BinaryHeap::from([Reverse((0, puzzle.target))]);
    while let Some(Reverse((distance, at))) = queue.pop() {
        if distances[at].is_none() {
            distances[at] = Some(distance);
            let open = incoming[at]
                .iter()
                .filter(|edge| distances[edge.from()].is_none());
            queue.extend(open.map(|edge| Reverse((distance + edge.length(), edge.from()))));
        }
    }
    distances
}

fn grouped(puzzle: &Puzzle, end: fn(Edge) -> usize) -> Vec<Vec<Edge>> {
    let mut lists = vec![Vec::new(); puzzle.vertices + 1];
    for &edge in &puzzle.edges {
        lists[end(edge)].push(edge);
    }
    lists
}

/// With no tree to follow, every edge is listed as a sidetrack.
fn retrace(puzzle: &Puzzle, walks: &[Beginning], end: usize) -> Walk {
    let chain = std::iter::successors(Some(&walks[end]), |walk| Some(&walks[walk.earlier]));
    let mut sidetracks: Vec<Edge> = chain.take(walks[end].depth).map(|walk| walk.last).collect();
    sidetracks.reverse();
    Walk {
        length: walks[end].length,
        source: puzzle.source,
        target: puzzle.target,
        sidetracks,
        ways: Vec::new(),
    }
}
