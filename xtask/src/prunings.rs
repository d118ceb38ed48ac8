//! `cargo xtask prunings`: the classic solver with each pruning on and off.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::files::{self, Upkeep};
use crate::solver::{Measurement, Solver, Switch};
use crate::workspace::Workspace;
use crate::{Outcome, say, table};

const LESSON: &str = "lesson.in";
const BAR_PER_TENFOLD: f64 = 4.0;

#[derive(clap::Args)]
pub struct Args {
    /// The problem; with --write or --check, all if left out
    #[arg(required_unless_present_any = ["write", "check"])]
    problem: Option<String>,
    /// The input [default: test-data/PROBLEM/lesson.in]
    #[arg(conflicts_with_all = ["write", "check"])]
    file: Option<PathBuf>,
    /// Stop each run after this many nodes [default: about half a second's worth]
    #[arg(long, value_name = "NODES", conflicts_with_all = ["write", "check"])]
    budget: Option<u64>,
    #[command(flatten)]
    upkeep: Upkeep,
}

struct Row {
    label: String,
    run: Measurement,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut current = true;
    for solver in Workspace::load()?.solvers(args.problem.as_slice())? {
        // A crate with no `Study` has no classic solver.
        if args.problem.is_none() && solver.methods.is_empty() {
            continue;
        }
        ensure!(
            !solver.methods.is_empty(),
            "{} has no classic solver",
            solver.name()
        );
        let path = args
            .file
            .clone()
            .unwrap_or_else(|| solver.problem.test_data.join(LESSON));
        let input = files::read(&path)?;
        let tuned = solver
            .measure(&input, &[])
            .with_context(|| path.display().to_string())?;
        let rows = measure(&solver, &input, args.budget.unwrap_or(solver.lesson_budget))?;
        if args.upkeep.wanted() {
            let readme = solver.problem.package.folder.join("README.md");
            current &= args
                .upkeep
                .apply(&readme, "prunings", &for_readme(&solver, &rows))?;
        } else {
            say!("{}", for_terminal(&solver, &rows, tuned));
        }
    }
    Ok(Outcome::of(current))
}

fn measure(solver: &Solver, input: &[u8], budget: u64) -> Result<Vec<Row>> {
    let without = |off: &[Switch]| {
        off.iter()
            .map(|pruning| format!("--without={}", pruning.name))
            .collect_vec()
    };
    let prunings = &solver.prunings;
    let mut plans = vec![("no pruning".to_string(), without(prunings))];
    for (index, pruning) in prunings.iter().enumerate() {
        plans.push((
            format!("+ {}", pruning.name),
            without(&prunings[index + 1..]),
        ));
    }
    // With one pruning, leaving it out is the first row again.
    for alone in prunings.chunks(1).filter(|_| prunings.len() > 1) {
        plans.push((format!("all but {}", alone[0].name), without(alone)));
    }
    for method in solver.methods.iter().skip(1) {
        plans.push((
            format!("all, by {}", method.name),
            vec![format!("--method={}", method.name)],
        ));
    }
    let mut known = HashMap::new();
    let mut rows = Vec::new();
    for (label, mut options) in plans {
        options.push(format!("--budget={budget}"));
        let run = match known.get(&options) {
            Some(&run) => run,
            None => solver.measure(input, &options)?,
        };
        known.insert(options, run);
        rows.push(Row { label, run });
    }
    Ok(rows)
}

impl Row {
    fn counts(&self) -> Vec<String> {
        let Measurement {
            finished,
            nodes,
            stored,
            ..
        } = self.run;
        let (more, least) = if finished {
            ("", "")
        } else {
            ("more than ", "at least ")
        };
        vec![
            self.label.clone(),
            format!("{more}{}", table::count(nodes)),
            format!("{least}{}", table::count(stored)),
        ]
    }
}

fn for_terminal(solver: &Solver, rows: &[Row], tuned: Measurement) -> String {
    let cells = |row: &Row| {
        let length = ((row.run.nodes as f64 + 1.0).log10() * BAR_PER_TENFOLD).round() as usize;
        let (more, arrow) = if row.run.finished {
            ("", "")
        } else {
            ("more than ", ">")
        };
        let time = format!("{more}{}", table::milliseconds(row.run.time));
        [row.counts(), vec![time, "█".repeat(length) + arrow]].concat()
    };
    let time = if tuned.finished {
        table::milliseconds(tuned.time)
    } else {
        "out of memory".into()
    };
    let last = vec!["tuned solver".into(), String::new(), String::new(), time];
    let method = format!("classic solver ({})", solver.methods[0].name);
    let bar = format!("nodes, {BAR_PER_TENFOLD} blocks for each tenfold");
    let counts = table::plain(
        &[&method, ">nodes", ">stored states", ">time", &bar],
        rows.iter().map(cells).chain([last]),
    );
    let legend = switches(solver).map(|switch| vec![switch.name.clone(), switch.about.clone()]);
    format!(
        "{counts}\n\n{}",
        table::plain(&["switch", "what it does"], legend)
    )
}

fn for_readme(solver: &Solver, rows: &[Row]) -> String {
    let legend = switches(solver).map(|switch| {
        format!(
            "- `{}`: {}.",
            switch.name,
            switch.about.trim_end_matches('.')
        )
    });
    let method = format!("Classic solver ({})", solver.methods[0].name);
    format!(
        "{}\n\n{}\n\nCounted by `cargo xtask prunings {name}` on `test-data/{name}/{LESSON}`. Each `+` row adds a\npruning to the row above.",
        { legend }.join("\n"),
        table::markdown(
            &[&method, ">Nodes", ">Stored states"],
            rows.iter().map(Row::counts)
        ),
        name = solver.name(),
    )
}

fn switches(solver: &Solver) -> impl Iterator<Item = &Switch> {
    solver.methods.iter().chain(&solver.prunings)
}
