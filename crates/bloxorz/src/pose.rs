//! How the box lies, and how it rolls.

/// How the box covers the plane. Its place (x, y) is the lesser of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    /// `U`: it stands on (x, y).
    Upright,
    /// `H`: it lies on (x, y) and (x, y + 1).
    AlongY,
    /// `V`: it lies on (x, y) and (x + 1, y).
    AlongX,
}

/// The pose after a move, and what the move adds to the place.
#[derive(Clone, Copy)]
pub struct Roll {
    pub pose: Pose,
    pub x: i64,
    pub y: i64,
}

/// From each pose: towards greater x, lesser x, greater y and lesser y.
#[rustfmt::skip]
pub const ROLLS: [[Roll; 4]; 3] = {
    use self::Pose::{AlongX, AlongY, Upright};
    const fn to(pose: Pose, x: i64, y: i64) -> Roll { Roll { pose, x, y } }
    [
        [to(AlongX, 1, 0), to(AlongX, -2, 0), to(AlongY, 0, 1), to(AlongY, 0, -2)],
        [to(AlongY, 1, 0), to(AlongY, -1, 0), to(Upright, 0, 2), to(Upright, 0, -1)],
        [to(Upright, 2, 0), to(Upright, -1, 0), to(AlongX, 0, 1), to(AlongX, 0, -1)],
    ]
};
