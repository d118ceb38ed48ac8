//! The rules, point by point.

use crate::{Heading, Point, Puzzle};

/// Where the robot stands, and the way it faces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pose {
    pub point: Point,
    pub heading: Heading,
}

impl Pose {
    /// The first pose, unless the robot does not fit there.
    pub fn first(puzzle: &Puzzle) -> Option<Self> {
        let (point, heading) = (puzzle.start, puzzle.heading);
        puzzle.is_free(point).then_some(Self { point, heading })
    }

    /// The poses a second later. A drive stops at the first point that is not free.
    pub fn next(self, puzzle: &Puzzle) -> impl Iterator<Item = Self> + '_ {
        let ahead = (1..=3).map(move |steps| self.heading.ahead(self.point, steps));
        let drives = ahead.take_while(|&point| puzzle.is_free(point));
        let turns = [1, 3].map(|quarters| self.heading.turned(quarters));
        let drives = drives.map(move |point| Self { point, ..self });
        drives.chain(turns.map(|heading| Self { heading, ..self }))
    }
}
