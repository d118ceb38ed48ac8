//! The grid as a bitboard for each digit, on which singles cost a few shifts.

use crate::grid::{Grid, CELLS};

/// A set of cells: bit 0 is the top left one.
pub type Cells = u128;

pub const EVERY_CELL: Cells = (1 << CELLS) - 1;

/// The first row, column and box. An octal digit is three cells of a row.
const ROW: Cells = 0o777;
const COLUMN: Cells = 0o001_001_001_001_001_001_001_001_001;
const BOX: Cells = 0o007_007_007;
/// The top left cell of each box.
const BOX_CORNERS: Cells = 0o111_000_000_111_000_000_111;

/// The other cells of each cell's row, column and box.
static PEERS: [Cells; CELLS] = {
    let (mut peers, mut cell) = ([0; CELLS], 0);
    while cell < CELLS {
        let (row, column) = (ROW << (cell / 9 * 9), COLUMN << (cell % 9));
        let square = BOX << (cell / 27 * 27 + cell % 9 / 3 * 3);
        peers[cell] = (row | column | square) ^ (1 << cell);
        cell += 1;
    }
    peers
};

/// A count at each cell, of 0, 1 or more.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: Cells,
    twice: Cells,
}

impl Tally {
    #[inline(always)]
    fn plus(self, other: Tally) -> Tally {
        Tally {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
        }
    }

    #[inline(always)]
    fn of(cells: Cells) -> Tally {
        Tally {
            once: cells,
            twice: 0,
        }
    }

    /// Adds to each cell the two that are one and two strides on.
    #[inline(always)]
    fn in_threes(self, stride: u32) -> Tally {
        let from = |by: u32| Tally {
            once: self.once >> by,
            twice: self.twice >> by,
        };
        self.plus(from(stride)).plus(from(2 * stride))
    }
}

/// Where each digit (counted from 0) stands or may still go.
#[derive(Clone, Copy)]
pub struct Boards {
    pub places: [Cells; 9],
    pub blanks: Cells,
    /// The `places` when they were last looked through for hidden singles.
    checked: [Cells; 9],
}

impl Boards {
    /// Givens that clash take each other's place away, which `fill_singles` then finds.
    pub fn new(givens: &Grid) -> Self {
        let mut boards = Boards {
            places: [EVERY_CELL; 9],
            blanks: EVERY_CELL,
            checked: [0; 9],
        };
        for cell in (0..CELLS).filter(|&cell| givens[cell] != 0) {
            boards.fill(usize::from(givens[cell] - 1), 1 << cell);
        }
        boards
    }

    /// Writes the digit into all these cells.
    #[inline]
    pub fn fill(&mut self, digit: usize, mut cells: Cells) {
        let mut own = self.places[digit];
        self.blanks &= !cells;
        for places in &mut self.places {
            *places &= !cells;
        }
        while cells != 0 {
            own &= !PEERS[cells.trailing_zeros() as usize];
            cells &= cells - 1;
        }
        self.places[digit] = own;
    }

    /// Fills naked and hidden singles until there are none. `None` if there is no completion.
    pub fn fill_singles(&mut self) -> Option<()> {
        loop {
            let add = |sum: Tally, &places| sum.plus(Tally::of(places));
            let (digits, before) = (self.places.iter().fold(Tally::default(), add), self.blanks);
            if digits.once != EVERY_CELL {
                return None;
            }
            let naked = self.blanks & !digits.twice;
            for digit in 0..9 {
                let places = self.places[digit];
                let mut singles = naked;
                if naked == 0 && places != self.checked[digit] {
                    self.checked[digit] = places;
                    singles = hidden_singles(places)? & self.blanks;
                }
                if singles & places != 0 {
                    self.fill(digit, singles & places);
                }
            }
            if self.blanks == before {
                return Some(());
            }
        }
    }

    /// The highest digit that one of the cells has or may take.
    #[inline(always)]
    pub fn highest(&self, cells: Cells) -> usize {
        let is_possible = |places: &Cells| places & cells != 0;
        self.places.iter().rposition(is_possible).unwrap_or(0)
    }

    /// A blank with two candidates, or else any blank.
    pub fn tight_blank(&self) -> Cells {
        let (mut digits, mut thrice) = (Tally::default(), 0);
        for &places in &self.places {
            thrice |= digits.twice & places;
            digits = digits.plus(Tally::of(places));
        }
        let pairs = self.blanks & !thrice;
        first(if pairs == 0 { self.blanks } else { pairs })
    }

    /// The grid, once it has no blanks.
    pub fn completion(&self) -> Grid {
        let mut grid = [0; CELLS];
        for (digit, mut cells) in (1..).zip(self.places) {
            while cells != 0 {
                grid[cells.trailing_zeros() as usize] = digit;
                cells &= cells - 1;
            }
        }
        grid
    }
}

/// The first of the cells, alone.
pub fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// The cells of the units in which a digit has one place. `None` if it has none in some unit.
#[inline(always)]
fn hidden_singles(places: Cells) -> Option<Cells> {
    // Each unit's count is gathered in its first cell, and a multiplication spreads it out again.
    let alone = |tally: Tally, firsts: Cells, unit: Cells| {
        (tally.once & firsts == firsts).then_some((firsts & !tally.twice) * unit)
    };
    let (across, down) = (
        Tally::of(places).in_threes(1),
        Tally::of(places).in_threes(9),
    );
    Some(
        alone(across.in_threes(3), COLUMN, ROW)?
            | alone(down.in_threes(27), ROW, COLUMN)?
            | alone(down.in_threes(1), BOX_CORNERS, BOX)?,
    )
}
