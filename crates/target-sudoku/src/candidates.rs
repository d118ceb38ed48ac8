//! The digits that each cell may still take, narrowed by the rules a person would use.

use crate::grid::{Grid, CELLS, UNITS};

/// A set of digits: bit 0 stands for 1, and bit 8 for 9.
pub type Digits = u16;

const ALL: Digits = 0x1ff;

/// The digits still possible in each cell.
#[derive(Clone, Copy)]
pub struct Candidates(pub [Digits; CELLS]);

impl Candidates {
    pub fn new(givens: &Grid) -> Self {
        Self(givens.map(|given| if given == 0 { ALL } else { 1 << (given - 1) }))
    }

    /// The completed grid, once every cell is down to one digit.
    pub fn completion(&self) -> Grid {
        self.0.map(|digits| digits.trailing_zeros() as u8 + 1)
    }

    /// Applies both rules until neither removes a digit. `None` if there is no completion.
    #[inline(always)]
    pub fn narrow(&mut self) -> Option<()> {
        loop {
            let before = self.0;
            for unit in &UNITS {
                self.place_singles(unit)?;
            }
            // The rows in threes, and then the columns.
            for band in UNITS[..18].chunks_exact(3) {
                self.cross_lines_and_boxes(band);
            }
            if self.0 == before {
                return Some(());
            }
        }
    }

    /// Naked and hidden singles: a placed digit leaves the rest of its unit, and a digit with one
    /// place left takes it.
    #[inline(always)]
    fn place_singles(&mut self, unit: &[usize; 9]) -> Option<()> {
        let (mut placed, mut once, mut twice, mut clash) = (0, 0, 0, false);
        for &cell in unit {
            let digits = self.0[cell];
            // `twice` collects the digits that come when `once` has them already.
            let single = if several(digits) { 0 } else { digits };
            clash |= (digits == 0) || (placed & single != 0);
            placed |= single;
            twice |= once & digits;
            once |= digits;
        }
        if clash || once != ALL {
            return None;
        }
        // The digits with one place are just those already placed, so nothing would change.
        if placed == once & !twice {
            return Some(());
        }
        for &cell in unit {
            let digits = &mut self.0[cell];
            let only_here = *digits & !twice;
            // Two digits cannot both have this cell, and nowhere else to go.
            if several(only_here) {
                return None;
            } else if only_here != 0 {
                *digits = only_here;
            } else if several(*digits) {
                *digits &= !placed;
            }
        }
        Some(())
    }

    /// Locked candidates. Three parallel lines cross three boxes, and a digit takes one crossing
    /// of each line and of each box. So it stays in a crossing only if the other two lines can
    /// share out the other two boxes, one way round or the other.
    #[inline(always)]
    fn cross_lines_and_boxes(&mut self, band: &[[usize; 9]]) {
        let mut crossings = [[0; 3]; 3];
        for (line, cells) in crossings.iter_mut().zip(band) {
            for (place, &cell) in cells.iter().enumerate() {
                line[place / 3] |= self.0[cell];
            }
        }
        for (line, cells) in band.iter().enumerate() {
            let (one, other) = (crossings[(line + 1) % 3], crossings[(line + 2) % 3]);
            for (place, &cell) in cells.iter().enumerate() {
                let (left, right) = ((place / 3 + 1) % 3, (place / 3 + 2) % 3);
                self.0[cell] &= (one[left] & other[right]) | (one[right] & other[left]);
            }
        }
    }
}

#[inline(always)]
fn several(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) != 0
}
