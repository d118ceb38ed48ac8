//! Meets in the middle: a short search from the board, into a ball of distances round the goal.
//!
//! This is perimeter search. One [`Ball`] serves every board. A board inside it takes one look-up.
//! From any other, 15 jumps are the radius and a few more: with a radius of 9 there are about 2,000
//! ways to make the other 6, and with 13 about 15 ways to make 2. The limit on the length rises,
//! with three cuts:
//!
//! - A knight does not jump straight back, as the path without both jumps would be shorter.
//! - Each jump moves the gap between the light and the dark squares, and it must end in the
//!   centre. So its square tells whether the distance is odd or even, and the limit rises by two.
//! - Every knight that is not at home must jump, and only every other jump starts from a light
//!   square. So five such knights on light squares need at least nine jumps.
//!
//! The ball gains a layer when the boards still to come, at the rate of those so far, would cost
//! more than it will. So the table is as large as the input deserves.

use search_core::bits::ones;
use search_core::cpu;

use crate::ball::Ball;
use crate::position::{jumps, Jumps, Position};
use crate::MOST_MOVES;

/// What a position of the rim costs to expand, in positions searched.
const RIM_PRICE: u64 = 11;
/// A layer makes a search one jump shorter, and so about this many times cheaper.
const BRANCHING: u64 = 3;

pub struct Search {
    jumps: Jumps,
    ball: Ball,
    /// The positions that the boards so far would cost with today's ball, and when to review it.
    spent: u64,
    next_review: u64,
    /// Boards so far, and in all.
    boards: u64,
    expected: u64,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            jumps: jumps(),
            ball: Ball::new(),
            spent: 0,
            next_review: 0,
            boards: 0,
            expected: 0,
        }
    }
}

impl Search {
    pub fn expect_boards(&mut self, count: u64) {
        self.expected = count;
    }

    /// The fewest jumps to the goal, if that is at most `limit`.
    #[inline]
    pub fn distance(&mut self, start: Position, limit: usize) -> Option<usize> {
        self.boards += 1;
        // No path is shorter than `moves`, and all have its parity.
        let mut moves = start.parity();
        loop {
            if let Some(distance) = self.ball.distance(start) {
                return (distance <= limit).then_some(distance);
            }
            // The board is outside the ball: go on from the first length past it of that parity.
            let outside = self.ball.radius() + 1;
            moves = moves.max(outside + (outside + moves) % 2);
            if moves > limit {
                return None;
            }
            // If the ball has just grown, it may hold the board: look again before searching.
            if self.spent < self.next_review || !self.grow_if_due() {
                if self.enters_ball(start, 0, moves - self.ball.radius()) {
                    return Some(moves);
                }
                moves += 2;
            }
        }
    }

    /// The squares that the gap visits on a shortest way to the goal.
    pub fn route(&mut self, mut position: Position) -> Option<Vec<usize>> {
        let mut squares = Vec::new();
        // The ball keeps no paths, so take at each step any jump that leaves a short enough way.
        for left in (0..self.distance(position, MOST_MOVES)?).rev() {
            let mut nexts = ones(self.jumps[position.gap]).map(move |from| position.after(from));
            position = nexts.find(|&next| self.distance(next, left).is_some())?;
            squares.push(position.gap);
        }
        Some(squares)
    }

    /// A forecast is trusted only once a fair sample of the price has been spent.
    #[cold]
    fn grow_if_due(&mut self) -> bool {
        let price = self.ball.rim_size() as u64 * RIM_PRICE;
        let sample = price / 32;
        let forecast =
            (self.spent / self.boards).saturating_mul(self.expected.saturating_sub(self.boards));
        let due = self.spent >= sample && self.spent.max(forecast) >= price;
        if due {
            self.ball.grow(&self.jumps);
            self.spent /= BRANCHING;
        }
        self.next_review = if due { 0 } else { self.spent + sample };
        due
    }

    /// Whether `left` jumps, the first from no square of `barred`, can end inside the ball.
    fn enters_ball(&mut self, position: Position, barred: u32, left: usize) -> bool {
        cpu::fastest(
            #[inline(always)]
            || {
                if left == 1 {
                    return self.touches_ball(position, barred);
                }
                self.spent += 1;
                if position.estimate() > left + self.ball.radius() {
                    return false;
                }
                for from in ones(self.jumps[position.gap] & !barred) {
                    let (next, back) = (position.after(from), 1 << position.gap);
                    // The last level has most of the nodes, so it is inlined here.
                    let enters = match left {
                        2 => self.touches_ball(next, back),
                        _ => self.enters_ball(next, back, left - 1),
                    };
                    if enters {
                        return true;
                    }
                }
                false
            },
        )
    }

    /// Whether one jump, from no square of `barred`, ends inside the ball.
    #[inline(always)]
    fn touches_ball(&mut self, position: Position, barred: u32) -> bool {
        let squares = self.jumps[position.gap] & !barred;
        self.spent += u64::from(squares.count_ones());
        for from in ones(squares) {
            if self.ball.contains(position.after(from)) {
                return true;
            }
        }
        false
    }
}
