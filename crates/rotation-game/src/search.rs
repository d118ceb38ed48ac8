//! Searches from the board until a symbol enters a ball of known paths round the centre.
//!
//! Only the symbol that ends in the centre matters, so a board is three placements of 8 cells in
//! 24. There are 735,471 of those against nine billion boards, and one [`Ball`] serves all three
//! symbols and every case. A board with a symbol inside it takes three look-ups.
//!
//! Any other board is searched by iterative deepening. All its shortest solutions enter the ball
//! at the same depth, so the first path to get there, in alphabetical order, starts the answer.
//! Two cuts leave about 5 moves of 8:
//!
//! - A move is not undone at once, as the path without both would be shorter.
//! - Moves of parallel lines commute, so they come in alphabetical order: `AB` does what `BA` does.
//!
//! The ball gains a layer when the searches since the last have cost about as much as it will. So
//! an easy input builds nothing, and a long one soon does little but look up.

use std::array;

use search_core::bits::ones;
use search_core::cpu;

use crate::ball::{Ball, OUTSIDE};
use crate::geometry::{Cells, Permutations, CENTRE, UNDO};
use crate::path::Path;
use crate::{Answer, Puzzle};

/// What the empty tables cost to set up, in boards searched.
const BALL_PRICE: usize = 2000;
/// What a class of the rim costs to expand, in boards searched.
const CLASS_PRICE: usize = 2;

/// A set of moves, a bit for each.
type Moves = u8;

pub struct Search {
    moves: Permutations,
    may_follow: [Moves; 8],
    ball: Option<Ball>,
    /// Boards searched since the ball last grew.
    spent: usize,
}

impl Default for Search {
    fn default() -> Self {
        let is_row = |step: usize| step & 2 != 0;
        let may_follow = array::from_fn(|last| {
            let in_order = |step| step >= last || is_row(step) != is_row(last);
            let steps = (0..8).filter(|&step| step != UNDO[last] && in_order(step));
            steps.map(|step| 1 << step).sum()
        });
        Self {
            moves: Permutations::moves(),
            may_follow,
            ball: None,
            spent: 0,
        }
    }
}

impl Search {
    pub fn solve(&mut self, puzzle: &Puzzle) -> Answer {
        // No path of fewer moves enters the ball.
        let mut depth = 0;
        loop {
            if let Some(answer) = self.enter_ball(puzzle.placements, Path::EMPTY, Moves::MAX, depth)
            {
                return answer;
            }
            if !self.grow_if_due() {
                depth += 1;
            }
        }
    }

    fn grow_if_due(&mut self) -> bool {
        let price = match &self.ball {
            None => Some(BALL_PRICE),
            Some(ball) => ball.rim_size().map(|classes| classes * CLASS_PRICE),
        };
        let due = price.is_some_and(|price| self.spent >= price);
        if due {
            self.ball.get_or_insert_with(Ball::new).grow(&self.moves);
            self.spent = 0;
        }
        due
    }

    /// The best solution that goes on from `path`, by one of `steps`, into the ball in `left` moves.
    fn enter_ball(
        &mut self,
        board: [Cells; 3],
        path: Path,
        steps: Moves,
        left: usize,
    ) -> Option<Answer> {
        cpu::fastest(
            #[inline(always)]
            || {
                if left == 0 {
                    return self.look_up(board, path);
                }
                let after = [
                    self.moves.apply(board[0]),
                    self.moves.apply(board[1]),
                    self.moves.apply(board[2]),
                ];
                for step in ones(steps) {
                    self.spent += 1;
                    let (next, longer) = (
                        [after[0][step], after[1][step], after[2][step]],
                        path.with(step),
                    );
                    let answer = match left {
                        1 => self.look_up(next, longer),
                        _ => self.enter_ball(next, longer, self.may_follow[step], left - 1),
                    };
                    if answer.is_some() {
                        return answer;
                    }
                }
                None
            },
        )
    }

    /// `path`, then the best of the three symbols' paths: a tie in length is settled by the moves.
    #[inline(always)]
    fn look_up(&self, board: [Cells; 3], path: Path) -> Option<Answer> {
        let mut best = u64::MAX;
        for (symbol, &placement) in (1..).zip(&board) {
            let rest = match &self.ball {
                Some(ball) => ball.path(placement),
                None if placement == CENTRE => Path::EMPTY.0 as u32,
                None => OUTSIDE,
            };
            best = best.min(u64::from(rest) << 8 | symbol);
        }
        let (rest, symbol) = (Path(best >> 8), best as u8);
        (rest.0 != u64::from(OUTSIDE)).then(|| Answer {
            path: path.then(rest),
            symbol,
        })
    }
}
