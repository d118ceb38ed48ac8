//! `cargo xtask judge`: a verdict for each test of a set.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::shelf::Shelf;
use crate::solver::{Rules, Solver};
use crate::trial::meter::Ending;
use crate::trial::{Bench, Limits, Verdict};
use crate::{Outcome, files, generate, say, table};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    problem: String,
    /// Use every NAME.in here, with NAME.out or NAME.ans or else our answer
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The seed of the generated test set
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "data")]
    seed: u64,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
    /// Your program, such as `./mine` or `python3 a.py`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    let solver = shelf.open(&shelf.find(&args.problem)?)?;
    let bench = Bench::new()?;
    let folder = args.data.clone().unwrap_or_else(|| bench.path("tests"));
    if args.data.is_none() {
        let recipes = generate::test_set(&solver, args.rules, args.seed);
        generate::write_set(&solver, &recipes, args.rules, &folder)?;
    }
    let inputs = files::list(&folder, "in")?;
    ensure!(!inputs.is_empty(), "{} has no .in file", folder.display());
    let name_of = |input: &PathBuf| files::stem(input).escape_debug().to_string();
    let width = inputs
        .iter()
        .map(|input| name_of(input).len())
        .fold(4, usize::max);
    say!(
        "{:width$}  verdict {:>10} {:>10} {:>10}",
        "test",
        "time",
        "memory",
        "our time"
    );
    let (mut accepted, mut skipped) = (0, 0);
    for input in &inputs {
        let name = name_of(input);
        let ours = bench.run(&solver.command, input, Limits::GENEROUS)?;
        let answered = ours.ending == Ending::Finished;
        let Some(answer) = stored_answer(input).or_else(|| answered.then(|| bench.output())) else {
            say!("{name:width$}  not run: it has no answer file, and our solver gives none");
            say!("    {}", ours.complaint.trim_end());
            skipped += 1;
            continue;
        };
        let expected = files::read_text(&answer).context("the answer is unusable")?;
        let judged = bench.judge(&solver, &args.command, input, &expected, args.limits)?;
        say!(
            "{name:width$}  {:7} {:>10} {:>10} {:>10}",
            judged.verdict,
            table::milliseconds(judged.run.time),
            table::megabytes(judged.run.peak_bytes),
            if answered {
                table::milliseconds(ours.time)
            } else {
                "-".into()
            },
        );
        if judged.verdict == Verdict::Accepted {
            accepted += 1;
            continue;
        }
        let shape_name = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        for note in judged.notes(solver.shapes.iter().find(|shape| shape.name == shape_name)) {
            say!("    {note}");
        }
        if answered && !in_contest(&solver, input)? {
            say!("    the contest's own judge could not give this input");
        }
    }
    let failed = inputs.len() - accepted - skipped;
    say!("\n{accepted} of {} accepted", inputs.len());
    if failed > 0 && args.data.is_none() {
        let (name, seed, flags) = (solver.name(), args.seed, args.rules.flags());
        say!("To get these tests: cargo xtask generate {name} --seed {seed}{flags} --out DIR");
    }
    ensure!(
        failed > 0 || skipped == 0,
        "{skipped} of the tests could not be run"
    );
    Ok(Outcome::of(failed == 0))
}

fn stored_answer(input: &Path) -> Option<PathBuf> {
    let candidates = ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
    candidates.into_iter().find(|path| path.exists())
}

fn in_contest(solver: &Solver, input: &Path) -> Result<bool> {
    Ok(solver
        .answer_within(&files::read(input)?, Rules::default())?
        .is_some())
}
