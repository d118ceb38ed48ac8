//! Breadth-first search over (point, axis), as two sets of bits that all move at once.
//!
//! **Two axes in place of four headings.** Let the robot go backwards as well. After a turn that
//! gains nothing, as it could have turned the other way. After a drive it gains nothing either, as
//! it could have driven less far, or gone backwards a second sooner. So it helps only at the
//! start, where turning round takes two seconds. Those two are played by the true rules, and from
//! then on only the axis matters. That halves the states, and every move can now be taken back,
//! so `search_core::grid` searches from the goal too.
//!
//! **Two shifts for three points.** An obstacle blocks its four corners, so no wall is less than
//! two points thick. A hop of two between free points thus crosses no wall, and a hop of one and
//! then of two, each optional, make every drive of 1, 2 or 3.
//!
//! ```text
//! R . x x .      A hop of one lands; from there a hop of two is masked out.
//! R x x . .      Neither hop lands, so the free point 3 is rightly not reached.
//! ```

use search_core::grid::{Moves, State, Window};

use crate::{Heading, Point, Puzzle};

const ALONG_A_ROW: usize = 0;
const ALONG_A_COLUMN: usize = 1;

/// The seconds after which the heading no longer matters.
const OPENING: u32 = 2;

struct Reversible;

impl Moves<2> for Reversible {
    /// Three points, and the squares round the last.
    const REACH: u32 = 4;

    #[inline(always)]
    fn spread<W: Window>([in_row, in_column]: [W; 2], clear: W) -> [W; 2] {
        // A point is free if its own square is clear, and those left of it and above the two.
        let pairs = clear & clear.right();
        let free = pairs & pairs.down();
        // A hop of one or none, and then of two or none.
        let near = (in_row | in_row.left() | in_row.right()) & free;
        let along_row = (near | near.left().left() | near.right().right()) & free;
        let near = (in_column | in_column.up() | in_column.down()) & free;
        let along_column = (near | near.up().up() | near.down().down()) & free;
        // A turn changes the axis, and stays on the point.
        [along_row | in_column, along_column | in_row]
    }
}

pub fn fewest_seconds(puzzle: &Puzzle) -> Option<u32> {
    if !puzzle.is_free(puzzle.start) || !puzzle.is_free(puzzle.goal) {
        return None;
    }
    // The opening, by the true rules. It makes at most 1 + 5 + 30 poses, repeats included.
    let mut poses = Vec::with_capacity(36);
    poses.push((puzzle.start, puzzle.heading));
    for second in 0..=OPENING {
        if poses.iter().any(|&(point, _)| point == puzzle.goal) {
            return Some(second);
        }
        if second < OPENING {
            add_a_second(puzzle, &mut poses);
        }
    }
    // From here on a pose is only its point and axis, and the goal may be reached along either.
    let starts: Vec<_> = poses
        .iter()
        .map(|&(point, heading)| state(point, heading))
        .collect();
    let goals = [
        state(puzzle.goal, Heading::East),
        state(puzzle.goal, Heading::North),
    ];
    Some(OPENING + Reversible::distance(&puzzle.clear, &starts, &goals)?)
}

/// Adds all that the true rules allow one second after any of `poses`.
fn add_a_second(puzzle: &Puzzle, poses: &mut Vec<(Point, Heading)>) {
    for index in 0..poses.len() {
        let (point, heading) = poses[index];
        poses.extend([(point, heading.turned(1)), (point, heading.turned(3))]);
        let ahead = (1..=3).map(|steps| (heading.ahead(point, steps), heading));
        poses.extend(ahead.take_while(|&(next, _)| puzzle.is_free(next)));
    }
}

fn state(square: Point, heading: Heading) -> State {
    let plane = match heading {
        Heading::East | Heading::West => ALONG_A_ROW,
        Heading::North | Heading::South => ALONG_A_COLUMN,
    };
    State { square, plane }
}
