//! For a pupil's own program: a verdict on its output, and tests with answers.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use catalogue::Entry;
use search_core::study::Study;
use search_core::study::diagnosis::{Suspects, first_difference, is_right, suspects};
use search_core::study::inputs::{print_all, write_all};
use search_core::study::test_set::{Options, plan};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::chinese::{Glossary, Words, item};
use crate::input::Input;
use crate::request::{Fault, Request};

/// The default of `--seed`.
const SEED: u64 = 1;

fn output<P: Study>(puzzles: &[P::Puzzle]) -> Result<String, Fault> {
    let mut problem = P::default();
    Ok(print_all::<P, _, _>(puzzles, |puzzle| {
        problem.solve(puzzle)
    })?)
}

pub fn verdict<P: Study>(request: &Request, entry: &Entry) -> Result<Value, Fault> {
    let puzzles = Input::<P>::of(request)?.puzzles;
    let answer = output::<P>(&puzzles)?;
    if is_right::<P>(&puzzles, &answer, &request.output) {
        return Ok(json!({ "answer": answer, "difference": null, "mistakes": [] }));
    }
    let difference = first_difference(&answer, &request.output)
        .map(|it| json!({ "line": it.line, "expected": it.expected, "found": it.found }));
    let Suspects {
        slips, mistakes, ..
    } = suspects::<P>(&request.input, &answer, &request.output);
    let zh = Glossary::of(entry);
    let slips = slips
        .iter()
        .map(|it| json!({ "name": it.name, "about": Words::new(it.hint, Some(it.chinese)) }));
    let mistakes = mistakes
        .iter()
        .map(|it| item(&zh.mistakes, it.name, it.hint));
    let mistakes: Value = slips.chain(mistakes).collect();
    Ok(json!({ "answer": answer, "difference": difference, "mistakes": mistakes }))
}

/// The test set that `judge` uses, as a zip in Base64.
pub fn test_set<P: Study>(request: &Request) -> Result<String, Fault> {
    let dialect = request.dialect::<P>()?;
    let mut files = Vec::new();
    for group in plan::<P>(Options::new(dialect, SEED)) {
        for test in group.tests {
            let puzzles = test.draw::<P>()?;
            let name = format!("{:02}-{}", files.len() / 2 + 1, test.shape);
            files.push((format!("{name}.in"), write_all::<P>(&puzzles, dialect)));
            files.push((format!("{name}.out"), output::<P>(&puzzles)?));
        }
    }
    zipped(files)
}

fn zipped(files: Vec<(String, String)>) -> Result<String, Fault> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(BASE64_STANDARD.encode(zip.finish()?.into_inner()))
}
