//! The scored groups: a plain search passes the first, and the second needs the shortcut.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "near",
        30,
        "x and y are at most 30",
        &[
            Tests::of("random", 4).cases(20),
            Tests::of("random", 30).cases(20),
        ],
    ),
    Group::new(
        "full",
        70,
        "No further limits",
        &[Tests::of("largest", 1).files(4)],
    ),
];
