//! The command line that all solvers share.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::{Reply, bin, expect, reply, root};

fn mayan(options: &str) -> Reply {
    let mut command = Command::new(bin("mayan"));
    reply(
        command
            .args(options.split(' '))
            .current_dir(root().join("test-data/mayan")),
    )
}

#[test]
fn help_has_the_format_the_limits_an_example_and_the_prunings() {
    expect(
        &mayan("--help"),
        0,
        &["Input", "Limits", "3 0 -1", "mirrored-swaps"],
    );
}

#[test]
fn each_kind_of_failure_has_its_exit_code() {
    expect(&mayan("sample.in"), 0, &["3 0 1\n3 0 -1\n"]);
    expect(&mayan("absent.in"), 1, &["cannot open absent.in"]);
    expect(
        &mayan("--without luck sample.in"),
        2,
        &["few-left, mirrored-swaps"],
    );
    expect(&mayan("sample.in sample.in"), 2, &["unexpected argument"]);
    expect(
        &mayan("--budget 10 lesson.in"),
        3,
        &["no answer within 10 nodes"],
    );
}

#[test]
fn stats_go_to_stderr_and_a_pipe_gets_no_colour() {
    let counted = mayan("--stats --without few-left sample.in");
    expect(&counted, 0, &["depth", "off", "peak stored states", "time"]);
    assert_eq!(counted.stdout, "3 0 1\n3 0 -1\n");
    let drawn = mayan("--explain sample.in");
    expect(&drawn, 0, &["Move 2", "[1] [1] [1]"]);
    assert!(!drawn.stdout.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_a_solver_quietly() {
    let mut command = Command::new(bin("sticks"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"2 1 1\n0\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_search_past_its_seconds_stops_and_keeps_the_earlier_answers() {
    let scratch = tempfile::tempdir().unwrap();
    let input = scratch.path().join("input");
    // The goal itself, then a board that takes brute force minutes.
    let boards = "2 11111 01111 00*11 00001 00000 00000 10000 11*00 11110 11111";
    std::fs::write(&input, boards).unwrap();
    let mut command = Command::new(bin("knight-spirit"));
    let stopped = reply(
        command
            .args(["--seconds=0.3", "--without=estimate"])
            .arg(input),
    );
    expect(&stopped, 3, &["no answer within 0.3 s"]);
    assert_eq!(stopped.stdout, "0\n");
    expect(&mayan("--seconds 60 sample.in"), 0, &["3 0 1\n3 0 -1\n"]);
    expect(&mayan("--seconds soon sample.in"), 2, &["seconds"]);
}

#[test]
fn stats_count_by_round() {
    let mut command = Command::new(bin("knight-spirit"));
    let counted = reply(
        command
            .arg("--stats")
            .arg(root().join("test-data/knight-spirit/lesson.in")),
    );
    let sum_of = |heading: &str| {
        let table = counted
            .stderr
            .split("\n\n")
            .find(|table| table.starts_with(heading));
        let rows = table
            .unwrap()
            .lines()
            .skip(1)
            .filter(|row| !row.starts_with("total"));
        rows.map(|row| row.split(' ').next_back().unwrap().parse::<u64>().unwrap())
            .sum::<u64>()
    };
    assert!(sum_of("round") > 1000);
    assert_eq!(sum_of("round"), sum_of("depth"));
}
