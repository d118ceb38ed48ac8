//! The rules as the statement gives them, on a plain array.

use search_core::study::Tokens;

use crate::grid::{Grid, CELLS};
use crate::Puzzle;

pub const BLANK: u8 = 0;

pub fn read(input: &mut Tokens) -> Puzzle {
    let mut givens = [BLANK; CELLS];
    for given in &mut givens {
        *given = input.symbol().to_digit(10).unwrap_or(0) as u8;
    }
    Puzzle { givens }
}

pub fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// 10 at the centre, and 6 along the edge.
pub fn ring_weight(cell: usize) -> u32 {
    let (row, column) = (cell / 9, cell % 9);
    6 + row.min(8 - row).min(column).min(8 - column) as u32
}

/// The other cells of its row, column and box.
pub fn peers(cell: usize) -> impl Iterator<Item = usize> {
    let sees = move |other: usize| {
        other / 9 == cell / 9 || other % 9 == cell % 9 || box_of(other) == box_of(cell)
    };
    (0..CELLS).filter(move |&other| other != cell && sees(other))
}

/// The digits that no peer of the cell holds.
pub fn fitting(grid: &Grid, cell: usize) -> Vec<u8> {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let mut seen = [false; 10];
    for step in 0..9 {
        for &peer in &[
            9 * row + step,
            9 * step + column,
            corner + step / 3 * 9 + step % 3,
        ] {
            seen[usize::from(grid[peer])] |= peer != cell;
        }
    }
    (1..=9).filter(|&digit| !seen[usize::from(digit)]).collect()
}

/// Two peers that hold one digit.
pub fn clash(grid: &Grid) -> Option<[usize; 2]> {
    let mut filled = (0..CELLS).filter(|&cell| grid[cell] != BLANK);
    filled.find_map(|cell| Some([cell, peers(cell).find(|&peer| grid[peer] == grid[cell])?]))
}
