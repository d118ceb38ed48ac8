//! The scored groups: brute force passes those with few blanks, and the last needs hidden singles.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "few-blanks",
        20,
        "Up to 5 grids of 9 × 9, with at most 55 blanks each",
        &[Tests::of("random", 45).files(2)],
    ),
    Group::new(
        "nine",
        35,
        "Grids of 9 × 9",
        &[Tests::of("largest", 64), Tests::of("bare-top", 64).files(2)],
    ),
    Group::new(
        "easy-sixteen",
        10,
        "Grids of 16 × 16, with at most 100 blanks each",
        &[
            Tests::of("easy-sixteen", 100),
            Tests::catching("no-empty-line"),
        ],
    ),
    Group::new(
        "sixteen",
        35,
        "Grids of 16 × 16",
        &[Tests::of("sixteen", 160).nodes(1000, 8000).files(2)],
    ),
];
