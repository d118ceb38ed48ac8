//! The scored groups: brute force passes the first, the column check alone the second.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "small",
        30,
        "N ≤ 9",
        &[Tests::of("random", 6), Tests::of("random", 9).files(2)],
    ),
    Group::new(
        "middling",
        30,
        "N ≤ 12",
        &[
            Tests::of("random", 11).files(2),
            Tests::of("random", 12).files(3),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("scattered", 14),
            Tests::of("largest", 21),
            Tests::of("largest", 26).files(3),
        ],
    ),
];
