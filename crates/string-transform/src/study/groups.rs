//! The scored groups: brute force passes the first, either pruning the second, and only the two
//! together the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "near",
        30,
        "The answer is at most 4",
        &[Tests::of("few-steps", 4).files(3).nodes(5, 100)],
    ),
    Group::new(
        "short",
        30,
        "A has at most 12 characters",
        &[
            Tests::of("ten-steps", 12),
            Tests::catching("ten-refused"),
            Tests::catching("eleven-allowed"),
            Tests::catching("word-by-word"),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 20).files(3).nodes(1500, 7000),
            Tests::of("two-letters", 14).files(3).nodes(1500, 7000),
        ],
    ),
];
