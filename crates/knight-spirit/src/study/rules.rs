//! The rules as the statement gives them, on a plain array.

use std::array;

use search_core::grid::Square;
use search_core::study::Tokens;

use crate::Piece::{self, Black as B, Gap as G, White as W};
use crate::{Cell, Puzzle, SIDE};

pub fn read(input: &mut Tokens) -> Puzzle {
    let (mut black, mut gap) = (0, 0);
    for cell in 0..SIDE * SIDE {
        match input.symbol() {
            '1' => black |= 1 << cell,
            '*' => gap = cell,
            _ => {}
        }
    }
    Puzzle { black, gap }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub rows: [[Piece; SIDE]; SIDE],
    pub gap: Cell,
}

pub const GOAL: Board = Board {
    rows: [
        [B, B, B, B, B],
        [W, B, B, B, B],
        [W, W, G, B, B],
        [W, W, W, W, B],
        [W, W, W, W, W],
    ],
    gap: Cell { row: 2, column: 2 },
};

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let piece = |cell: usize| match puzzle.black >> cell & 1 {
            _ if cell == puzzle.gap => Piece::Gap,
            0 => Piece::White,
            _ => Piece::Black,
        };
        Self {
            rows: array::from_fn(|row| array::from_fn(|column| piece(SIDE * row + column))),
            gap: Cell {
                row: puzzle.gap / SIDE,
                column: puzzle.gap % SIDE,
            },
        }
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::new(self.rows).expect("jumps and swaps keep the pieces")
    }

    pub fn at(&self, cell: Cell) -> Piece {
        self.rows[cell.row][cell.column]
    }

    /// The cells from which a knight can jump into the gap.
    pub fn jumpers(&self) -> impl Iterator<Item = Cell> {
        let squares = Square::new(self.gap.row, self.gap.column).knight_jumps();
        let cells = squares.map(|Square { row, column }| Cell { row, column });
        cells.filter(|cell| cell.row < SIDE && cell.column < SIDE)
    }

    /// After the knight on `from` has gone into the gap.
    pub fn after(mut self, from: Cell) -> Self {
        self.rows[self.gap.row][self.gap.column] = self.at(from);
        self.rows[from.row][from.column] = Piece::Gap;
        Self { gap: from, ..self }
    }

    pub fn is_misplaced(&self, cell: Cell) -> bool {
        cell != self.gap && self.at(cell) != GOAL.at(cell)
    }

    /// Counts knights only: with the gap counted too, one jump could put two cells right.
    pub fn misplaced(&self) -> usize {
        let pairs = self.rows.iter().flatten().zip(GOAL.rows.iter().flatten());
        pairs
            .filter(|&(&piece, &wanted)| piece != Piece::Gap && piece != wanted)
            .count()
    }
}

pub fn cells() -> impl Iterator<Item = Cell> + Clone {
    (0..SIDE * SIDE).map(|cell| Cell {
        row: cell / SIDE,
        column: cell % SIDE,
    })
}

pub fn symbol(piece: Piece) -> char {
    match piece {
        Piece::White => '0',
        Piece::Black => '1',
        Piece::Gap => '*',
    }
}
