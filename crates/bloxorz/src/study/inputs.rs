//! Generated inputs, and how a failing one is made smaller.

use std::ops::RangeInclusive;

use search_core::study::{Kind, Rng, Shape};

use crate::{Pose, Puzzle, PLANE};

pub const CONTEST_CASES: usize = 20;
pub const CONTEST_PLANE: RangeInclusive<i64> = 0..=1_000_000_000;

pub const SHAPES: &[Shape<Puzzle>] = &[
    Shape {
        name: "random",
        about: "Any pose and place; the size is the greatest coordinate",
        kind: Kind::Random,
        sizes: 1..=1_000_000_000,
        size: 12,
        cases: 5,
        make: |rng, most| within(rng, 0..=most as i64),
    },
    Shape {
        name: "largest",
        about: "Coordinates of every magnitude; the size is not used",
        kind: Kind::Largest,
        sizes: 1..=1,
        size: 1,
        cases: CONTEST_CASES,
        make: |rng, _| {
            let far = within(rng, CONTEST_PLANE);
            let [x, y] = [far.x, far.y].map(|it| it >> rng.u32(..64).saturating_sub(32));
            Puzzle { x, y, ..far }
        },
    },
    Shape {
        name: "negative",
        about: "Coordinates of either sign; the size is the furthest",
        kind: Kind::WideTrap(
            "The plane has negative cells, and a lying box is not its own mirror image",
        ),
        sizes: 1..=1_000_000_000,
        size: 12,
        cases: 5,
        make: |rng, most| within(rng, -(most as i64)..=most as i64),
    },
    Shape {
        name: "many-cases",
        about: "Far more cases than the contest has, up to 10^18 away; the size is not used",
        kind: Kind::Beyond,
        sizes: 1..=1,
        size: 1,
        cases: 20_000,
        make: |rng, _| within(rng, PLANE),
    },
];

/// One coordinate nearer to 0, by whole periods first.
pub fn smaller(&at: &Puzzle) -> Vec<Puzzle> {
    let nearer = |far: i64| {
        let all = [0, far % 3, far - far / 6 * 3, far - far.signum()];
        all.into_iter().filter(move |&near| near != far)
    };
    let along_x = nearer(at.x).map(|x| Puzzle { x, ..at });
    along_x
        .chain(nearer(at.y).map(|y| Puzzle { y, ..at }))
        .collect()
}

fn within(rng: &mut Rng, range: RangeInclusive<i64>) -> Puzzle {
    let pose = [Pose::Upright, Pose::AlongY, Pose::AlongX][rng.usize(..3)];
    let (x, y) = (rng.i64(range.clone()), rng.i64(range));
    Puzzle { pose, x, y }
}
