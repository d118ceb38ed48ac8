//! A contest of `LemonLime`, the desktop judge of many NOI coaches.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::folder::Folder;
use super::problem::Problem;
use crate::say;

const CHECKER_MAIN: &str = include_str!("cpp/lemon.cpp");
/// Values of `comparisonMode`.
const IGNORING_SPACES: u8 = 1;
const BY_CHECKER: u8 = 4;

pub fn add(folder: &mut Folder, problems: &[Problem]) -> Result<String> {
    let tasks = problems
        .iter()
        .map(|problem| task(folder, problem))
        .collect_vec();
    let title = problems.iter().map(|problem| &problem.stem).join(", ");
    let contest =
        json!({"version": "1.0", "contestTitle": title, "tasks": tasks, "contestants": []});
    folder.add(
        "contest.cdf",
        serde_json::to_string_pretty(&contest)? + "\n",
    );
    let stem = &problems[0].stem;
    Ok(format!(
        "Put each pupil's folder in source/, laid out like source/model/{stem}/{stem}.cpp.\n\
         Open contest.cdf in LemonLime, and refresh its list of contestants."
    ))
}

/// Every field is given, as a missing one is not reported.
fn task(folder: &mut Folder, problem: &Problem) -> Value {
    let stem = &problem.stem;
    folder.add(format!("source/model/{stem}/{stem}.cpp"), &problem.model);
    let (mut mode, mut program) = (IGNORING_SPACES, String::new());
    if let Some(checker) = problem.checker_with(CHECKER_MAIN) {
        folder.add(format!("data/{stem}/checker.cpp"), checker);
        (mode, program) = (BY_CHECKER, checker_program(problem));
    }
    // A case of several files scores the least of them.
    let mut cases = Vec::new();
    for (group, tests) in problem.numbered_groups() {
        let files = |extension| {
            tests
                .iter()
                .map(|(number, _)| format!("{stem}/{number}.{extension}"))
                .collect_vec()
        };
        cases.push(json!({
            "fullScore": group.points,
            "timeLimit": problem.limits.time_limit.as_millis(),
            "memoryLimit": problem.limits.memory_limit,
            "inputFiles": files("in"),
            "outputFiles": files("ans"),
        }));
        for (number, test) in tests {
            folder.add_test(&format!("data/{stem}/{number}"), "ans", test);
        }
    }
    json!({
        "problemTitle": stem,
        "sourceFileName": stem,
        "inputFileName": format!("{stem}.in"),
        "outputFileName": format!("{stem}.out"),
        "standardInputCheck": problem.set.file_io.is_none(),
        "standardOutputCheck": problem.set.file_io.is_none(),
        "taskType": 0,
        "subFolderCheck": true,
        "comparisonMode": mode,
        "diffArguments": "--ignore-space-change --text --brief",
        "realPrecision": 3,
        "specialJudge": program,
        "answerFileExtension": "out",
        "compilerConfiguration": {"gcc": "default", "g++": "default", "fpc": "default", "jdk": "default", "python": "default"},
        "testCases": cases,
    })
}

/// Its path from `data/`.
fn checker_program(problem: &Problem) -> String {
    format!("{}/checker{}", problem.stem, std::env::consts::EXE_SUFFIX)
}

/// `LemonLime` takes a checker only as a program.
pub fn compile_checkers(contest: &Path, problems: &[Problem]) -> Result<()> {
    for problem in problems.iter().filter(|problem| problem.checker.is_some()) {
        let source = format!("data/{}/checker.cpp", problem.stem);
        let program = format!("data/{}", checker_program(problem));
        let mut compiler = Command::new("g++");
        compiler
            .current_dir(contest)
            .args(["-O2", &source, "-o", &program]);
        if compiler.output().is_ok_and(|run| run.status.success()) {
            say!("{program} is built for this machine. On another, compile {source} there.");
        } else {
            say!("g++ could not build {program}. Compile it from {source} before judging.");
        }
    }
    Ok(())
}
