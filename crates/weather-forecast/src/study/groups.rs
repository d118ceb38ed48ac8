//! The scored groups: brute force passes the first, and remembering the states reaches the others.
//!
//! An answer is only 0 or 1, so every file has many cases.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "days",
        30,
        "N is at most 12",
        &[
            Tests::of("first-day", 3),
            Tests::of("near-miss", 10).cases(20),
            Tests::of("dry-week", 10),
            Tests::of("random", 12).cases(20),
        ],
    ),
    Group::new(
        "months",
        30,
        "N is at most 60",
        &[
            Tests::of("random", 60).cases(20),
            Tests::of("busy-corners", 60).cases(20),
            Tests::of("late-squeeze", 30).cases(3),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 365).cases(10),
            Tests::of("busy-corners", 365).cases(10),
            Tests::of("late-squeeze", 365).cases(2),
        ],
    ),
];
