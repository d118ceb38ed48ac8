//! `cargo xtask problems`: the table of problems, from their manifests.

use anyhow::Result;

use crate::files::Upkeep;
use crate::workspace::{Problem, Workspace};
use crate::{Outcome, say, table};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    upkeep: Upkeep,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::load()?;
    let headings = [
        "Crate",
        "Problem",
        "中文",
        "Contest and judges",
        "Technique",
    ];
    let row = |problem: &Problem, name: String| {
        let about = problem.about.clone();
        vec![
            name,
            about.title,
            about.chinese,
            about.judges.join(", "),
            about.technique,
        ]
    };
    if args.upkeep.wanted() {
        let linked = |problem: &Problem| row(problem, format!("[{0}](crates/{0})", problem.name()));
        let text = table::markdown(&headings, workspace.problems.iter().map(linked));
        return Ok(Outcome::of(args.upkeep.apply(
            &workspace.root.join("README.md"),
            "problems",
            &text,
        )?));
    }
    let rows = workspace
        .problems
        .iter()
        .map(|problem| row(problem, problem.name().into()));
    say!("{}", table::plain(&headings, rows));
    Ok(Outcome::Passed)
}
