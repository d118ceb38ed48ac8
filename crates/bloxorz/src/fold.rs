//! Folds the plane onto the 11 × 11 cells round the origin, whose distances the compiler finds.
//!
//! A standing box that rolls twice in one direction stands again, three cells on, and no moves
//! cover ground faster. So from |x| = 3 on, three more cells cost exactly two more moves, and
//! likewise for y: `U 100 -4` is 32 such periods from `U 4 -4`, and takes 64 moves more. Nearer
//! than 3 that fails: `U 1 1` takes 6 moves, and so does `U 4 1`. A test proves the rule.

use crate::pose::{Pose, ROLLS};

/// The search keeps this near to the origin, which leaves room to turn round beyond 5.
const RADIUS: i64 = 10;
const WIDTH: usize = 2 * RADIUS as usize + 1;

/// By pose, x and y, counted from -`RADIUS`. A roll can be undone, so a breadth-first search from
/// the goal gives the moves to it.
static NEAR: [[[u8; WIDTH]; WIDTH]; 3] = {
    let (mut moves, origin) = ([[[u8::MAX; WIDTH]; WIDTH]; 3], RADIUS as usize);
    let mut queue = [(Pose::Upright as usize, origin, origin); 3 * WIDTH * WIDTH];
    moves[Pose::Upright as usize][origin][origin] = 0;
    // A constant has no `for`, so one counter goes through the queue and each entry's four rolls.
    let (mut tried, mut queued) = (0, 1);
    while tried < 4 * queued {
        let (pose, x, y) = queue[tried / 4];
        let roll = ROLLS[pose][tried % 4];
        // Below 0 a cast wraps round to a huge number, so one test finds both edges.
        let (i, j) = ((x as i64 + roll.x) as usize, (y as i64 + roll.y) as usize);
        let next = roll.pose as usize;
        if i < WIDTH && j < WIDTH && moves[next][i][j] == u8::MAX {
            moves[next][i][j] = moves[pose][x][y] + 1;
            queue[queued] = (next, i, j);
            queued += 1;
        }
        tried += 1;
    }
    moves
};

#[inline]
pub fn fewest_moves(pose: Pose, x: i64, y: i64) -> u64 {
    // The periods that bring a coordinate down to 3, 4 or 5. The sign stays, as the mirror image of
    // a lying box would be named by its other cell: -20 becomes -5 by 5 periods.
    let periods = |far: i64| (far.unsigned_abs() / 3).saturating_sub(1);
    let index = |far: i64| {
        let near = (far.unsigned_abs() - 3 * periods(far)) as i64;
        (RADIUS + if far < 0 { -near } else { near }) as usize
    };
    2 * (periods(x) + periods(y)) + u64::from(NEAR[pose as usize][index(x)][index(y)])
}
