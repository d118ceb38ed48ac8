//! `cargo xtask performance`: measures every solver and rewrites the figures in the docs.

mod chart;

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::solver::{Kind, Recipe, Rules, Shape, Solver};
use crate::trial::meter::Ending;
use crate::trial::{Bench, Limits, Run};
use crate::workspace::Workspace;
use crate::{Outcome, files, say, table};

const SEEDS: [u64; 3] = [1, 2, 3];
const CLASSIC_LIMITS: Limits = Limits {
    time_limit: Duration::from_secs(10),
    ..Limits::GENEROUS
};
/// Below this the page lists a problem as gaining little.
const LITTLE_GAIN: f64 = 3.0;

#[derive(clap::Args)]
pub struct Args {
    /// Only print the figures of these problems, and leave the docs alone
    problems: Vec<String>,
}

/// Both solvers on the inputs of one shape. Times are means over the seeds.
struct Race {
    problem: String,
    shape: String,
    classic: Duration,
    tuned: Duration,
    /// The classic solver was stopped, so its time is a lower bound.
    stopped: bool,
    tuned_bytes: u64,
}

impl Race {
    fn gain(&self) -> f64 {
        self.classic.div_duration_f64(self.tuned)
    }

    fn at_least(&self) -> &'static str {
        if self.stopped { "> " } else { "" }
    }

    fn gain_text(&self) -> String {
        format!("{}{}×", self.at_least(), table::rounded(self.gain()))
    }

    fn row(&self) -> Vec<String> {
        vec![
            self.problem.clone(),
            self.shape.clone(),
            format!("{}{}", self.at_least(), table::milliseconds(self.classic)),
            table::milliseconds(self.tuned),
            self.gain_text(),
            table::megabytes(self.tuned_bytes),
        ]
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::load()?;
    let solvers = workspace.solvers(&args.problems)?;
    let bench = Bench::new()?;
    let (mut hard, mut typical, mut growth) = (Vec::new(), Vec::new(), Vec::new());
    for solver in &solvers {
        eprintln!("measuring {}", solver.name());
        let largest = solver
            .first_shape(Kind::Largest)
            .context("no shape is the largest")?;
        hard.push(race(
            &bench,
            solver,
            solver.first_shape(Kind::Slow).unwrap_or(largest),
        )?);
        typical.push(race(&bench, solver, largest)?);
        if let Some(sizes) = solver.problem.about.growth {
            growth.push(growth_row(&bench, solver, sizes)?);
        }
    }
    let figures = figures(&hard, &typical, growth)?;
    say!("{figures}");
    if args.problems.is_empty() {
        let rewrite = |path: &str, body: &str| {
            let path = workspace.root.join(path);
            files::write(
                &path,
                files::with_section(&files::read_text(&path)?, "performance", body)?,
            )
        };
        files::write(
            &workspace.root.join("docs/performance.svg"),
            chart::draw(&hard),
        )?;
        rewrite("docs/performance.md", &figures)?;
        rewrite("README.md", &headline(&hard))?;
    }
    Ok(Outcome::Passed)
}

/// The quickest of several runs; a slow one is not worth repeating.
fn best_run(bench: &Bench, command: &[OsString], limits: Limits) -> Result<Run> {
    let mut best = bench.run(command, &bench.path("input"), limits)?;
    for _ in 1..if best.time < Duration::from_millis(500) {
        7
    } else {
        1
    } {
        let again = bench.run(command, &bench.path("input"), limits)?;
        best = std::cmp::min_by_key(best, again, |run| run.time);
    }
    Ok(best)
}

fn tuned_run(bench: &Bench, solver: &Solver, recipe: Recipe) -> Result<Run> {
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

fn race(bench: &Bench, solver: &Solver, shape: &Shape) -> Result<Race> {
    let mut race = Race {
        problem: solver.name().into(),
        shape: shape.name.clone(),
        classic: Duration::ZERO,
        tuned: Duration::ZERO,
        stopped: false,
        tuned_bytes: 0,
    };
    let command = [
        solver.bin.clone().into(),
        format!("--budget={}", u64::MAX).into(),
    ];
    for seed in SEEDS {
        let tuned = tuned_run(bench, solver, shape.recipe(seed))?;
        let answer = files::read(&bench.output())?;
        let classic = best_run(bench, &command, CLASSIC_LIMITS)?;
        let finished = classic.ending == Ending::Finished;
        ensure!(
            !finished || files::read(&bench.output())? == answer,
            "the solvers of {} disagree on {}, seed {seed}",
            race.problem,
            race.shape
        );
        race.stopped |= !finished;
        race.classic += classic.time / SEEDS.len() as u32;
        race.tuned += tuned.time / SEEDS.len() as u32;
        race.tuned_bytes = race.tuned_bytes.max(tuned.peak_bytes);
    }
    Ok(race)
}

fn growth_row(bench: &Bench, solver: &Solver, sizes: [usize; 2]) -> Result<Vec<String>> {
    let shape = solver
        .first_shape(Kind::Beyond)
        .context("`growth` needs a shape past the limits")?;
    let measure = |size| -> Result<_> {
        let run = tuned_run(
            bench,
            solver,
            Recipe {
                size,
                ..shape.recipe(SEEDS[0])
            },
        )?;
        Ok((bench.path("input").metadata()?.len(), run))
    };
    let ((small_bytes, small), (large_bytes, large)) = (measure(sizes[0])?, measure(sizes[1])?);
    let times = |ratio: f64| format!("{ratio:.1}×");
    Ok(vec![
        solver.name().into(),
        format!(
            "{}, {} and {}",
            shape.name,
            table::count(sizes[0] as u64),
            table::count(sizes[1] as u64)
        ),
        table::megabytes(large_bytes),
        table::milliseconds(large.time),
        times(large_bytes as f64 / small_bytes as f64),
        times(large.time.div_duration_f64(small.time)),
        times(large.peak_bytes as f64 / small.peak_bytes as f64),
    ])
}

fn headline(hard: &[Race]) -> String {
    let mean = (hard.iter().map(|race| race.gain().ln()).sum::<f64>() / hard.len() as f64).exp();
    let slowest = hard.iter().map(|race| race.tuned).max().unwrap_or_default();
    format!(
        "On contest-size inputs that are hard for the classic methods, the tuned solvers are {mean:.0} times as\n\
         fast in the geometric mean, and the slowest of them takes {} a file.",
        table::milliseconds(slowest)
    )
}

fn figures(hard: &[Race], typical: &[Race], growth: Vec<Vec<String>>) -> Result<String> {
    let races = |races: &[Race]| {
        table::markdown(
            &[
                "Problem",
                "Shape",
                ">Classic",
                ">Tuned",
                ">Gain",
                ">Tuned memory",
            ],
            races.iter().map(Race::row),
        )
    };
    let little = |races: &[Race]| {
        let names = races
            .iter()
            .filter(|race| race.gain() < LITTLE_GAIN)
            .map(|race| &race.problem)
            .join(", ");
        let names = if names.is_empty() {
            "no problem".into()
        } else {
            names
        };
        format!("We gain less than {LITTLE_GAIN} times on {names}.")
    };
    let growth_headings = [
        "Problem",
        "Shape and sizes",
        ">Larger input",
        ">Its time",
        ">Input grew",
        ">Time grew",
        ">Memory grew",
    ];
    let compiler = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    let system = format!("{} {}", std::env::consts::OS, std::env::consts::ARCH);
    let parts = [
        format!(
            "Measured on {} ({system}) with {}.",
            processor(),
            compiler.trim()
        ),
        "## Hard inputs".into(),
        headline(hard),
        races(hard),
        little(hard),
        "## The contests' largest ordinary inputs".into(),
        races(typical),
        little(typical),
        "## Growth of the polynomial problems".into(),
        table::markdown(&growth_headings, growth),
    ];
    Ok(parts.join("\n\n"))
}

fn processor() -> String {
    #[cfg(target_os = "linux")]
    if let Ok(info) = <procfs::CpuInfo as procfs::Current>::current()
        && let Some(name) = info.model_name(0)
    {
        return format!("{name}, {} cores", info.num_cores());
    }
    "an unknown processor".into()
}
