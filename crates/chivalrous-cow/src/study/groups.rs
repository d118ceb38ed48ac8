//! The scored groups: a search that queues a square once for each route to it passes the first.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "small",
        30,
        "C and R are at most 10",
        &[
            Tests::of("random", 9).files(2).nodes(15, 81),
            Tests::of("oblong", 10),
        ],
    ),
    Group::new(
        "middling",
        30,
        "C and R are at most 60",
        &[
            Tests::of("random", 60).files(2).nodes(600, 3600),
            Tests::of("largest", 60),
            Tests::of("corridor", 60),
            Tests::of("oblong", 60).nodes(600, 1800),
        ],
    ),
    Group::new(
        "full",
        40,
        "No further limits",
        &[
            Tests::of("random", 150).nodes(5000, 22_500),
            Tests::of("largest", 150),
            Tests::of("corridor", 150),
            Tests::of("oblong", 150).nodes(4000, 11_250),
        ],
    ),
];
