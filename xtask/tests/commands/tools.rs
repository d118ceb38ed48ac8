//! `verify`, `prunings`, `generate`, `bundle`, `new` and `export`.

use std::fs;

use crate::{expect, reply, verified, xtask};

#[test]
fn every_snapshot_matches() {
    expect(verified(), 0, &["mayan", "sticks"]);
}

#[test]
fn a_run_past_the_budget_reads_more_than() {
    let table = reply(&mut xtask("prunings mayan --budget 2000"));
    expect(
        &table,
        0,
        &["more than 2,000", "all but few-left", "tuned solver", "██"],
    );
}

#[test]
fn a_seed_always_gives_the_same_input() {
    let input = reply(&mut xtask(
        "generate mayan --shape equal-swap --size 2 --seed 7",
    ));
    assert_eq!(input.stdout, "2\n2 0\n0\n2 0\n2 0\n0\n");
    expect(
        &reply(&mut xtask("generate mayan --size 9")),
        2,
        &["1 to 5, not 9"],
    );
    expect(
        &reply(&mut xtask("generate mayan --shape round")),
        2,
        &["full-board"],
    );
}

#[test]
fn luogu_has_one_case_and_no_terminator() {
    let numbers = |line| {
        let input = reply(&mut xtask(line)).stdout;
        input
            .split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect::<Vec<usize>>()
    };
    let luogu = numbers("generate sticks --dialect luogu");
    assert_eq!(luogu.len(), luogu[0] + 1);
    assert_eq!(numbers("generate sticks").last(), Some(&0));
}

#[test]
fn an_exported_project_can_be_edited_verified_and_bundled() {
    let scratch = tempfile::tempdir().unwrap();
    let project = scratch.path();
    let export = || reply(xtask("export mayan").arg(project));
    expect(&export(), 0, &[]);
    expect(&export(), 2, &["not an empty folder"]);
    let there = |line| {
        reply(
            xtask(line)
                .current_dir(project)
                .env_remove("CARGO_TARGET_DIR"),
        )
    };

    let data = project.join("test-data/mayan");
    fs::write(data.join("sample.in"), "1\n1 0\n1 0\n0\n1 0\n0\n").unwrap();
    fs::remove_file(data.join("lesson.snap")).unwrap();
    expect(
        &there("verify"),
        1,
        &["FAILED 3", "-3 0 1", "lesson.in: no snapshot"],
    );
    assert!(data.join("sample.snap.new").exists());
    expect(
        &there("bundle mayan"),
        2,
        &["sample.in: differs from its snapshot"],
    );
    expect(
        &there("verify --accept --budget 100"),
        1,
        &["lesson.in: not accepted"],
    );
    assert!(!data.join("lesson.snap.new").exists());
    expect(&there("verify --accept"), 0, &["1 accepted"]);

    let bundle = there("bundle mayan");
    expect(
        &bundle,
        0,
        &[
            "fn main()",
            "mod spread {",
            "mod scanner {",
            "// Trying the last move",
        ],
    );
    for absent in ["#[test]", "mod study", "mod cli", "mod simplex", "lexopt"] {
        assert!(!bundle.stdout.contains(absent), "{absent}");
    }

    // A problem of one's own: first as it is made, then as the manual has it.
    expect(&there("new jugs"), 0, &["crates/jugs/src/lib.rs"]);
    expect(&there("verify jugs"), 0, &["1 files  ok"]);
    expect(&there("bundle jugs"), 0, &["fn breadth_first"]);
    expect(&there("bundle jugs --classic"), 2, &["src/study/rules.rs"]);
    for (name, cause) in [
        ("new jugs", "not an empty folder"),
        ("new ../up", "no name"),
        ("new fn", "taken"),
        ("new itertools", "taken"),
    ] {
        expect(&there(name), 2, &[cause]);
    }
    let manual = include_str!("../../../docs/own-problem.md");
    let code = manual
        .split("```")
        .find_map(|block| block.strip_prefix("rust"));
    fs::write(project.join("crates/jugs/src/lib.rs"), code.unwrap()).unwrap();
    let data = project.join("test-data/jugs");
    fs::write(data.join("sample.in"), "3 5 4\n2 4 3\n").unwrap();
    expect(
        &there("verify jugs --accept"),
        1,
        &["sample.out does not agree"],
    );
    fs::write(data.join("sample.out"), "6\nimpossible\n").unwrap();
    expect(&there("verify jugs --accept"), 0, &["1 accepted"]);
    let bundle = there("bundle jugs --strict");
    expect(&bundle, 0, &["impossible"]);
    for absent in ["fn a_star", "fn short_number", "fn has_avx2"] {
        assert!(!bundle.stdout.contains(absent), "{absent}");
    }
}

#[test]
fn a_classic_bundle_is_flat_and_explains_its_cuts() {
    let bundle = reply(&mut xtask("bundle knight-spirit --classic"));
    expect(
        &bundle,
        0,
        &["// no-undo: Never jump", "// The limits start at 0"],
    );
    for absent in ["probe", "Stop", "mod ", "pub ", "a_star", "scenes"] {
        assert!(!bundle.stdout.contains(absent), "{absent}");
    }
}
