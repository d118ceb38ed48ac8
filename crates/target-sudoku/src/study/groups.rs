//! The scored groups: only the first can be filled in reading order.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "many-givens",
        30,
        "At least 33 givens",
        &[Tests::of("random", 48).nodes(200, 20_000).files(3)],
    ),
    Group::new(
        "middling",
        30,
        "At least 27 givens",
        &[Tests::of("bare-top", 54).nodes(80_000, 500_000).files(3)],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 57).nodes(200_000, 1_000_000).files(2),
            Tests::of("bare-top", 57).nodes(200_000, 1_000_000).files(2),
        ],
    ),
];
