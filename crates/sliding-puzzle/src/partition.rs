//! An estimate for a whole 4 × 4 board, from pattern databases that share out its tiles.
//!
//! A move moves one tile, so it counts in one pattern only, and the patterns' distances may be
//! added (Korf and Felner, 2002). The partition's mirror image in the diagonal gives a second sum,
//! and no solution is shorter than either. Patterns that are turns or reflections of each other
//! share one database. Here `a` and `b` need one each, and the mirror image, on the right, no more:
//!
//! ```text
//! c b b b      c c c a
//! c b b b      b b a a
//! c a a a      b b a a
//! a a a x      b b a x
//! ```

use std::array;

use search_core::bits::ones;

use crate::board::{Board, Cell, Cells, Tray, MOVES};
use crate::database::{Database, Entry};
use crate::rows::{border, Row};

/// The most patterns in a partition.
pub const PATTERNS: usize = 4;

/// The goal's rows, with a letter from `a` for the pattern of each tile, and `x` for the blank.
pub type Layout = [&'static str; 4];

/// A turn or reflection of the board: what it makes of each cell.
type Symmetry = [Cell; 16];

/// A group of tiles.
pub struct Pattern {
    homes: Cells,
    /// Its index among the databases.
    database: usize,
    /// Takes the board's cells to the database's.
    symmetry: Symmetry,
    /// By the blank's cell and its move: the border that is crossed, as the database sees it.
    pub borders: [[u8; 4]; 16],
}

pub struct Partition {
    pub patterns: Vec<Pattern>,
    /// The index of each tile's pattern.
    pub pattern_of: [u8; 16],
}

/// A partition and its mirror image.
pub struct Estimate {
    pub partitions: [Partition; 2],
    databases: Vec<Database>,
}

impl Estimate {
    pub fn new(layout: Layout) -> Self {
        let letter = |row: usize, column: usize| layout[row].as_bytes()[column] - b'a';
        let plain = array::from_fn(|tile| letter(tile / 4, tile % 4));
        let mirrored = array::from_fn(|tile| letter(tile % 4, tile / 4));
        let mut goals = Vec::new();
        let partitions = [plain, mirrored].map(|pattern_of: [u8; 16]| {
            let homes = |index| (0..15).filter(move |&tile| usize::from(pattern_of[tile]) == index);
            let homes = (0..PATTERNS).map(|index| homes(index).map(|home| 1 << home).sum());
            let patterns = homes
                .filter(|&homes| homes != 0)
                .map(|homes| Pattern::new(homes, &mut goals));
            Partition {
                patterns: patterns.collect(),
                pattern_of,
            }
        });
        let build = |goal| Database::new(Tray::LARGE, goal);
        Self {
            partitions,
            databases: goals.into_iter().map(build).collect(),
        }
    }

    #[inline(always)]
    pub fn database(&self, pattern: &Pattern) -> &Database {
        &self.databases[pattern.database]
    }

    /// A pattern's entry for a board, worked out from nothing.
    pub fn entry(&self, pattern: &Pattern, board: Board) -> Entry {
        let (mut cells, mut tiles, image) = (0, [0; 16], &pattern.symmetry);
        for cell in (0..16).filter(|&cell| cell != board.blank) {
            // The cell counts if its tile is the pattern's. Both are seen through the symmetry.
            cells |= (pattern.homes >> board.tile(cell) & 1) << image[cell];
            tiles[image[cell]] = image[board.tile(cell)];
        }
        let zone = 1 << image[board.blank];
        self.database(pattern)
            .entry(Row { cells, zone }, |cell| tiles[cell])
    }
}

impl Pattern {
    /// `goals` lists the databases that are needed. This pattern's joins them, unless it is there.
    fn new(homes: Cells, goals: &mut Vec<Row>) -> Self {
        let (goal, symmetry) = least_image(homes);
        if !goals.contains(&goal) {
            goals.push(goal);
        }
        // A move off the board gets a number too, which is never used.
        let crossed = |blank: Cell| {
            MOVES.map(|step| border(symmetry[blank], symmetry[step.applied_to(blank)]))
        };
        Self {
            homes,
            database: goals.iter().take_while(|&&other| other != goal).count(),
            symmetry,
            borders: array::from_fn(crossed),
        }
    }
}

/// The least of the eight images of a pattern's goal, which stands for them all.
fn least_image(homes: Cells) -> (Row, Symmetry) {
    // Two patterns share a database only if the blank's zone at the goal matches too.
    let zone = Tray::LARGE.zone(Tray::LARGE.corner(), homes);
    let images: [(Row, Symmetry); 8] = array::from_fn(|which| {
        // Exchange rows and columns or not, then reverse either, neither or both.
        let symmetry: Symmetry = array::from_fn(|cell| {
            let turned = [cell, cell % 4 * 4 + cell / 4][which / 4];
            turned ^ [0, 3, 12, 15][which % 4]
        });
        let image = |cells: Cells| ones(cells).map(|cell| 1 << symmetry[cell]).sum();
        let (cells, zone) = (image(homes), image(zone));
        (Row { cells, zone }, symmetry)
    });
    images.iter().copied().fold(images[0], Ord::min)
}
