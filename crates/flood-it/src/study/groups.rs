//! The scored groups: brute force passes the first, and only both prunings reach the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "small",
        30,
        "N is at most 4",
        &[
            Tests::of("random", 3).cases(20),
            Tests::of("random", 4).cases(10).nodes(1, 60),
        ],
    ),
    Group::new(
        "middling",
        30,
        "N is at most 6",
        &[
            Tests::of("random", 5).cases(10).nodes(20, 300),
            Tests::of("largest", 6).cases(3).nodes(50, 500),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 7).nodes(1000, 30_000),
            Tests::of("largest", 8).nodes(1000, 30_000),
            Tests::of("largest", 8).cases(5).nodes(20_000, 100_000),
        ],
    ),
];
