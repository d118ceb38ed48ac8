//! `cargo xtask problems`: the table of problems, from their manifests.

use anyhow::Result;
use toml_edit::DocumentMut;

use crate::files::{self, Upkeep};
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
        let text = table::markdown(&headings, described(&workspace).map(linked));
        let apply = |file, text: &str| {
            args.upkeep
                .apply(&workspace.root.join(file), "problems", text)
        };
        let english = apply("README.md", &text)?;
        return Ok(Outcome::of(
            apply("README.zh.md", &in_chinese(&workspace))? && english,
        ));
    }
    let rows = workspace
        .problems
        .iter()
        .map(|problem| row(problem, problem.name().into()));
    say!("{}", table::plain(&headings, rows));
    Ok(Outcome::Passed)
}

/// The READMEs leave out a crate that has no title yet.
fn described(workspace: &Workspace) -> impl Iterator<Item = &Problem> {
    let problems = workspace.problems.iter();
    problems.filter(|problem| !problem.about.title.is_empty())
}

/// A problem with no `zh.toml` keeps its English.
fn in_chinese(workspace: &Workspace) -> String {
    let row = |problem: &Problem| {
        let (name, about) = (problem.name(), problem.about.clone());
        let texts = files::read_text(&problem.package.folder.join("zh.toml")).ok();
        let texts = texts.and_then(|text| text.parse::<DocumentMut>().ok());
        let technique = texts.and_then(|texts| Some(texts.get("technique")?.as_str()?.to_string()));
        vec![
            format!("[{name}](crates/{name})"),
            about.chinese,
            about.judges.join("，"),
            technique.unwrap_or(about.technique),
        ]
    };
    let headings = ["Crate", "题目", "比赛与题号", "优化解法"];
    table::markdown(&headings, described(workspace).map(row))
}
