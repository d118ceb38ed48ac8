//! Hydro's own format: one zip, with a folder for each problem.

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::folder::Folder;
use super::problem::Problem;

pub const TESTLIB_MAIN: &str = include_str!("cpp/testlib.cpp");
/// Unless its administrator allows more, Hydro refuses a problem whose tests may take longer.
const TOTAL_TIME: Duration = Duration::from_mins(1);

pub fn add(folder: &mut Folder, problems: &[Problem]) -> Result<String> {
    let mut zip = Folder::default();
    let mut advice = "Import hydro.zip under Problems, Import From Hydro.".to_string();
    for (number, problem) in (1..).zip(problems) {
        // They are imported in the order of their folders.
        zip.add_folder(
            &format!("{number:02}-{}", problem.entry.name),
            package(problem),
        );
        let total = problem.limits.time_limit * problem.set.tests().count() as u32;
        if total > TOTAL_TIME {
            let (name, seconds) = (&problem.entry.name, total.as_secs_f64().ceil());
            write!(
                advice,
                "\nFor {name}, the judge's total_time_limit must be at least {seconds}."
            )?;
        }
    }
    folder.add("hydro.zip", zip.zipped()?);
    Ok(advice)
}

fn package(problem: &Problem) -> Folder {
    let mut package = Folder::default();
    let (title, pid) = (json!(problem.title()), problem.short_name());
    package.add("problem.yaml", format!("title: {title}\npid: {pid}\n"));
    for statement in &problem.statements {
        // Hydro sets a numbered pair of blocks side by side, under headings of its own.
        let sample = format!(
            "```input1\n{}```\n\n```output1\n{}```\n",
            statement.sample_input, statement.sample_output
        );
        let text = [statement.body(), sample, statement.notes()].join("\n");
        package.add(format!("problem_{}.md", statement.language.code()), text);
    }
    // It is submitted on import, in the language that its extension names.
    package.add("std/textbook.cc", &problem.model);

    let (time, memory) = (
        problem.limits.time_limit.as_millis(),
        problem.limits.memory_limit,
    );
    let mut config = format!("type: default\ntime: {time}ms\nmemory: {memory}m\n");
    if let Some(stem) = &problem.set.file_io {
        let _ = writeln!(config, "filename: {}", json!(stem));
    }
    if let Some(checker) = problem.checker_with(TESTLIB_MAIN) {
        config += "checker_type: testlib\nchecker: checker.cc\n";
        package.add("testdata/checker.cc", checker);
    }
    config += "subtasks:\n";
    for (id, (group, tests)) in (1..).zip(problem.numbered_groups()) {
        let _ = writeln!(
            config,
            "  - id: {id}\n    score: {}\n    type: min\n    cases:",
            group.points
        );
        for (number, test) in tests {
            let _ = writeln!(
                config,
                "      - {{input: {number}.in, output: {number}.out}}"
            );
            package.add_test(&format!("testdata/{number}"), "out", test);
        }
    }
    package.add("testdata/config.yaml", config);
    package
}
