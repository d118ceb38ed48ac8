//! The scored groups: a search that queues a square once for each path to it passes the first.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "small",
        30,
        "X and Y are at most 8",
        &[Tests::of("random", 8).files(3).nodes(10, 64)],
    ),
    Group::new(
        "middling",
        30,
        "X and Y are at most 40",
        &[
            Tests::of("largest", 40).files(2).nodes(800, 1600),
            Tests::of("maze", 40),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("random", 100).nodes(2000, 10_000),
            Tests::of("largest", 100).files(2).nodes(5000, 10_000),
            Tests::of("maze", 100),
        ],
    ),
];
