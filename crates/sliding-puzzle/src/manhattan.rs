//! IDA* (Korf, 1985) with the Manhattan distance, which needs no table: for the first easy boards.
//!
//! A move takes one tile one step nearer to its home or one step further. Call the second a detour.
//! A path that makes d detours has (Manhattan distance + 2d) moves, so the search need only count
//! the detours that it has left.

use search_core::bits::ones;

use crate::board::{steps_between, Board, Move, Moves, Tray, MOVES};

/// The sum of the tiles' steps from home. No solution is shorter.
pub fn distance(tray: Tray, board: Board) -> usize {
    let cells = ones(tray.cells() & !(1 << board.blank));
    cells
        .map(|cell| steps_between(cell, board.tile(cell)))
        .sum()
}

/// The first solution of `length` moves, if there is one and none is shorter. Each node is paid for
/// from `budget`, and with nothing left there `None` proves nothing.
pub fn first_path(tray: Tray, board: Board, length: usize, budget: &mut u64) -> Option<Vec<Move>> {
    let mut search = Search {
        tray,
        path: vec![Move::Down; length],
        budget,
    };
    let detours = (length - distance(tray, board)) / 2;
    let found = search.descend(board, Moves::MAX, 0, detours);
    found.then_some(search.path)
}

struct Search<'a> {
    tray: Tray,
    path: Vec<Move>,
    budget: &'a mut u64,
}

impl Search<'_> {
    fn descend(&mut self, board: Board, allowed: Moves, depth: usize, detours: usize) -> bool {
        // All the moves are made and no detour too many, so the distance has come down to 0.
        if depth == self.path.len() {
            return true;
        }
        if *self.budget == 0 {
            return false;
        }
        *self.budget -= 1;
        for step in ones(allowed & self.tray.moves(board.blank)) {
            let step = MOVES[step % 4];
            let next = board.after(step);
            let home = board.tile(next.blank);
            let away = steps_between(board.blank, home) > steps_between(next.blank, home);
            if let Some(detours) = detours.checked_sub(usize::from(away)) {
                if self.descend(next, step.sequels(), depth + 1, detours) {
                    self.path[depth] = step;
                    return true;
                }
            }
        }
        false
    }
}
