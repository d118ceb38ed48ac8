//! The commands of `contest-search`, on a checkout's own bins. That crate tests them in depth.

use crate::{bin, expect, reply, xtask};

#[test]
fn a_written_test_set_passes_our_own_solver() {
    let folder = tempfile::tempdir().unwrap();
    let written = reply(xtask("generate milkweed --out").arg(folder.path()));
    expect(&written, 0, &["tests are in"]);
    let mut judge = xtask("judge P2960 --data");
    judge.arg(folder.path()).arg("--").arg(bin("milkweed"));
    expect(&reply(&mut judge), 0, &["Score: 100 of 100"]);
}

#[test]
fn the_manuals_bug_is_found_named_and_replayed() {
    let found = reply(&mut xtask(
        "stress milkweed docs/examples/milkweed.cpp --seed 1",
    ));
    expect(
        &found,
        1,
        &["WA on input 2", "the usual mistake: ", "(upside-down)"],
    );
    let (_, replay) = found.stdout.split_once("cargo xtask ").unwrap();
    expect(&reply(&mut xtask(replay)), 1, &["WA"]);
}
