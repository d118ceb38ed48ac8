//! The scored groups: brute force passes the first. A cycle needs `dead-ends` or `k-visits`, the
//! ties need `k-visits`, and only the estimate reaches the last.

use search_core::study::{Group, Tests};

pub const GROUPS: &[Group] = &[
    Group::new(
        "acyclic",
        30,
        "N ≤ 10, and the graph has no cycle",
        &[
            Tests::of("exactly-k", 10).files(2),
            Tests::of("equal-lengths", 8),
        ],
    ),
    Group::new(
        "small",
        25,
        "N ≤ 50 and M ≤ 200",
        &[
            Tests::of("random", 50).files(2).nodes(100, 10_000),
            Tests::of("endless-cycle", 7),
            Tests::catching("empty-walk"),
            Tests::catching("stops-at-target"),
            Tests::catching("shortest-edge-only"),
            Tests::catching("last-edge-only"),
        ],
    ),
    Group::new(
        "sparse",
        15,
        "M ≤ 4000",
        &[Tests::of("equal-lengths", 50), Tests::of("thin-ring", 100)],
    ),
    Group::new(
        "full",
        30,
        "No further limits",
        &[Tests::of("largest", 1000).files(3)],
    ),
];
