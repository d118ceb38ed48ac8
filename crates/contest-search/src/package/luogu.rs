//! A problem of one's own on Luogu: a flat zip of tests, and a statement to paste.

use std::fmt::Write;

use anyhow::Result;

use super::folder::Folder;
use super::hydro::TESTLIB_MAIN;
use super::problem::Problem;

pub fn add(folder: &mut Folder, problems: &[Problem]) -> Result<String> {
    let mut advice = "Create each problem, paste a statement from its folder, and upload data.zip.\n\
                      Then score each subtask by its minimum (分数取最小值): every test carries its subtask's points."
        .to_string();
    for problem in problems {
        let name = &problem.entry.name;
        for statement in &problem.statements {
            let text = format!("# {}\n\n{}", statement.title, statement.markdown());
            folder.add(
                format!("{name}/statement.{}.md", statement.language.code()),
                text,
            );
        }
        folder.add(format!("{name}/data.zip"), data(problem).zipped()?);
        if problem.checker.is_some() {
            write!(advice, "\nGive {name} the tag Special Judge.")?;
        }
    }
    Ok(advice)
}

fn data(problem: &Problem) -> Folder {
    let (mut data, mut config) = (Folder::default(), String::new());
    let (time, kilobytes) = (
        problem.limits.time_limit.as_millis(),
        u64::from(problem.limits.memory_limit) << 10,
    );
    for (id, (group, tests)) in (1..).zip(problem.numbered_groups()) {
        for (number, test) in tests {
            // A name may hold only one run of digits.
            data.add_test(&format!("{number:02}"), "out", test);
            let _ = writeln!(
                config,
                "{number:02}.in:\n  timeLimit: {time}\n  memoryLimit: {kilobytes}\n  score: {}\n  subtaskId: {id}",
                group.points
            );
        }
    }
    data.add("config.yml", config);
    if let Some(checker) = problem.checker_with(TESTLIB_MAIN) {
        data.add("checker.cpp", checker);
    }
    data
}
