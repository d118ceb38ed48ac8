//! The geometry of the grid, and its score.
//!
//! Cells count from 0 to 80 in reading order. A *unit* is a row, a column or a box.

pub const CELLS: usize = 81;

/// The digit in each cell, or 0 for a blank.
pub type Grid = [u8; CELLS];

/// The cells of the nine rows, then of the nine columns, then of the nine boxes.
pub static UNITS: [[usize; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < CELLS {
        let [row, column, square] = units_of(cell);
        units[row][cell % 9] = cell;
        units[column][cell / 9] = cell;
        units[square][cell / 9 % 3 * 3 + cell % 3] = cell;
        cell += 1;
    }
    units
};

/// Where the boxes start in [`UNITS`].
pub const FIRST_BOX: usize = 18;

/// The row, the column and the box of a cell, as indices into [`UNITS`].
pub const fn units_of(cell: usize) -> [usize; 3] {
    [
        cell / 9,
        9 + cell % 9,
        FIRST_BOX + cell / 27 * 3 + cell % 9 / 3,
    ]
}

/// 10 at the centre, and one less for each ring round it.
pub fn weight(cell: usize) -> u32 {
    10 - (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4)) as u32
}

/// Every unit adds up to 45, so taking 1 off the weights of a whole unit takes 45 off every
/// score. Sixty-one such steps leave only the weights of [`excess`]: 1 off the second
/// row and column from each edge, 2 off the five in the middle, 4 off each box, and 1 more off the
/// box in the centre.
pub const BASE_SCORE: i32 = 61 * 45;

/// 2 in the four corners, 1 in the rest of the 2 × 2 corner blocks and at the centre, else 0.
pub fn excess(cell: usize) -> i32 {
    match ((cell / 9).abs_diff(4), (cell % 9).abs_diff(4)) {
        (4, 4) => 2,
        (3 | 4, 3 | 4) | (0, 0) => 1,
        _ => 0,
    }
}

pub fn score(digits: &Grid) -> u32 {
    (0..CELLS)
        .map(|cell| weight(cell) * u32::from(digits[cell]))
        .sum()
}
