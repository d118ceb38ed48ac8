//! Régin's filter for "all different", on every row, column and box. It is slow, and is kept for
//! searches that have stalled.
//!
//! If six cells of a row have only six digits among them, the row's other cells can take none of
//! those. Guessing learns that only by trying all 720 orders of the six. A matching of the cells
//! with the digits finds every such set at once.

use search_core::bits::ones;

use crate::board::{Board, Digits, Place};
use crate::lanes::Plain;

/// Strikes out each candidate that leaves one of its units no way to hold every digit.
#[cold]
pub fn filter_units<const N: usize>(board: &mut Board<N>) {
    let side = N * N;
    for unit in 0..3 * side {
        let place = |step: usize| {
            let number = unit % side;
            let (row, column) = match unit / side {
                0 => (number, step),
                1 => (step, number),
                _ => (number / N * N + step / N, number % N * N + step % N),
            };
            Place::of::<N>(side * row + column)
        };
        let cells: Vec<Digits> = (0..side).map(|step| board.get(place(step))).collect();
        for (step, kept) in supported(&cells).into_iter().enumerate() {
            if kept != cells[step] {
                board.remove::<Plain>(place(step), !kept);
            }
        }
    }
}

/// For each cell, the digits that it has in some perfect matching.
pub fn supported(cells: &[Digits]) -> Vec<Digits> {
    let mut kept = vec![0; cells.len()];
    let mut owners = vec![None; cells.len()];
    if !(0..cells.len()).all(|cell| augment(cells, cell, &mut owners, &mut 0)) {
        return kept;
    }
    // `reach[a]` has `b` if the owner of `a` can move to `b`, or make way for those who can.
    let owners: Vec<usize> = owners.into_iter().flatten().collect();
    let mut reach: Vec<Digits> = owners.iter().map(|&cell| cells[cell]).collect();
    for via in 0..reach.len() {
        for from in 0..reach.len() {
            if reach[from] >> via & 1 == 1 {
                reach[from] |= reach[via];
            }
        }
    }
    // A cell can take another digit just if the moves that this sets off lead back to its own.
    for (own, &cell) in owners.iter().enumerate() {
        for digit in ones(cells[cell]).filter(|&digit| reach[digit] >> own & 1 == 1) {
            kept[cell] |= 1 << digit;
        }
    }
    kept
}

/// Kuhn's algorithm: finds the cell a digit not yet `tried`, moving its owner on if need be.
fn augment(
    cells: &[Digits],
    cell: usize,
    owners: &mut [Option<usize>],
    tried: &mut Digits,
) -> bool {
    for digit in ones(cells[cell]) {
        if *tried >> digit & 1 == 0 {
            *tried |= 1 << digit;
            if owners[digit].map_or(true, |owner| augment(cells, owner, owners, tried)) {
                owners[digit] = Some(cell);
                return true;
            }
        }
    }
    false
}
