//! A plain map, for the classic solvers.

use crate::grid::Square;

/// Which squares of a rectangle are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    rows: usize,
    columns: usize,
    open: Vec<bool>,
}

impl Map {
    /// Asks `is_open` about each square, in reading order.
    pub fn from_fn(rows: usize, columns: usize, is_open: impl FnMut(Square) -> bool) -> Self {
        let squares = (0..rows * columns).map(|at| Square::new(at / columns, at % columns));
        let open = squares.map(is_open).collect();
        Self {
            rows,
            columns,
            open,
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether `square` is on the map and open.
    pub fn is_open(&self, square: Square) -> bool {
        let Square { row, column } = square;
        row < self.rows && column < self.columns && self.open[row * self.columns + column]
    }
}
