//! `judge` and `stress`, on small programs that each go wrong in one way.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::{Reply, bin, expect, reply, xtask};

/// A test set of one mayan board that cannot be emptied, with no answer file.
fn one_test() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "1\n1 0\n0\n0\n0\n0\n").unwrap();
    folder
}

fn judge_command(folder: &Path, limits: &str, script: &str) -> std::process::Command {
    let mut command = xtask(&format!("judge mayan {limits} --data"));
    command
        .arg(folder)
        .args(["--", "sh", "-c", script])
        .arg(folder.join("pid"));
    command
}

fn judge(limits: &str, script: &str) -> Reply {
    reply(&mut judge_command(one_test().path(), limits, script))
}

/// Starts a process in a session of its own, and waits until that has written its id to `$0`.
const RUNAWAY: &str = r#"setsid sh -c 'echo $$ > "$0"; exec sleep 100' "$0" & until [ -s "$0" ]; do sleep 0.01; done"#;

fn runaway(folder: &Path) -> Option<Pid> {
    Some(Pid::from_raw(
        fs::read_to_string(folder.join("pid"))
            .ok()?
            .trim()
            .parse()
            .ok()?,
    ))
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let quick = "--time-limit 0.1";
    expect(
        &judge("", r"printf -- '-1 \r\n\n'"),
        0,
        &["AC", "1 of 1 accepted"],
    );
    expect(&judge("", "echo 7"), 1, &["WA", "expected `-1`, found `7`"]);
    expect(
        &judge("", "echo -1; echo oops >&2; exit 3"),
        1,
        &["RE", "oops"],
    );
    expect(&judge("", "kill -SEGV $$"), 1, &["RE", "SIGSEGV"]);
    expect(&judge("", "yes"), 1, &["WA", "more than 16 MB"]);
    expect(&judge(quick, "yes >&2"), 1, &["TLE"]);
    expect(&judge(quick, "while :; do :; done & wait"), 1, &["TLE"]);
    expect(&judge(quick, "sleep 100"), 1, &["TLE", "asleep"]);
    expect(
        &judge(
            "--memory-limit 20",
            "head -c 90000000 /dev/zero | tail -n 1",
        ),
        1,
        &["MLE"],
    );
    expect(
        &reply(&mut xtask("judge mayan -- ./absent")),
        2,
        &["cannot run ./absent"],
    );
}

#[test]
fn nothing_outlives_its_test() {
    let folder = one_test();
    expect(
        &reply(&mut judge_command(
            folder.path(),
            "",
            &format!("{RUNAWAY}; echo -1"),
        )),
        0,
        &["AC"],
    );
    assert!(kill(runaway(folder.path()).unwrap(), None).is_err());
}

#[test]
fn nothing_outlives_ctrl_c() {
    let folder = one_test();
    let mut command = judge_command(
        folder.path(),
        "--time-limit 100",
        &format!("{RUNAWAY}; wait"),
    );
    let mut judging = command.stdout(Stdio::null()).spawn().unwrap();
    while runaway(folder.path()).is_none() && judging.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(judging.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(judging.wait().unwrap().code(), Some(130));
    assert!(kill(runaway(folder.path()).unwrap(), None).is_err());
}

#[test]
fn any_right_answer_to_an_alphametic_passes() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "3\nAAB\nAAA\nAAB\n").unwrap();
    for (digits, code) in [("0 1 2", 0), ("0 2 1", 0), ("1 0 2", 1)] {
        let mut command = xtask("judge alphametic --data");
        expect(
            &reply(command.arg(folder.path()).args(["--", "echo", digits])),
            code,
            &[],
        );
    }
}

#[test]
fn a_written_test_set_passes_our_own_solver_and_names_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    expect(
        &reply(xtask("generate mayan --out").arg(folder.path())),
        0,
        &["15 tests"],
    );
    let judge = || {
        let mut command = xtask("judge mayan --time-limit 10 --data");
        command.arg(folder.path()).arg("--");
        command
    };
    expect(&reply(judge().arg(bin("mayan"))), 0, &["15 of 15 accepted"]);
    expect(
        &reply(judge().args(["echo", "-1"])),
        1,
        &["the usual mistake: Swaps of equal colours"],
    );
}

#[test]
fn stress_shrinks_a_failure_and_its_replay_fails_too() {
    // Right but for printing every left move as a right one.
    let wrong = format!("'{}' | sed 's/ -1/ 1/'", bin("mayan").display());
    let folder = tempfile::tempdir().unwrap();
    let mut command = xtask("stress mayan --seed 1 --seconds 60 --out");
    let found = reply(command.arg(folder.path()).args(["--", "sh", "-c", &wrong]));
    expect(&found, 1, &["WA on input", "Expected:", "Your output:"]);
    let saved = fs::read_dir(folder.path())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let saved = fs::read_to_string(saved.min().unwrap()).unwrap();
    assert!(saved.split_whitespace().count() <= 12, "{saved}");
    let (_, replay) = found.stdout.split_once("cargo xtask ").unwrap();
    expect(&reply(&mut xtask(replay)), 1, &["WA"]);

    let right = reply(xtask("stress mayan --seconds 0.5 --time-limit 10 --").arg(bin("mayan")));
    expect(&right, 0, &["AC on all"]);
}
