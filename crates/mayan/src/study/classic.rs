//! The textbook solution: try every move in the statement's order and simulate it.

use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::{Grid, EMPTY};
use super::scenes;
use crate::{Answer, Direction, Move, Puzzle, COLOURS};

pub const DFS: Method = Method {
    name: "dfs",
    about: "Depth-first search in the order of the answer, so the first solution found is it",
};

pub const FEW_LEFT: Pruning = Pruning {
    index: 0,
    name: "few-left",
    why: "Give up when a colour has one or two blocks left: they can never make three",
};
pub const MIRRORED_SWAPS: Pruning = Pruning {
    index: 1,
    name: "mirrored-swaps",
    why: "Drag left only into a gap: the block there would make the same swap, and earlier",
};

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let mut path = Vec::new();
    let cleared = clear(Grid::new(puzzle), puzzle.moves, &mut path, probe)?;
    Ok(Answer {
        moves: cleared.then_some(path),
    })
}

/// Whether `path` can be extended to `moves` moves that leave the board empty.
fn clear(grid: Grid, moves: usize, path: &mut Vec<Move>, probe: &mut Probe) -> Result<bool, Stop> {
    let node = probe.enter(path.len(), || scenes::node(&grid, path.last()))?;
    probe.stores(path.len() + 1, std::mem::size_of::<Grid>())?;
    if path.len() == moves && grid.is_empty() {
        probe.found(node);
        return Ok(true);
    }
    if path.len() == moves || probe.cuts(node, FEW_LEFT, || has_a_stranded_colour(&grid)) {
        return Ok(false);
    }
    for step in grid.moves() {
        let mirrored = || step.direction == Direction::Left && grid.met_by(step) != EMPTY;
        if probe.skips(node, MIRRORED_SWAPS, mirrored) {
            continue;
        }
        // A swap of equal colours changes nothing, yet it may be needed to use up a move.
        path.push(step);
        if clear(grid.after(step, |_, _| ()), moves, path, probe)? {
            return Ok(true);
        }
        path.pop();
    }
    Ok(false)
}

pub fn has_a_stranded_colour(grid: &Grid) -> bool {
    let mut counts = [0; COLOURS as usize + 1];
    for &colour in grid.0.iter().flatten() {
        counts[usize::from(colour)] += 1;
    }
    counts[1..].iter().any(|&count| count == 1 || count == 2)
}
