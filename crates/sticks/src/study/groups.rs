//! The scored groups: brute force passes the first, and the last needs the cuts together.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new("few", 30, "n ≤ 10", &[Tests::of("random", 8).files(2)]),
    Group::new(
        "middling",
        30,
        "n ≤ 24",
        &[
            Tests::of("undo-a-stick", 15).files(2),
            Tests::of("triples", 24).cases(3).nodes(200, 1000).files(3),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 65).nodes(0, 20_000).files(2),
            Tests::of("triples", 45)
                .cases(3)
                .nodes(100_000, 600_000)
                .files(3),
            Tests::of("triples", 64)
                .cases(2)
                .nodes(100_000, 600_000)
                .files(2),
        ],
    ),
];
