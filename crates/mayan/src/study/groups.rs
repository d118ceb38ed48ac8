//! The scored groups: brute force passes the first, and each of the others needs one of the cuts.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "few-moves",
        30,
        "n ≤ 3",
        &[Tests::of("random", 3).files(3), Tests::of("largest", 3)],
    ),
    Group::new(
        "three-of-each",
        35,
        "Every colour on the board has at least 3 blocks",
        &[
            Tests::of("largest", 5).nodes(0, 100_000).files(2),
            Tests::of("mixed", 20).nodes(600_000, 875_000),
        ],
    ),
    Group::new(
        "full",
        35,
        "No further limits",
        &[
            Tests::of("largest", 5).nodes(0, 100_000).files(2),
            Tests::of("odd-one-out", 33),
        ],
    ),
];
