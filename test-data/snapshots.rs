//! A test of the snapshots. `cargo insta review` looks only in folders that hold a Cargo target, so
//! this file also leads it here.

use std::fs;
use std::path::Path;

/// `verify` cannot demand them: a user's crate may be older than they are.
#[test]
fn every_problem_with_a_statement_has_a_snapshot_of_its_explanation() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let crates = fs::read_dir(root.join("crates")).unwrap();
    let missing: Vec<_> = crates
        .map(Result::unwrap)
        .filter(|folder| folder.path().join("statement.md").exists())
        .map(|folder| root.join("test-data").join(folder.file_name()))
        .filter(|data| !data.join("sample.explain.snap").exists())
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}
