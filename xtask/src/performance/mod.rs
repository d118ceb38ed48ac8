//! `cargo xtask performance`: measures every solver and rewrites the figures in the docs.

mod chart;
mod figures;
mod growth;
mod race;
mod sweep;
mod timing;

use anyhow::Result;

use self::figures::Figures;
use self::race::race;
use self::sweep::Sweep;
use crate::solver::Kind;
use crate::trial::Bench;
use crate::workspace::Workspace;
use crate::{Outcome, files, say};

#[derive(clap::Args)]
pub struct Args {
    /// Only print the figures of these problems, and leave the docs alone
    problems: Vec<String>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::load()?;
    let (bench, mut figures) = (Bench::new()?, Figures::default());
    for solver in &workspace.solvers(&args.problems)? {
        // A crate with no `Study` has no inputs to be measured on.
        let Some(largest) = solver.first_shape(Kind::Largest) else {
            continue;
        };
        eprintln!("measuring {}", solver.name());
        let hard = solver.first_shape(Kind::Slow).unwrap_or(largest);
        figures.hard.push(race(&bench, solver, hard)?);
        figures.ordinary.push(race(&bench, solver, largest)?);
        for shape in solver.shapes.iter().filter(|shape| !shape.is_wide()) {
            figures.sweeps.push(Sweep::new(&bench, solver, shape)?);
        }
        if let Some(sizes) = solver.problem.about.growth {
            figures.growth.push(growth::row(&bench, solver, sizes)?);
        }
    }
    let (page, headline) = (figures.page()?, figures.headline()?);
    say!("{page}");
    if args.problems.is_empty() {
        let rewrite = |path: &str, body: &str| {
            let path = workspace.root.join(path);
            let old = files::read_text(&path)?;
            files::write(&path, files::with_section(&old, "performance", body)?)
        };
        let chart = chart::draw(&figures.hard);
        files::write(&workspace.root.join("docs/performance.svg"), chart)?;
        rewrite("docs/performance.md", &page)?;
        rewrite("README.md", &headline.english)?;
        rewrite("README.zh.md", &headline.chinese)?;
    }
    Ok(Outcome::Passed)
}
