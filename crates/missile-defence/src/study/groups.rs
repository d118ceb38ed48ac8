//! The scored groups: brute force passes the first, and only best fit reaches the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "short",
        30,
        "n ≤ 15",
        &[
            Tests::of("random", 8).cases(20),
            Tests::of("random", 15).cases(20),
        ],
    ),
    Group::new(
        "middling",
        30,
        "n ≤ 30",
        &[
            Tests::of("random", 22).cases(20),
            Tests::of("long-run", 30).cases(20).files(2),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 40).cases(10).nodes(40_000, 400_000),
            Tests::of("largest", 50).nodes(500_000, 4_000_000),
        ],
    ),
];
