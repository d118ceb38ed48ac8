//! The board as a graph: a region is an edge-connected patch of one colour.

use std::collections::VecDeque;

use search_core::bit_set::BitSet;

use crate::{Puzzle, COLOURS};

/// A set of regions, of which a board has at most 14 × 14 = 196.
pub type Regions = BitSet<4>;

/// Regions are numbered outwards from the corner, which is region 0.
pub struct Graph {
    pub colour: Vec<u8>,
    pub neighbours: Vec<Regions>,
    /// The regions of each colour, but for the corner: it is flooded from the start.
    pub of_colour: [Regions; COLOURS],
}

impl Graph {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, cells) = (puzzle.size, &puzzle.cells);
        let (mut colour, mut neighbours) = (Vec::new(), Vec::new());
        let mut region_at = vec![None; cells.len()];
        // Cells of the region at hand jump the queue, so each region is finished before the next.
        let mut queue = VecDeque::from(vec![(0, None)]);
        while let Some((cell, joins)) = queue.pop_front() {
            if region_at[cell].is_some() {
                continue;
            }
            // A cell that joins no region is the first of a new one.
            let region: usize = joins.unwrap_or(colour.len());
            if joins.is_none() {
                colour.push(cells[cell]);
                neighbours.push(Regions::EMPTY);
            }
            region_at[cell] = Some(region);
            let (row, column) = (cell / size, cell % size);
            let beside = [
                (row > 0).then(|| cell - size),
                (column > 0).then(|| cell - 1),
                (column + 1 < size).then_some(cell + 1),
                (row + 1 < size).then_some(cell + size),
            ];
            for &next in beside.iter().flatten() {
                match region_at[next] {
                    None if cells[next] == cells[cell] => queue.push_front((next, Some(region))),
                    None => queue.push_back((next, None)),
                    Some(other) if other == region => {}
                    Some(other) => {
                        neighbours[region].insert(other);
                        neighbours[other].insert(region);
                    }
                }
            }
        }
        let mut of_colour = [Regions::EMPTY; COLOURS];
        for region in 1..colour.len() {
            of_colour[usize::from(colour[region])].insert(region);
        }
        Self {
            colour,
            neighbours,
            of_colour,
        }
    }

    /// Plays `advances`, finishing each colour as soon as all of it is touched. Gives the regions
    /// touched in the end, and all the moves made.
    pub fn replay(&self, advances: &[u8]) -> (Regions, Vec<u8>) {
        let mut touched = self.neighbours[0] | Regions::single(0);
        let mut unflooded = self.of_colour;
        let mut advances = advances.iter().map(|&colour| usize::from(colour));
        let mut moves = Vec::new();
        loop {
            let finishes = |left: &Regions| !left.is_empty() && (*left - touched).is_empty();
            let finishing = unflooded.iter().position(finishes);
            let colour = match finishing.or_else(|| advances.next()) {
                Some(colour) => colour,
                None => return (touched, moves),
            };
            let flooded = unflooded[colour] & touched;
            unflooded[colour] = unflooded[colour] - flooded;
            for region in flooded.iter() {
                touched |= self.neighbours[region];
            }
            moves.push(colour as u8);
        }
    }
}
