//! The `#`: its cells, its eight moves and its eight symmetries.
//!
//! ```text
//!           A     B
//!           0     1
//!           2     3
//! H   4  5  6  7  8  9 10   C
//!          11    12
//! G  13 14 15 16 17 18 19   D
//!          20    21
//!          22    23
//!           F     E
//! ```

use std::array;

pub const CELLS: usize = 24;

/// A set of cells, a bit for each.
pub type Cells = u32;

pub const CENTRE: Cells = 0b111 << 6 | 0b11 << 11 | 0b111 << 15;

/// A pull on one end of a line. The cell at that end goes round to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    /// The left column, up.
    A,
    /// The right column, up.
    B,
    /// The upper row, to the right.
    C,
    /// The lower row, to the right.
    D,
    /// The right column, down.
    E,
    /// The left column, down.
    F,
    /// The lower row, to the left.
    G,
    /// The upper row, to the left.
    H,
}

pub const MOVES: [Move; 8] = {
    use self::Move::{A, B, C, D, E, F, G, H};
    [A, B, C, D, E, F, G, H]
};

/// Each move's cells, from the end that is pulled.
pub const LINES: [[usize; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];

/// For each move, the one that undoes it.
pub const UNDO: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];

/// A turn or reflection of the board, numbered by the move that it makes of A. The moves go round
/// the board in order, so an even symmetry is a turn, which adds to a move's number, and an odd
/// one is a reflection, which subtracts it.
pub type Symmetry = usize;

pub const INVERSE: [Symmetry; 8] = [0, 1, 6, 3, 4, 5, 2, 7];

/// For each move, what each symmetry makes of it. Read as symmetries, `IMAGES[first][then]` is
/// also their product.
pub const IMAGES: [[u32; 8]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7],
    [1, 0, 3, 2, 5, 4, 7, 6],
    [2, 7, 4, 1, 6, 3, 0, 5],
    [3, 6, 5, 0, 7, 2, 1, 4],
    [4, 5, 6, 7, 0, 1, 2, 3],
    [5, 4, 7, 6, 1, 0, 3, 2],
    [6, 3, 0, 5, 2, 7, 4, 1],
    [7, 2, 1, 4, 3, 6, 5, 0],
];

/// Cells looked up at a time: 8 KB of tables, which leaves the first-level cache to others.
const CHUNK: usize = 6;

/// Eight permutations of the cells, applied side by side in one vector.
#[repr(align(32))]
pub struct Permutations([[[Cells; 8]; 1 << CHUNK]; CELLS / CHUNK]);

impl Permutations {
    pub fn moves() -> Self {
        let mut targets = array::from_fn(|cell| [cell; 8]);
        for (step, line) in LINES.iter().enumerate() {
            for (at, &cell) in line.iter().enumerate() {
                targets[cell][step] = line[(at + 6) % 7];
            }
        }
        Self::new(&targets, [0; 8])
    }

    /// Each image comes shifted up by three bits, above the symmetry that leads back from it.
    pub fn symmetries() -> Self {
        // A symmetry takes the nth cell of a move's line to the nth cell of its image's line.
        let mut targets = [[0; 8]; CELLS];
        for (step, line) in LINES.iter().enumerate() {
            for (at, &cell) in line.iter().enumerate() {
                targets[cell] = IMAGES[step].map(|image| LINES[image as usize][at] + 3);
            }
        }
        Self::new(&targets, INVERSE.map(|back| back as u32))
    }

    fn new(targets: &[[usize; 8]; CELLS], tags: [u32; 8]) -> Self {
        // The image of a set of cells is that of its lowest cell, joined to that of the rest.
        let mut tables = [[tags; 1 << CHUNK]; CELLS / CHUNK];
        for (table, targets) in tables.iter_mut().zip(targets.chunks(CHUNK)) {
            for set in 1..table.len() {
                let (lowest, rest) = (
                    targets[set.trailing_zeros() as usize],
                    table[set & (set - 1)],
                );
                table[set] = array::from_fn(|which| rest[which] | 1 << lowest[which]);
            }
        }
        Self(tables)
    }

    /// The eight images of a set: four look-ups, of six cells each.
    #[inline(always)]
    pub fn apply(&self, cells: Cells) -> [u32; 8] {
        let mut results = [0; 8];
        for (chunk, table) in self.0.iter().enumerate() {
            let parts = &table[(cells >> (CHUNK * chunk)) as usize % table.len()];
            for which in 0..8 {
                results[which] |= parts[which];
            }
        }
        results
    }
}
