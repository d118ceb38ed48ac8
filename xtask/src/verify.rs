//! `cargo xtask verify`: every bin on its test data, against insta snapshots.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Result, anyhow};
use similar::TextDiff;

use crate::solver::Solver;
use crate::transcript::{run_on, transcript};
use crate::workspace::Workspace;
use crate::{Outcome, files, say};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to check [default: all]
    problems: Vec<String>,
    /// Record new and changed snapshots, where the classic solver agrees with them
    #[arg(long)]
    accept: bool,
    /// The classic solver's node budget for that second opinion
    #[arg(long, value_name = "NODES", requires = "accept")]
    budget: Option<u64>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut all_match = true;
    for solver in Workspace::load()?.solvers(&args.problems)? {
        let folder = &solver.problem.test_data;
        let listed = |extension| {
            if folder.exists() {
                files::list(folder, extension)
            } else {
                Ok(Vec::new())
            }
        };
        let inputs = listed("in")?;
        let (mut faults, mut accepted) = (Vec::new(), 0);
        if inputs.is_empty() {
            faults.push(format!("test-data/{} has no .in file", solver.name()));
        }
        for input in &inputs {
            let output = run_on(&mut Command::new(&solver.bin), input)?;
            let fault = match mismatch(input, &output)? {
                Some(_) if args.accept => {
                    let objection = accept(&solver, input, &output, args.budget)?;
                    accepted += usize::from(objection.is_none());
                    objection
                }
                fault => fault,
            };
            faults.extend(
                fault.map(|fault| format!("{}/{}.in: {fault}", solver.name(), files::stem(input))),
            );
        }
        for orphan in listed("snap")?
            .iter()
            .filter(|path| !path.with_extension("in").exists())
        {
            faults.push(format!(
                "{}/{}.snap has no input",
                solver.name(),
                files::stem(orphan)
            ));
        }
        let status = match (faults.len(), accepted) {
            (0, 0) => "ok".to_string(),
            (0, _) => format!("ok, {accepted} accepted"),
            (failed, _) => format!("FAILED {failed}"),
        };
        say!("{:<18}{:>3} files  {status}", solver.name(), inputs.len());
        for fault in &faults {
            say!("\n{}\n", fault.trim_end());
        }
        all_match &= faults.is_empty();
    }
    if !all_match && !args.accept {
        say!("If the new output is right, `cargo xtask verify --accept` records it.");
    }
    Ok(Outcome::of(all_match))
}

/// How a run differs from the snapshot beside its input, if it does.
pub fn mismatch(input: &Path, output: &Output) -> Result<Option<String>> {
    let (path, found) = (input.with_extension("snap"), transcript(output));
    if !path.exists() {
        return Ok(Some(format!("no snapshot; it gives\n{found}")));
    }
    let snapshot = insta::Snapshot::from_file(&path)
        .map_err(|error| anyhow!("{}: {error}", path.display()))?;
    let expected = snapshot
        .as_text()
        .map(ToString::to_string)
        .unwrap_or_default();
    Ok((expected != found).then(|| {
        format!(
            "differs from its snapshot\n{}",
            diff(&expected, &found, ["snapshot", "now"])
        )
    }))
}

/// Records the snapshot, or says why not.
fn accept(
    solver: &Solver,
    input: &Path,
    output: &Output,
    budget: Option<u64>,
) -> Result<Option<String>> {
    if !matches!(output.status.code(), Some(0 | 1)) {
        return Ok(Some(format!(
            "not accepted, as the solver did not finish\n{}",
            transcript(output)
        )));
    }
    let mut classic = Command::new(&solver.bin);
    classic
        .arg("--classic")
        .args(budget.map(|nodes| format!("--budget={nodes}")));
    let second = run_on(&mut classic, input)?;
    let mut printed = tempfile::NamedTempFile::new()?;
    printed.write_all(&output.stdout)?;
    let equally_right =
        second.status.success() && solver.accepts_other(&files::read(input)?, printed.path());
    if second != *output && !equally_right {
        let diff = diff(
            &transcript(&second),
            &transcript(output),
            ["classic", "tuned"],
        );
        return Ok(Some(format!(
            "not accepted, as the classic solver does not agree\n{diff}"
        )));
    }
    let snapshot = format!(
        "---\nsource: xtask/src/verify.rs\n---\n{}\n",
        transcript(output)
    );
    files::write(&input.with_extension("snap"), snapshot)?;
    Ok(None)
}

pub fn diff(old: &str, new: &str, [old_name, new_name]: [&str; 2]) -> String {
    let diff = TextDiff::from_lines(old, new);
    diff.unified_diff()
        .missing_newline_hint(false)
        .header(old_name, new_name)
        .to_string()
}
