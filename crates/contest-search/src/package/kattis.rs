//! The legacy problem package format of Kattis and the ICPC, which DOMjudge imports as a zip.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::json;

use super::folder::Folder;
use super::problem::Problem;
use super::{handout, tex};
use crate::solver::Dialect;
use crate::text::digest;

const VALIDATOR_HEADER: &str = include_str!("cpp/validator.h");
const CHECKER_MAIN: &str = include_str!("cpp/kattis.cpp");

pub fn add(folder: &mut Folder, problems: &[Problem]) -> Result<String> {
    for problem in problems {
        let (name, package) = (problem.short_name(), package(problem)?);
        // Kattis derives a time limit and typesets the statement. DOMjudge must be given both.
        let mut zip = package.clone();
        let seconds = problem.limits.time_limit.as_secs_f64();
        zip.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
        zip.add(
            "problem.html",
            handout::page(&problem.statements.iter().collect_vec()),
        );
        folder.add(format!("{name}.zip"), zip.zipped()?);
        folder.add_folder(&name, package);
    }
    Ok("Each problem's folder is for Kattis and verifyproblem, and its zip for DOMjudge.".into())
}

fn package(problem: &Problem) -> Result<Folder> {
    let mut package = Folder::default();
    package.add("problem.yaml", metadata(problem));
    for statement in &problem.statements {
        // The samples are typeset after it, from data/sample.
        let text = tex::from_markdown(&[statement.body(), statement.notes()].join("\n"));
        package.add(
            format!(
                "problem_statement/problem.{}.tex",
                statement.language.code()
            ),
            format!(
                "\\problemname{{{}}}\n\n{text}",
                tex::escaped(&statement.title)
            ),
        );
    }
    package.add_folder("data", data(problem));
    let validator = problem.validator.as_ref();
    let validator = validator.with_context(|| {
        format!(
            "{} has no validator.cpp, which Kattis needs",
            problem.entry.name
        )
    })?;
    package.add("input_validators/validator/validator.cpp", validator);
    package.add(
        "input_validators/validator/validator.h",
        VALIDATOR_HEADER.replace("\r\n", "\n"),
    );
    if let Some(checker) = problem.checker_with(CHECKER_MAIN) {
        package.add("output_validators/checker/checker.cpp", checker);
    }
    package.add("submissions/accepted/textbook.cpp", &problem.model);
    Ok(package)
}

/// Texts are written as JSON, which YAML reads too.
fn metadata(problem: &Problem) -> String {
    let source = problem.entry.about.judges.first();
    let source = source.map(|contest| format!("source: {}\n", json!(contest)));
    let validation = match problem.checker {
        Some(_) => "validation: custom",
        None => "validator_flags: case_sensitive",
    };
    format!(
        "name: {}\nuuid: {}\n{}license: permission\nrights_owner: The contest-search project\n\
         type: scoring\n{validation}\nlimits:\n  memory: {}\ngrading:\n  show_test_data_groups: true\n",
        json!(problem.statements[0].title),
        uuid(problem),
        source.unwrap_or_default(),
        problem.limits.memory_limit
    )
}

/// One of version 8, which is for those made from a hash of one's own.
fn uuid(problem: &Problem) -> String {
    let [high, low] = [0_u8, 1]
        .map(|half| digest((half, &problem.entry.name, problem.seed, problem.set.dialect)));
    let (high, low) = (format!("{high:016x}"), format!("{low:016x}"));
    format!(
        "{}-{}-8{}-8{}-{}",
        &high[..8],
        &high[8..12],
        &high[13..],
        &low[1..4],
        &low[4..]
    )
}

fn data(problem: &Problem) -> Folder {
    let flags = match problem.set.dialect {
        Dialect::Luogu => "input_validator_flags: luogu\n",
        Dialect::Original => "",
    };
    let mut data = Folder::default();
    let mut grade = |folder: &str, points: u32, grading: &str| {
        data.add(
            format!("{folder}testdata.yaml"),
            format!("range: 0 {points}\n{grading}\n{flags}"),
        );
    };
    grade("", 100, "grader_flags: ignore_sample\non_reject: continue");
    grade("sample/", 0, "grader_flags: first_error\naccept_score: 0");
    grade(
        "secret/",
        100,
        "grader_flags: sum accept_if_any_accepted\non_reject: continue",
    );
    let groups = (1..).zip(&problem.set.groups);
    let groups = groups
        .map(|(number, group)| (format!("secret/{number}-{}/", group.name), group))
        .collect_vec();
    for (folder, group) in &groups {
        let grading = format!(
            "grader_flags: min\naccept_score: {}\non_reject: break",
            group.points
        );
        grade(folder, group.points, &grading);
    }
    data.add("sample/1.in", &problem.statements[0].sample_input);
    data.add("sample/1.ans", &problem.statements[0].sample_output);
    for (folder, group) in &groups {
        for test in &group.tests {
            data.add_test(&format!("{folder}{}", test.name), "ans", test);
        }
    }
    data
}
