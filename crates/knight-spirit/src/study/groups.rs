//! The scored groups: brute force passes the first, and only the estimate reaches the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "near",
        30,
        "Every answer is at most 8",
        &[Tests::of("random", 8).cases(10).files(2)],
    ),
    Group::new(
        "middling",
        30,
        "Every answer is at most 13",
        &[
            Tests::of("random", 13).cases(10),
            Tests::of("exact", 13).cases(10),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 30).files(2),
            Tests::of("nearly-home", 6),
            Tests::catching("fifteen-refused"),
        ],
    ),
];
