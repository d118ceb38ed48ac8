//! The rules as the statement gives them. A puzzle is a state of the search too.

use search_core::study::Tokens;

use crate::pose::ROLLS;
use crate::{Pose, Puzzle};

pub fn read(input: &mut Tokens) -> Puzzle {
    let pose = match input.word() {
        "U" => Pose::Upright,
        "H" => Pose::AlongY,
        _ => Pose::AlongX,
    };
    let (x, y) = (input.number(), input.number());
    Puzzle { pose, x, y }
}

pub const HOME: Puzzle = Puzzle {
    pose: Pose::Upright,
    x: 0,
    y: 0,
};

/// The box after each of its four moves.
pub fn rolls(from: Puzzle) -> [Puzzle; 4] {
    ROLLS[from.pose as usize].map(|roll| Puzzle {
        pose: roll.pose,
        x: from.x + roll.x,
        y: from.y + roll.y,
    })
}

pub fn covers(at: Puzzle, x: i64, y: i64) -> bool {
    let far_end = [(0, 0), (0, 1), (1, 0)][at.pose as usize];
    [(0, 0), far_end].contains(&(x - at.x, y - at.y))
}

/// As the input has it.
pub fn text(Puzzle { pose, x, y }: Puzzle) -> String {
    format!("{} {x} {y}", ['U', 'H', 'V'][pose as usize])
}
