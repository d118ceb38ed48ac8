//! The scored groups: brute force passes the first, and the last needs the bound on a sorted list.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "few",
        30,
        "At most 6 routes suffice",
        &[Tests::of("random", 3), Tests::of("random", 4).files(2)],
    ),
    Group::new(
        "middling",
        30,
        "At most 8 routes suffice",
        &[
            Tests::of("tangled", 7).files(2),
            Tests::of("largest", 3),
            Tests::of("decoy", 7),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("tangled", 13).nodes(1000, 30_000).files(2),
            Tests::of("tangled", 15).nodes(1000, 30_000),
            Tests::of("largest", 17).nodes(0, 30_000).files(2),
        ],
    ),
];
