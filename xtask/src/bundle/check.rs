//! Compiles a bundle as judges do, and runs it on the problem's test data.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::Setting;
use super::layout::Bundle;
use crate::solver::Solver;
use crate::transcript::run_on;
use crate::{files, verify};

const SOURCE: &str = "bundle.rs";

pub struct Compiler {
    rustc: OsString,
    editions: Vec<&'static str>,
    strict: bool,
}

struct Test {
    input: PathBuf,
    expected: String,
}

impl Compiler {
    pub fn new(rustc: &OsStr, strict: bool) -> Result<Self> {
        let trial = Command::new(rustc)
            .args(["--edition=2024", "--print=sysroot"])
            .output()
            .with_context(|| format!("cannot run {}", rustc.display()))?;
        let knows_2024 = trial.status.success();
        let mut editions = ["2015", "2018", "2021"]
            .into_iter()
            .chain(knows_2024.then_some("2024"))
            .collect_vec();
        if !strict {
            editions.drain(1..editions.len() - 1);
        }
        Ok(Self {
            rustc: rustc.into(),
            editions,
            strict,
        })
    }

    /// Says what was checked.
    pub fn check(
        &self,
        bundle: &Bundle,
        solver: &Solver,
        setting: Option<Setting>,
    ) -> Result<String> {
        let tests = tests(solver, setting)?;
        let scratch = tempfile::tempdir()?;
        files::write(&scratch.path().join(SOURCE), &bundle.text)?;
        for edition in &self.editions {
            let program = self.compile(bundle, scratch.path(), edition)?;
            for Test { input, expected } in &tests {
                let run = run_on(&mut Command::new(&program), input)?;
                let found =
                    String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
                ensure!(
                    run.status.success() && found == *expected,
                    "in edition {edition} it differs from the bin on {} ({})\n{}",
                    input.display(),
                    run.status,
                    verify::diff(expected, &found, ["bin", "bundle"])
                );
            }
        }
        Ok(format!(
            "right on {} test files in editions {}",
            tests.len(),
            self.editions.join(", ")
        ))
    }

    fn compile(&self, bundle: &Bundle, folder: &Path, edition: &str) -> Result<PathBuf> {
        let program = folder
            .join("bundle")
            .with_extension(std::env::consts::EXE_EXTENSION);
        // These two warn of code that means something else in an old edition.
        let denied = if self.strict {
            &["-Dwarnings"][..]
        } else {
            &["-Darray_into_iter", "-Dnon_fmt_panics"]
        };
        let mut rustc = Command::new(&self.rustc);
        rustc
            .args(["-O", "--error-format=short", "--edition", edition])
            .args(denied);
        let built = rustc
            .arg(folder.join(SOURCE))
            .arg("-o")
            .arg(&program)
            .output()?;
        let located = |message: &str| {
            let (number, rest) = message
                .split_once(SOURCE)?
                .1
                .strip_prefix(':')?
                .split_once(':')?;
            let place = bundle
                .origin(number.parse().ok()?)
                .map_or(format!("{SOURCE}:{number}"), String::from);
            Some(format!("{place}:{}", rest.split_once(':')?.1))
        };
        let stderr = String::from_utf8_lossy(&built.stderr);
        let messages = stderr.lines().filter_map(located).join("\n");
        if !built.status.success() {
            bail!(
                "in edition {edition}:\n{}",
                if messages.is_empty() {
                    &*stderr
                } else {
                    &messages
                }
            );
        }
        if !messages.is_empty() {
            eprintln!("{messages}");
        }
        Ok(program)
    }
}

/// The test files that the bin answers. Where one has a snapshot, the bin must match that first.
fn tests(solver: &Solver, setting: Option<Setting>) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    for input in files::list(&solver.problem.test_data, "in")
        .context("a bundle is checked on the problem's test data")?
    {
        let mut bin = Command::new(&solver.bin);
        let mut run = run_on(&mut bin, &input)?;
        if let (true, Some(fault)) = (
            input.with_extension("snap").exists(),
            verify::mismatch(&input, &run)?,
        ) {
            bail!("{}: {fault}", input.display());
        }
        if let Some(Setting { name, value }) = setting {
            run = run_on(bin.arg(format!("--{name}={value}")), &input)?;
        }
        if run.status.success() {
            tests.push(Test {
                input,
                expected: String::from_utf8(run.stdout)?,
            });
        }
    }
    ensure!(
        !tests.is_empty(),
        "test-data/{} has no valid input to check it on",
        solver.name()
    );
    Ok(tests)
}
