//! The scored groups: brute force passes the first, and only the estimate reaches the others.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "near",
        30,
        "At most 6 moves solve each board",
        &[
            Tests::of("random", 4).cases(10),
            Tests::of("random", 6).cases(5),
        ],
    ),
    Group::new(
        "few",
        30,
        "At most 5 boards",
        &[Tests::of("largest", 1)
            .cases(5)
            .nodes(5_000, 50_000)
            .files(2)],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 1).nodes(0, 120_000),
            Tests::of("deep", 10).cases(3).nodes(400_000, 1_200_000),
        ],
    ),
];
