//! The scored groups: a search of whole screens sees thousands in the first, and millions in the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "near",
        30,
        "The answer is at most 15",
        &[
            Tests::of("random", 12).files(3),
            Tests::of("largest", 1).files(2),
        ],
    ),
    Group::new(
        "low-digits",
        30,
        "No digit is over 4",
        &[Tests::of("largest", 4).files(4)],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("largest", 9).files(3),
            Tests::of("leading-zeros", 2),
            Tests::catching("never-back"),
            Tests::of("far-apart", 5).files(2),
        ],
    ),
];
