//! The rules as the statement gives them, on a plain array.

use std::array;

use search_core::study::Tokens;

use crate::geometry::{CELLS, LINES, MOVES, UNDO};
use crate::path::Path;
use crate::{Answer, Move, Puzzle};

pub fn read(input: &mut Tokens) -> Puzzle {
    let mut placements = [0; 3];
    for cell in 0..CELLS {
        placements[input.number::<usize>() - 1] |= 1 << cell;
    }
    Puzzle { placements }
}

pub const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

/// The symbols in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub [u8; CELLS]);

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let [_, twos, threes] = puzzle.placements;
        Self(array::from_fn(|cell| {
            (1 + (twos >> cell & 1) + 2 * (threes >> cell & 1)) as u8
        }))
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::new(self.0).expect("moves and swaps keep eight of each symbol")
    }

    /// Swapping neighbours along the line carries the first symbol to its far end.
    pub fn after(mut self, step: Move) -> Self {
        for pair in LINES[step as usize].windows(2) {
            self.0.swap(pair[0], pair[1]);
        }
        self
    }

    /// The symbol that fills the centre, if one does.
    pub fn gathered(&self) -> Option<u8> {
        let symbol = self.0[CENTRE[0]];
        CENTRE
            .iter()
            .all(|&cell| self.0[cell] == symbol)
            .then_some(symbol)
    }

    /// How many of its commonest symbol the centre lacks.
    pub fn lacking(&self) -> usize {
        let mut counts = [0; 4];
        for cell in CENTRE {
            counts[usize::from(self.0[cell])] += 1;
        }
        CENTRE.len() - counts.iter().copied().fold(0, usize::max)
    }
}

pub fn undoing(step: Move) -> Move {
    MOVES[UNDO[step as usize]]
}

pub fn answer(moves: &[Move], symbol: u8) -> Answer {
    let path = moves
        .iter()
        .fold(Path::EMPTY, |path, &step| path.with(step as usize));
    Answer { path, symbol }
}
