//! The text of `--help`.

use itertools::Itertools;

use super::failure::Failure;
use super::options::DEFAULT_BUDGET;
use crate::study::inputs::{print_all, read_all};
use crate::study::Study;

pub fn text<P: Study>() -> Result<String, Failure> {
    let guide = P::GUIDE;
    let mut problem = P::default();
    let puzzles = read_all(&mut problem, guide.example.as_bytes())?;
    let answers = print_all::<P, _, _>(&puzzles, |puzzle| problem.solve(puzzle))?;
    let budget = format!("Give up after N nodes [default: {DEFAULT_BUDGET}]");
    let own = P::SETTINGS
        .iter()
        .map(|setting| entry(&format!("--{} N", setting.name), setting.about));
    let options = [
        ("--explain", "Draw the solution under each answer"),
        (
            "--classic",
            "Use the textbook solver; the next four imply this",
        ),
        (
            "--without NAME",
            "Turn a pruning off; repeat it, or list names with commas",
        ),
        ("--method NAME", "Use another textbook method"),
        (
            "--stats",
            "Report nodes, prunings, stored states and time on stderr",
        ),
        ("--budget N", &budget),
        ("--seconds N", "Give up after searching for N seconds"),
        (
            "--memory-limit MB",
            "Give up at this much memory [default: 2048]",
        ),
        ("-h, --help", "Print this"),
        ("-V, --version", "Print the version"),
    ];
    let sections = [
        ("Input, from FILE or else stdin", guide.input.to_string()),
        ("Output", guide.output.to_string()),
        ("Limits", guide.limits.to_string()),
        ("Example input", guide.example.to_string()),
        ("Example output", answers),
        (
            "Options",
            own.chain(options.map(|(name, about)| entry(name, about)))
                .join("\n"),
        ),
        (
            "Prunings",
            P::PRUNINGS.iter().map(|p| entry(p.name, p.why)).join("\n"),
        ),
        (
            "Methods, the default first",
            P::METHODS.iter().map(|m| entry(m.name, m.about)).join("\n"),
        ),
        (
            "Exit code",
            "0 answered, 1 bad input, 2 bad arguments, 3 the search gave up".to_string(),
        ),
    ];
    let sections =
        sections.map(|(title, body)| format!("{title}:\n  {}\n", body.lines().join("\n  ")));
    let (summary, name) = (guide.summary, guide.name);
    Ok(format!(
        "{summary}\n\nUsage: {name} [OPTIONS] [FILE]\n\n{}",
        sections.join("\n")
    ))
}

fn entry(name: &str, about: &str) -> String {
    format!("{name:<18} {about}")
}
