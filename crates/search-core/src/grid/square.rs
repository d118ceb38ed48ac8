//! Places on a map.

/// A square of a map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// How many rows are above it.
    pub row: usize,
    /// How many columns are to its left.
    pub column: usize,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// So many rows down and columns right. Past the top or the left it wraps, off any map.
    #[must_use]
    pub fn moved(self, down: isize, right: isize) -> Self {
        let row = self.row.wrapping_add(down as usize);
        Self::new(row, self.column.wrapping_add(right as usize))
    }

    /// The eight squares a knight's jump away, in reading order. They too may be off the map.
    pub fn knight_jumps(self) -> impl Iterator<Item = Self> {
        const DOWN: [isize; 8] = [-2, -2, -1, -1, 1, 1, 2, 2];
        const RIGHT: [isize; 8] = [-1, 1, -2, 2, -2, 2, -1, 1];
        (0..8).map(move |jump| self.moved(DOWN[jump], RIGHT[jump]))
    }
}

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// An open square.
    pub square: Square,
    /// Whatever else matters, such as the way it faces. Less than the `PLANES` of its moves.
    pub plane: usize,
}

impl From<Square> for State {
    fn from(square: Square) -> Self {
        Self { square, plane: 0 }
    }
}
