//! The rules as the statement gives them, cell by cell.

use search_core::grid::Square;
use search_core::study::Tokens;

use crate::{Puzzle, COLOURS, MOST_SIZE};

pub fn read(input: &mut Tokens) -> Puzzle {
    let size: usize = input.number();
    let cells = (0..size * size)
        .map(|_| input.symbol() as u8 - b'0')
        .collect();
    Puzzle { size, cells }
}

/// Where a cell stands. Only the flood is ever recoloured, so the others keep their first colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Flooded,
    /// Next to the flood.
    Shore,
    Inland,
}

/// A game in progress.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub puzzle: &'a Puzzle,
    cells: [Cell; MOST_SIZE * MOST_SIZE],
}

impl<'a> Game<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let cells = [Cell::Inland; MOST_SIZE * MOST_SIZE];
        let mut game = Self { puzzle, cells };
        game.flood(0);
        game
    }

    /// Row by row, each cell with the colour that it had at the start.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> + '_ {
        let colours = self.puzzle.cells.iter().copied();
        self.cells.iter().copied().zip(colours)
    }

    pub fn dry_cells(&self) -> usize {
        self.cells()
            .filter(|&(cell, _)| cell != Cell::Flooded)
            .count()
    }

    /// How many colours there are outside the flood.
    pub fn dry_colours(&self) -> usize {
        let mut dry = [false; COLOURS];
        for (cell, colour) in self.cells() {
            dry[usize::from(colour)] |= cell != Cell::Flooded;
        }
        dry.iter().filter(|&&dry| dry).count()
    }

    pub fn after(mut self, colour: u8) -> Self {
        for (at, &own) in self.puzzle.cells.iter().enumerate() {
            if own == colour && self.cells[at] == Cell::Shore {
                self.flood(at);
            }
        }
        self
    }

    /// Floods a cell and all that is joined to it in its colour.
    fn flood(&mut self, at: usize) {
        self.cells[at] = Cell::Flooded;
        let size = self.puzzle.size;
        for (down, right) in [(-1, 0), (0, -1), (0, 1), (1, 0)] {
            let Square { row, column } = Square::new(at / size, at % size).moved(down, right);
            if row >= size || column >= size {
                continue;
            }
            let next = row * size + column;
            if self.cells[next] != Cell::Flooded {
                self.cells[next] = Cell::Shore;
                if self.puzzle.cells[next] == self.puzzle.cells[at] {
                    self.flood(next);
                }
            }
        }
    }
}
