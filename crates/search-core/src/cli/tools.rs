//! The hidden subcommands, `--tool NAME ARGUMENTS…`, through which `xtask` asks a solver.
//! They are no part of the public interface.
//!
//! | Name | Arguments | Prints |
//! |---|---|---|
//! | `describe` | | a tab-separated line for each pruning, method, shape, dialect and setting |
//! | `generate` | dialect, scope, shape, size, cases, seed | an input |
//! | `answer` | scope | the answers to stdin, or nothing if it is out of scope |
//! | `rewrite` | dialect | the cases of stdin, laid out as the contest does |
//! | `shrink` | dialect | inputs simpler than stdin, each closed by a NUL |
//! | `accepts` | a file of output | `yes` if that is another right answer to stdin |
//! | `grade` | dialect, seed | the nodes of each default test, and the score with fewer prunings |
//! | `measure` | the classic solver's options, if any | finished, nodes, stored states, seconds |

use std::io::{self, Write};
use std::time::{Duration, Instant};

use itertools::Itertools;
use lexopt::ValueExt;

use super::failure::Failure;
use super::grades;
use super::options::{find, Options};
use crate::study::inputs::{draw, print_all, read_all, smaller_inputs, write_all, Scope};
use crate::study::{Dialect, Kind, Rng, Study};

pub fn run<P: Study>(name: &str, options: &Options) -> Result<(), Failure> {
    let dialect = |name| find("dialect", name, P::DIALECTS, |dialect| dialect.name()).copied();
    let scope = |name| {
        if name == "wide" {
            Scope::Wide
        } else {
            Scope::Contest
        }
    };
    let read = || read_all(&mut options.problem::<P>(), io::stdin().lock());
    let operands = &options.operands;
    let words = operands
        .iter()
        .filter_map(|word| word.to_str())
        .collect_vec();
    let text = match (name, words.as_slice()) {
        ("describe", []) => describe::<P>(),
        ("generate", &[form, within, shape, _, _, _]) => {
            let shape = find("shape", shape, P::SHAPES, |shape| shape.name)?;
            let (size, cases) = (operands[3].parse()?, operands[4].parse()?);
            let mut rng = Rng::with_seed(operands[5].parse()?);
            let drawn = (0..cases).map(|_: usize| draw::<P>(shape, &mut rng, size, scope(within)));
            let puzzles: Vec<_> = drawn.collect::<Option<_>>().ok_or_else(|| {
                Failure::GaveUp(format!(
                    "{} makes no valid input of size {size}",
                    shape.name
                ))
            })?;
            write_all::<P>(&puzzles, dialect(form)?)
        }
        ("answer", &[within]) => answer::<P>(&read()?, scope(within))?,
        ("rewrite", &[form]) => write_all::<P>(&read()?, dialect(form)?),
        ("shrink", &[form]) => shrink::<P>(&read()?, dialect(form)?),
        ("accepts", &[path]) => {
            let output = String::from_utf8_lossy(&std::fs::read(path)?).into_owned();
            let right = matches!(read()?.as_slice(), [puzzle] if P::accepts_other(puzzle, &output));
            String::from(if right { "yes" } else { "no" })
        }
        ("grade", [form, _]) => grades::report::<P>(dialect(form)?, operands[1].parse()?)?,
        ("measure", []) => measure::<P>(&read()?, options),
        _ => return Err(Failure::Usage("--tool is internal to xtask".to_string())),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn describe<P: Study>() -> String {
    let mut lines = vec![format!("budget\t{}", P::LESSON_BUDGET)];
    lines.extend(
        P::PRUNINGS
            .iter()
            .map(|p| format!("pruning\t{}\t{}", p.name, p.why)),
    );
    lines.extend(
        P::METHODS
            .iter()
            .map(|m| format!("method\t{}\t{}", m.name, m.about)),
    );
    lines.extend(P::DIALECTS.iter().map(|d| format!("dialect\t{}", d.name())));
    lines.extend(P::SETTINGS.iter().map(|s| format!("setting\t{}", s.name)));
    for shape in P::SHAPES {
        let (kind, mistake) = match shape.kind {
            Kind::Random => ("random", ""),
            Kind::Largest => ("largest", ""),
            Kind::Trap(mistake) => ("trap", mistake),
            Kind::WideTrap(mistake) => ("wide-trap", mistake),
            Kind::Slow => ("slow", ""),
            Kind::Beyond => ("beyond", ""),
        };
        let numbers = [
            *shape.sizes.start(),
            *shape.sizes.end(),
            shape.size,
            shape.cases,
        ];
        let numbers = numbers.iter().join("\t");
        lines.push(["shape", shape.name, kind, &numbers, shape.about, mistake].join("\t"));
    }
    lines.join("\n")
}

fn answer<P: Study>(puzzles: &[P::Puzzle], scope: Scope) -> Result<String, Failure> {
    if scope == Scope::Contest && !puzzles.iter().all(P::in_contest) {
        return Ok(String::new());
    }
    let mut problem = P::default();
    Ok(print_all::<P, _, _>(puzzles, |puzzle| {
        problem.solve(puzzle)
    })?)
}

fn shrink<P: Study>(puzzles: &[P::Puzzle], dialect: Dialect) -> String {
    // The boldest come first, so a huge input does without the rest until it is smaller.
    const ENOUGH_BYTES: usize = 16 << 20;
    let mut text = String::new();
    for smaller in smaller_inputs::<P>(puzzles) {
        text = text + &write_all::<P>(&smaller, dialect) + "\0";
        if text.len() > ENOUGH_BYTES {
            break;
        }
    }
    text
}

/// A short search is repeated, each time from nothing, and its least time taken.
fn measure<P: Study>(puzzles: &[P::Puzzle], options: &Options) -> String {
    const ENOUGH: Duration = Duration::from_millis(30);
    let (began, mut least) = (Instant::now(), Duration::MAX);
    loop {
        let mut probe = options.probe.clone();
        let start = Instant::now();
        let finished = if options.classic {
            puzzles
                .iter()
                .all(|puzzle| P::classic(puzzle, &mut probe).is_ok())
        } else {
            let mut problem = options.problem::<P>();
            problem.expect_cases(puzzles.len() as u64);
            puzzles
                .iter()
                .all(|puzzle| std::hint::black_box(problem.solve(puzzle)).is_ok())
        };
        least = least.min(start.elapsed());
        if began.elapsed() > ENOUGH {
            let (nodes, stored) = (probe.nodes, probe.peak_stored);
            return format!("{finished}\t{nodes}\t{stored}\t{}", least.as_secs_f64());
        }
    }
}
