//! The scored groups: brute force passes the first, and only all the cuts together the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "small",
        30,
        "P is at most 64",
        &[Tests::of("largest", 30), Tests::of("largest", 64).files(2)],
    ),
    Group::new(
        "middling",
        30,
        "P is at most 2000",
        &[
            Tests::of("largest", 2000).nodes(20_000, 200_000).files(2),
            Tests::catching("smaller-within-100"),
            Tests::catching("smaller-within-200"),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[Tests::of("largest", 20_000)
            .nodes(1_500_000, 5_000_000)
            .files(3)],
    ),
];
