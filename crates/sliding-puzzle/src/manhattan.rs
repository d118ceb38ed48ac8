//! IDA* (Korf, 1985) with the Manhattan distance, which needs no table: for the first easy boards.
//!
//! A move takes one tile one step nearer to its home or one step further. Call the second a detour.
//! A path that makes d detours has (Manhattan distance + 2d) moves, so the search need only count
//! the detours that it has left. From a distance of 10, a path of 14 moves may make two.

use search_core::bits::ones;

use crate::board::{Board, Move, Moves, Tray, MOVES};

/// The sum of the tiles' steps from home. No solution is shorter.
pub fn distance(tray: Tray, board: Board) -> usize {
    let cells = ones(tray.cells() & !(1 << board.blank));
    let steps =
        |cell: usize, home: usize| (cell / 4).abs_diff(home / 4) + (cell % 4).abs_diff(home % 4);
    cells.map(|cell| steps(cell, board.tile(cell))).sum()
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
        // The cut: with no detour left, one would leave more distance than moves.
        let direct = direct_moves(board);
        let affordable = if detours == 0 { direct } else { Moves::MAX };
        for number in ones(allowed & affordable & self.tray.moves(board.blank)) {
            let (step, left) = (
                MOVES[number % 4],
                detours - usize::from(!direct >> number & 1),
            );
            if self.descend(board.after(step), step.sequels(), depth + 1, left) {
                self.path[depth] = step;
                return true;
            }
        }
        false
    }
}

/// The moves that are no detours. The tile goes the other way than the blank: `d` lifts it into the
/// blank's row, which brings it nearer if its home is that high or higher.
#[inline(always)]
fn direct_moves(board: Board) -> Moves {
    let home = |step: Move| board.tile(step.applied_to(board.blank));
    let (row, column) = (board.blank / 4, board.blank % 4);
    u8::from(home(Move::Down) / 4 <= row)
        | u8::from(home(Move::Left) % 4 >= column) << 1
        | u8::from(home(Move::Right) % 4 <= column) << 2
        | u8::from(home(Move::Up) / 4 >= row) << 3
}
