//! `cargo xtask memory`: a solver that stops for memory says what is true.
//!
//! Each of a crate's `hungry` inputs is run three times: freely, to learn its peak; with a limit a
//! little above that, when it must finish; and with half, when it must stop near the limit.

use std::ffi::OsString;

use anyhow::{Context, Result, ensure};
use contest_search::shelf::Hunger;

use crate::solver::{Recipe, Rules, Solver};
use crate::trial::meter::Ending;
use crate::trial::{Bench, Limits};
use crate::workspace::Workspace;
use crate::{Outcome, files, say, table};

/// How far a solver's own count of its memory may be from the system's.
const TOLERANCE: f64 = 1.25;
/// The program itself, its input and its stack, which no search counts.
const OVERHEAD_MB: f64 = 8.0;

#[derive(clap::Args)]
pub struct Args {
    /// The problems to check [default: all]
    problems: Vec<String>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (bench, mut all_true) = (Bench::new()?, true);
    for solver in Workspace::load()?.solvers(&args.problems)? {
        for hunger in &solver.problem.about.hungry {
            all_true &= check(&bench, &solver, hunger)?;
        }
    }
    Ok(Outcome::of(all_true))
}

fn check(bench: &Bench, solver: &Solver, hunger: &Hunger) -> Result<bool> {
    let input = bench.path("input");
    files::write(&input, input_of(solver, hunger)?)?;
    let run_within = |megabytes: f64| {
        let limit = format!("--memory-limit={}", megabytes.ceil());
        let mut command = vec![solver.bin.clone().into(), OsString::from(limit)];
        command.extend(hunger.options.iter().map(OsString::from));
        bench.run(&command, &input, Limits::GENEROUS)
    };
    let megabytes = |bytes: u64| bytes as f64 / f64::from(1 << 20);
    let name = format!("{} {}", solver.name(), hunger.options.join(" "));
    let free = run_within(2048.0)?;
    ensure!(
        free.ending == Ending::Finished,
        "{name}: {}",
        free.complaint
    );
    let need = megabytes(free.peak_bytes);
    let (enough, halved) = (run_within(TOLERANCE * need)?, run_within(need / 2.0)?);
    let fault = if enough.ending != Ending::Finished {
        Some("it stops though there is room")
    } else if !halved.complaint.contains("would need more than") {
        Some("it does not stop")
    } else if megabytes(halved.peak_bytes) > TOLERANCE * need / 2.0 + OVERHEAD_MB {
        Some("it stops too late")
    } else {
        None
    };
    let [need, used] = [free, halved].map(|run| table::megabytes(run.peak_bytes));
    say!(
        "{name:50} needs {need}, and uses {used} of half: {}",
        fault.unwrap_or("ok")
    );
    Ok(fault.is_none())
}

fn input_of(solver: &Solver, hunger: &Hunger) -> Result<Vec<u8>> {
    if let Some(file) = &hunger.file {
        return files::read(&solver.problem.test_data.join(file));
    }
    let shape = solver
        .shapes
        .iter()
        .find(|shape| shape.name == hunger.shape);
    let shape = shape.with_context(|| format!("no shape is called {:?}", hunger.shape))?;
    let recipe = Recipe {
        size: hunger.size.unwrap_or(shape.size),
        ..shape.recipe(hunger.seed)
    };
    Ok(solver.generate(recipe, Rules::default())?.into())
}
