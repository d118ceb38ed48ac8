//! The graph and its walks as the playground draws and plays them.

use search_core::study::scene::{Accent, Arrow, Frame, Graph, Look, Scene, Stage, Tile};

use super::rules::Prefix;
use crate::{Answer, Edge, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(picture, film, &[]);

/// A walk can have a million edges. A node shows so many of its last, and a film of its first.
const MOST_SHOWN: usize = 200;

fn picture(puzzle: &Puzzle) -> Scene {
    let vertex = |vertex| {
        let tile = Tile::new(Look::Disc).number(vertex);
        match (vertex == puzzle.source, vertex == puzzle.target) {
            (_, true) => tile.hue(2).accent(Accent::Strong, true),
            (true, _) => tile.hue(3),
            _ => tile,
        }
    };
    let arrows = puzzle.edges.iter().copied().map(arrow).collect();
    Scene::Graph(Graph::new(
        (1..=puzzle.vertices).map(vertex).collect(),
        arrows,
    ))
}

/// The walk that begins as `prefixes[index]` does. Its bound is its length and the distance left.
pub fn node(prefixes: &[Prefix], index: usize, distances: &[Option<u64>]) -> Frame {
    let prefix = prefixes[index];
    let mut trail: Vec<_> = prefix
        .backwards(prefixes)
        .take(MOST_SHOWN)
        .map(arrow)
        .collect();
    trail.reverse();
    let last = (prefix.edges > 0).then(|| step(prefix.last, prefix.length));
    let frame = Frame::new(Scene::Trail(trail)).after(last);
    match distances[prefix.last.to()] {
        Some(left) => frame.bound(prefix.length + left, None),
        None => frame,
    }
}

fn film(_: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let Some(walk) = answer.walk() else {
        return Vec::new();
    };
    let (mut trail, mut length) = (Vec::new(), 0);
    let mut frames = vec![Frame::new(Scene::Trail(Vec::new()))];
    for edge in walk.edges().take(MOST_SHOWN) {
        trail.push(arrow(edge));
        length += edge.length();
        frames.push(Frame::new(Scene::Trail(trail.clone())).after(Some(step(edge, length))));
    }
    frames
}

/// An arrow's vertices count from 0.
fn arrow(edge: Edge) -> Arrow {
    Arrow::new(edge.from() - 1, edge.to() - 1, edge.length())
}

/// The edge, and the length of the walk so far.
fn step(edge: Edge, length: u64) -> String {
    format!("{} → {} ({length})", edge.from(), edge.to())
}
