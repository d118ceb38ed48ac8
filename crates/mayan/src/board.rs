//! The board as bit planes: plane `p` holds bit `p` of every cell's colour, 0 being empty.
//!
//! Cell (x, y) is bit `8x + y`, so a column is a byte. The top bit of each byte stays clear, which
//! keeps shifts and carries inside their column. A *swap* is named by its left cell, and one of
//! its two cells may be empty. A column of the colours 1, 2, 3, 3 from the bottom up is the byte
//! `0b1101` in plane 0 and `0b1110` in plane 1.

use crate::Column;

/// A set of cells, or of swaps.
pub type Cells = u64;

pub const FLOOR: Cells = 0x01_0101_0101;
pub const ALL: Cells = FLOOR * 0x7f;
/// The shift from a cell to its right neighbour.
pub const ACROSS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board<const PLANES: usize>(pub [Cells; PLANES]);

impl<const PLANES: usize> Board<PLANES> {
    pub fn new(columns: &[Column]) -> Self {
        let mut planes = [0; PLANES];
        for (x, column) in columns.iter().enumerate() {
            for (y, &colour) in column.iter().enumerate() {
                for (p, plane) in planes.iter_mut().enumerate() {
                    *plane |= Cells::from(colour >> p & 1) << (ACROSS * x + y);
                }
            }
        }
        Self(planes)
    }

    #[inline(always)]
    fn map(mut self, change: impl Fn(Cells) -> Cells) -> Self {
        for plane in &mut self.0 {
            *plane = change(*plane);
        }
        self
    }

    #[inline(always)]
    pub fn filled(self) -> Cells {
        self.0.iter().fold(0, |filled, plane| filled | plane)
    }

    #[inline(always)]
    pub fn blocks_of(self, colour: usize) -> Cells {
        // A plane as it is where the colour has that bit, and inverted where it has not.
        let matching = |p: usize| self.0[p] ^ (colour as Cells >> p & 1).wrapping_sub(1);
        (0..PLANES).fold(ALL, |blocks, p| blocks & matching(p))
    }

    /// The blocks whose colour recurs `shift` bits further on.
    #[inline(always)]
    pub fn alike(self, shift: usize) -> Cells {
        self.filled() & !self.map(|plane| plane ^ plane >> shift).filled()
    }

    /// The blocks that are in a line of three or more.
    #[inline(always)]
    pub fn runs(self) -> Cells {
        let along = |shift: usize| {
            // A run starts where a block is like the next, and that one like the next again.
            let starts = self.alike(shift) & self.alike(shift) >> shift;
            starts | starts << shift | starts << (2 * shift)
        };
        along(1) | along(ACROSS)
    }

    /// The swaps after which a moved block is in a line of three, before anything falls.
    #[inline(always)]
    pub fn lining_up(self) -> Cells {
        // Pairs of one colour, each named by its left or lower block: side by side, then diagonal.
        let (two_up, two_across) = (self.alike(1), self.alike(ACROSS));
        let (rising, falling) = (self.alike(ACROSS + 1), self.alike(ACROSS - 1));
        let over_a_gap = self.alike(2 * ACROSS);
        // The left block lands under a pair, between two, on a pair, or left of a pair.
        let going_right = rising & two_up >> (ACROSS + 1)
            | rising & falling
            | falling & two_up >> (ACROSS - 2)
            | over_a_gap & two_across >> (2 * ACROSS);
        // The right block likewise, seen from the cells above and below where it lands.
        let (above, below) = (falling >> 1, rising << 1);
        let going_left = above & two_up >> 1
            | above & below
            | below & two_up << 2
            | over_a_gap << ACROSS & two_across << (2 * ACROSS);
        going_right | going_left
    }

    #[inline(always)]
    pub fn swapped(self, swap: Cells) -> Self {
        self.map(|plane| {
            // A delta swap: flipping two bits that differ exchanges them.
            let difference = (plane ^ plane >> ACROSS) & swap;
            plane ^ (difference | difference << ACROSS)
        })
    }

    #[inline(always)]
    pub fn without(self, cells: Cells) -> Self {
        self.map(|plane| plane & !cells)
    }

    /// The blocks with a gap somewhere below: adding 1 to a column clears all under the first gap.
    #[inline(always)]
    pub fn floating(self) -> Cells {
        self.filled() & self.filled().wrapping_add(FLOOR)
    }

    /// Every floating block falls by one cell.
    #[inline(always)]
    pub fn sunk(self) -> Self {
        let floating = self.floating();
        self.map(|plane| plane & !floating | (plane & floating) >> 1)
    }
}
