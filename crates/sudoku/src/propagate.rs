//! Constraint propagation: the candidates that no completion has are struck out, in all boxes at
//! once and with no branch on what a cell holds.
//!
//! A *triad* is a row or a column of one box: three cells, or four in a large grid. A *band* is
//! the boxes side by side that share rows, and a *stack* those that share columns. Reasoning on
//! triads is Tom Dillon's idea, from tdoku. Whole rows and columns need no rule of their own: a 5
//! that is placed in a box is left in one triad across and one down, and the rule for bands then
//! takes it from the rest of its row and its column.
#![allow(clippy::needless_range_loop)] // Rows and columns are coordinates, not just indices.

use crate::board::Board;
use crate::lanes::Lanes;

/// Applies the rules until they strike out nothing more. False if there is no completion, and the
/// board is then as it was before the last round.
#[inline(never)]
pub fn propagate<L: Lanes, const N: usize>(board: &mut Board<N>) -> bool {
    L::run(
        #[inline(always)]
        || apply_rules::<L, N>(board),
    )
}

#[inline(always)]
fn apply_rules<L: Lanes, const N: usize>(board: &mut Board<N>) -> bool {
    let (none, all) = (L::splat(0), L::load(&Board::<N>::ALL));
    loop {
        let before = board.vectors::<L>();
        let mut cells = before;
        naked_singles(&mut cells);
        narrow_triads(&mut cells);
        let present = hidden_singles(&mut cells);
        let (mut least, mut changed) = (all, none);
        for row in 0..N {
            for column in 0..N {
                least = least.min(cells[row][column]);
                changed = changed.or(cells[row][column].xor(before[row][column]));
            }
        }
        // A box has lost a digit, or one of its cells has none.
        if !all.without(present.without(least.where_zero())).is_zero() {
            return false;
        }
        if changed.is_zero() {
            return true;
        }
        board.set_vectors(&cells);
    }
}

/// A cell with one candidate takes it from the rest of its box.
///
/// The singles of a box are added, where one would expect an OR, so that the sum less a cell's
/// own is the others'. Two cells that are both down to 5 thus empty each other. The carry of that
/// sum may strike out anything, but only from a board that has no completion to lose.
#[inline(always)]
fn naked_singles<L: Lanes, const N: usize>(cells: &mut [[L; N]; N]) {
    let (mut singles, mut sum) = (*cells, L::splat(0));
    for row in 0..N {
        for single in &mut singles[row] {
            *single = single.and(single.at_most(1));
            sum = sum.plus(*single);
        }
    }
    for row in 0..N {
        for column in 0..N {
            cells[row][column] = cells[row][column].without(sum.minus(singles[row][column]));
        }
    }
}

/// A digit with one cell left in a box takes that cell. Gives the digits that each box has.
#[inline(always)]
fn hidden_singles<L: Lanes, const N: usize>(cells: &mut [[L; N]; N]) -> L {
    let mut tally = Tally::new();
    for row in 0..N {
        tally.add(&cells[row]);
    }
    let lone = tally.once.without(tally.twice);
    for row in 0..N {
        for cell in &mut cells[row] {
            *cell = cell.and(lone.or(cell.and(lone).where_zero()));
        }
    }
    tally.once
}

/// A cell keeps only the digits that its triad across and its triad down can both hold.
#[inline(always)]
fn narrow_triads<L: Lanes, const N: usize>(cells: &mut [[L; N]; N]) {
    let (mut across, mut down) = ([L::splat(0); N], [L::splat(0); N]);
    for row in 0..N {
        for column in 0..N {
            across[row] = across[row].or(cells[row][column]);
            down[column] = down[column].or(cells[row][column]);
        }
    }
    let across = hidden_subsets(match_boxes::<L, N, true>(naked_subsets(across)));
    let down = hidden_subsets(match_boxes::<L, N, false>(naked_subsets(down)));
    for row in 0..N {
        for column in 0..N {
            cells[row][column] = cells[row][column].and(across[row]).and(down[column]);
        }
    }
}

/// Three cells that have only 2, 5 and 7 among them take all three from the rest of their box.
/// The sum works as in `naked_singles`.
#[inline(always)]
fn naked_subsets<L: Lanes, const N: usize>(mut triads: [L; N]) -> [L; N] {
    let (mut taken, mut sum) = (triads, L::splat(0));
    for digits in &mut taken {
        *digits = digits.and(digits.at_most(N));
        sum = sum.plus(*digits);
    }
    for line in 0..N {
        triads[line] = triads[line].without(sum.minus(taken[line]));
    }
    triads
}

/// If a box has 2, 5 and 7 in one triad only, they fill it and leave no room for other digits.
#[inline(always)]
fn hidden_subsets<L: Lanes, const N: usize>(mut triads: [L; N]) -> [L; N] {
    let mut tally = Tally::new();
    tally.add(&triads);
    for triad in &mut triads {
        let confined = triad.without(tally.twice);
        *triad = triad.and(confined.or(confined.at_most(N - 1)));
    }
    triads
}

/// In a band, a digit takes one triad of each row and of each box: it matches rows with boxes.
/// So it stays in a triad only if the other rows can share out the other boxes. This covers the
/// "pointing" and "claiming" of human solvers. Without `ACROSS` it is columns in a stack.
#[inline(always)]
fn match_boxes<L: Lanes, const N: usize, const ACROSS: bool>(triads: [L; N]) -> [L; N] {
    // `boxes[2]` has in each lane the triads of the box two further on, and so on.
    let mut boxes = [triads; 4];
    for step in 1..N {
        for line in 0..N {
            let triad = boxes[step - 1][line];
            boxes[step][line] = if ACROSS {
                triad.rotate_band::<N>()
            } else {
                triad.rotate_stack::<N>()
            };
        }
    }
    let mut kept = triads;
    for line in 0..N {
        let (a, b, c) = ((line + 1) % N, (line + 2) % N, (line + 3) % N);
        let mut others = share_two(&boxes, a, b);
        if N == 4 {
            // Any one of the three other lines takes the last box.
            others = (others.and(boxes[3][c]))
                .or(share_two(&boxes, a, c).and(boxes[3][b]))
                .or(share_two(&boxes, b, c).and(boxes[3][a]));
        }
        kept[line] = triads[line].and(others);
    }
    kept
}

/// The digits for which lines `a` and `b` can take the next two boxes, one way round or the other.
#[inline(always)]
fn share_two<L: Lanes, const N: usize>(boxes: &[[L; N]; 4], a: usize, b: usize) -> L {
    (boxes[1][a].and(boxes[2][b])).or(boxes[1][b].and(boxes[2][a]))
}

/// The digits seen at least once, and at least twice.
struct Tally<L> {
    once: L,
    twice: L,
}

impl<L: Lanes> Tally<L> {
    #[inline(always)]
    fn new() -> Self {
        let none = L::splat(0);
        Self {
            once: none,
            twice: none,
        }
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, sets: &[L; N]) {
        for &digits in sets {
            self.twice = self.twice.or(self.once.and(digits));
            self.once = self.once.or(digits);
        }
    }
}
