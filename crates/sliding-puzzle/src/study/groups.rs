//! The scored groups: brute force passes the first, and the last has the unsolvable boards.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "near",
        30,
        "At most 12 moves solve the board",
        &[Tests::of("exact", 7), Tests::of("exact", 12).files(2)],
    ),
    Group::new(
        "solvable",
        40,
        "The board can be solved",
        &[
            Tests::of("exact", 21),
            Tests::of("exact", 26),
            Tests::of("exact", 29),
            Tests::of("exact", 30),
        ],
    ),
    Group::new(
        "full",
        30,
        "No further limits",
        &[
            Tests::of("largest", 1).files(2),
            Tests::of("unsolvable", 4),
            Tests::of("unsolvable", 99),
        ],
    ),
];
