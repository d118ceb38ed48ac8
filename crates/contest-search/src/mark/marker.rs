//! Marking one source file, and remembering the result.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::contest::Paper;
use crate::diagnosis::{Failure, Panel, diagnose};
use crate::judge::{Row, Sheet, try_test};
use crate::program::{Compiler, Language};
use crate::stress::shrink;
use crate::text::digest;
use crate::trial::{FileNames, GRACE, Trial, Verdict};
use crate::{files, interrupted};

/// Ten times what NOI allows.
const LONGEST_SOURCE: u64 = 1 << 20;
/// Shrinking is bounded in runs, so that the example does not depend on the load.
const SHRINKING_RUNS: usize = 60;
/// Of each text of an example.
const KEPT_BYTES: usize = 4000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Marked {
    pub sheet: Sheet,
    pub example: Option<Example>,
}

/// A small input that the program fails.
#[derive(Clone, Serialize, Deserialize)]
pub struct Example {
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    pub output: String,
    pub details: Vec<String>,
}

pub struct Script {
    path: PathBuf,
    language: Language,
    bytes: Vec<u8>,
}

impl Script {
    pub fn read(path: PathBuf, language: Language) -> Result<Self> {
        let bytes = files::read_start(&path, LONGEST_SOURCE + 1)?;
        Ok(Self {
            path,
            language,
            bytes,
        })
    }
}

/// Marks the scripts for one problem.
pub struct Marker<'a> {
    paper: &'a Paper,
    panel: Panel<'a>,
    memory: &'a Path,
    /// Of all but the script that a result depends on.
    digest: u64,
}

impl<'a> Marker<'a> {
    pub fn new(paper: &'a Paper, memory: &'a Path) -> Self {
        let panel = Panel::new(&paper.solver, paper.rules);
        let hints: Vec<_> = panel.suspects.iter().map(|hint| &hint.text).collect();
        let version = env!("CARGO_PKG_VERSION");
        Self {
            digest: digest((version, &paper.set, paper.rules, paper.limits, hints)),
            paper,
            panel,
            memory,
        }
    }

    /// Where its result is kept. Two pupils' equal files share it.
    pub fn place(&self, script: &Script) -> PathBuf {
        let key = digest((self.digest, script.path.file_name(), &script.bytes));
        self.memory
            .join(format!("{}-{key:016x}.json", self.paper.solver.name()))
    }

    pub fn recall(&self, script: &Script) -> Option<Marked> {
        serde_json::from_slice(&files::read(&self.place(script)).ok()?).ok()
    }

    pub fn mark(&self, script: &Script, compiler: &Compiler) -> Result<Marked> {
        ensure!(!interrupted(), "interrupted");
        let marked = self.judge(script, compiler)?;
        ensure!(!interrupted(), "interrupted");
        if marked.sheet.count(Verdict::Unjudged) == 0 {
            files::replace(&self.place(script), serde_json::to_vec(&marked)?)?;
        }
        Ok(marked)
    }

    fn judge(&self, script: &Script, compiler: &Compiler) -> Result<Marked> {
        let Paper {
            solver,
            set,
            rules,
            limits,
            ..
        } = self.paper;
        let built = if script.bytes.len() as u64 > LONGEST_SOURCE {
            Err("the file is over 1 MB".into())
        } else {
            compiler.compile(script.language, &script.path, &script.bytes, *limits)?
        };
        let program = match built {
            Ok(program) => program,
            Err(complaint) => {
                let sheet = Sheet::uncompiled(set, complaint);
                return Ok(Marked {
                    sheet,
                    example: None,
                });
            }
        };
        let names = FileNames::of(solver.entry.file());
        let trial = Trial::new(solver, &program, names, program.limits(*limits))?;
        let (rows, failures) = self.run_tests(&trial)?;
        // The score stands, whatever becomes of the hints and the example.
        let hints = diagnose(&trial, &self.panel, &failures).unwrap_or_default();
        let telling = |it: &Failure| {
            (
                !it.judged.finished(),
                it.judged.verdict.is_over_a_limit(),
                it.input.len(),
            )
        };
        let example = failures.into_iter().min_by_key(telling).map(|mut failure| {
            let is_quick = failure.judged.run.time < trial.limits.time_limit / 20;
            if is_quick && !failure.judged.verdict.is_over_a_limit() {
                let (mut runs, hasty) = (0..SHRINKING_RUNS, trial.limits.longer(0.2));
                let _ = shrink(&trial, hasty, *rules, &mut failure, |_| {
                    runs.next().is_some()
                });
            }
            Example::from(failure)
        });
        Ok(Marked {
            sheet: Sheet::new(set, rows, hints),
            example,
        })
    }

    /// A time-out loses the group, so the rest of it is not waited for.
    fn run_tests(&self, trial: &Trial) -> Result<(Vec<Row>, Vec<Failure>)> {
        let (mut rows, mut failures) = (Vec::new(), Vec::new());
        let mut ours = self.paper.ours.iter();
        let limit = trial.limits.time_limit;
        for group in &self.paper.set.groups {
            let mut is_lost = false;
            for (test, ours) in group.tests.iter().zip(&mut ours) {
                if is_lost {
                    rows.push(Row::not_run(group, test, Verdict::Skipped));
                    continue;
                }
                let (mut row, failure) = try_test(trial, self.paper.rules, group, test, ours)?;
                is_lost = row.verdict.is_over_a_limit() && !group.name.is_empty();
                if (limit.div_f64(GRACE)..limit.mul_f64(GRACE)).contains(&row.time()) {
                    row.notes.push(
                        "close to the time limit: another machine may judge otherwise".into(),
                    );
                }
                rows.push(row);
                // A flood of output is not worth holding.
                failures.extend(failure.map(|mut it| {
                    if !it.judged.finished() {
                        it.judged.output = start(&it.judged.output);
                    }
                    it
                }));
            }
        }
        Ok((rows, failures))
    }
}

impl From<Failure> for Example {
    fn from(failure: Failure) -> Self {
        Self {
            verdict: failure.judged.verdict,
            input: start(&String::from_utf8_lossy(&failure.input)),
            expected: start(&failure.expected),
            output: start(&failure.judged.output),
            details: failure.judged.details,
        }
    }
}

fn start(text: &str) -> String {
    match text.floor_char_boundary(KEPT_BYTES) {
        end if end == text.len() => text.into(),
        end => format!("{}\n… {} more bytes", &text[..end], text.len() - end),
    }
}
