//! The scored groups: a search that queues a pose once for each route to it passes the first.
//!
//! Luogu has one case a file, so each group has several files with a way to the goal.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "small",
        30,
        "M and N are at most 10",
        &[
            Tests::of("random", 9).cases(10).files(2),
            Tests::of("maze", 8).cases(3),
        ],
    ),
    Group::new(
        "middling",
        30,
        "M and N are at most 30",
        &[
            Tests::of("random", 30).cases(10).nodes(500, 3600),
            Tests::of("largest", 30).cases(5).nodes(1000, 3600),
            Tests::of("maze", 30).cases(5),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("random", 50).cases(20),
            Tests::of("largest", 50).files(2).nodes(3000, 10_000),
            Tests::of("maze", 50),
        ],
    ),
];
