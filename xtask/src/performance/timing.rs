//! Timing a whole process.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::files;
use crate::solver::{Recipe, Rules, Solver};
use crate::trial::meter::Ending;
use crate::trial::{Bench, Limits, Run};

/// For a run that may not end, whose time is then a lower bound.
pub const CUT_OFF: Limits = Limits {
    time_limit: Duration::from_secs(10),
    ..Limits::GENEROUS
};
/// A run under this is timed again.
pub const WORTH_REPEATING: Duration = Duration::from_millis(500);

/// The quickest of several runs; a slow one is not worth repeating.
pub fn best_run(bench: &Bench, command: &[OsString], limits: Limits) -> Result<Run> {
    let mut best = bench.run(command, &bench.path("input"), limits)?;
    let runs = if best.time < WORTH_REPEATING { 7 } else { 1 };
    for _ in 1..runs {
        let again = bench.run(command, &bench.path("input"), limits)?;
        best = std::cmp::min_by_key(best, again, |run| run.time);
    }
    Ok(best)
}

pub fn tuned_run(bench: &Bench, solver: &Solver, recipe: Recipe) -> Result<Run> {
    files::write(
        &bench.path("input"),
        solver.generate(recipe, Rules::default())?,
    )?;
    let run = best_run(bench, &[solver.bin.clone().into()], Limits::GENEROUS)?;
    ensure!(
        run.ending == Ending::Finished,
        "{} failed on {}: {}",
        solver.name(),
        recipe.shape.name,
        run.complaint
    );
    Ok(run)
}
