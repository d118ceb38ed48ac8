//! The hidden subcommands, `--tool NAME ARGUMENTS…`, through which `xtask` and `contest-search`
//! ask a solver. They are no part of the public interface.
//!
//! | Name | Arguments | Prints |
//! |---|---|---|
//! | `describe` | | a tab-separated line for each pruning, method, shape, mistake, dialect and setting |
//! | `generate` | dialect, scope, shape, size, cases, seed | an input |
//! | `rewrite` | dialect | the cases of stdin, laid out as the contest does |
//! | `plan` | dialect, scope, pace | a line for each group of a test set, and for each of its tests |
//! | `draw` | dialect, scope, pace, seed, index | the input of one of those tests |
//! | `showing` | dialect, mistake, seed | an input that the mistake gets wrong, if there can be one |
//! | `answer` | scope, and maybe dialect | the answers to stdin, or nothing if it is out of scope |
//! | `mistakes` | | what each mistake prints for stdin, or `?`, each closed by a NUL |
//! | `mistake` | its name | what that mistake prints for stdin |
//! | `reach` | | `yes` if stdin is not too hard for the textbook method |
//! | `shrink` | dialect | inputs simpler than stdin, each closed by a NUL |
//! | `cases` | dialect | each case of stdin as an input, closed by a NUL |
//! | `accepts` | a file of output | `yes` if that is another right answer to stdin |
//! | `check` | a file of our answer, a file of output | `yes` if the output is right |
//! | `grade` | dialect, seed | the nodes of each default test, and the score with fewer prunings |
//! | `measure` | the classic solver's options, if any | finished, nodes, stored states, seconds |

use std::ffi::OsStr;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use itertools::Itertools;
use lexopt::ValueExt;

use super::failure::Failure;
use super::grades;
use super::options::{find, Options};
use crate::study::diagnosis::is_right;
use crate::study::inputs::{draw_in, print_all, read_all, smaller_inputs, write_all, Scope};
use crate::study::test_set::{self, is_within_reach, reach, PlannedGroup, Test};
use crate::study::{Dialect, Kind, Rng, Stop, Study};
use crate::Cases;

pub fn run<P: Study>(name: &str, options: &Options) -> Result<(), Failure> {
    let dialect = |name| find("dialect", name, P::DIALECTS, |dialect| dialect.name()).copied();
    let scope = |name| {
        if name == "wide" {
            Scope::Wide
        } else {
            Scope::Contest
        }
    };
    let plan = |form, within, pace, seed| {
        let mut set = test_set::Options::new(dialect(form)?, seed);
        (set.wide, set.slow) = (within == "wide", pace == "slow");
        Ok::<_, Failure>(test_set::plan::<P>(set))
    };
    let drawn = |test: Option<Test>, form| {
        let puzzles = test.map(|test| test.draw::<P>()).transpose();
        let (puzzles, form) = (puzzles.map_err(Failure::GaveUp)?, dialect(form)?);
        Ok::<_, Failure>(puzzles.map_or(String::new(), |it| write_all::<P>(&it, form)))
    };
    let read = || read_all(&mut options.problem::<P>(), io::stdin().lock());
    let yes_if = |holds| String::from(if holds { "yes" } else { "no" });
    let operands = &options.operands;
    let words = operands
        .iter()
        .map(|word| word.to_str().unwrap_or_default());
    let text = match (name, words.collect_vec().as_slice()) {
        ("describe", []) => describe::<P>(),
        ("generate", &[form, within, shape, _, _, _]) => {
            let (form, shape) = (
                dialect(form)?,
                find("shape", shape, P::SHAPES, |it| it.name)?,
            );
            let (size, cases) = (operands[3].parse()?, operands[4].parse()?);
            let rng = &mut Rng::with_seed(operands[5].parse()?);
            let drawn =
                (0..cases).map(|_: usize| draw_in::<P>(form, shape, rng, size, scope(within)));
            let puzzles: Vec<_> = drawn.collect::<Option<_>>().ok_or_else(|| {
                Failure::GaveUp(format!(
                    "{} makes no valid input of size {size}",
                    shape.name
                ))
            })?;
            write_all::<P>(&puzzles, form)
        }
        ("rewrite", &[form]) => write_all::<P>(&read()?, dialect(form)?),
        ("plan", &[form, within, pace]) => {
            plan(form, within, pace, 0)?.iter().map(outline).join("\n")
        }
        ("draw", &[form, within, pace, _, _]) => {
            let groups = plan(form, within, pace, operands[3].parse()?)?;
            let mut tests = groups.into_iter().flat_map(|group| group.tests);
            drawn(tests.nth(operands[4].parse()?), form)?
        }
        ("showing", &[form, mistake, _]) => {
            let mistake = find("mistake", mistake, P::MISTAKES, |it| it.name)?;
            drawn(
                Test::showing::<P>(mistake, dialect(form)?, operands[2].parse()?),
                form,
            )?
        }
        ("answer", &[within]) => answer::<P>(&read()?, scope(within), Dialect::Original)?,
        ("answer", &[within, form]) => answer::<P>(&read()?, scope(within), dialect(form)?)?,
        ("mistakes", []) => {
            let puzzles = read()?;
            let outputs = P::MISTAKES
                .iter()
                .map(|it| it.output::<P>(&puzzles, reach::<P>()));
            closed(outputs.map(|output| output.unwrap_or_else(|| "?".into())))
        }
        ("mistake", &[name]) => {
            let mistake = find("mistake", name, P::MISTAKES, |it| it.name)?;
            let output = mistake.output::<P>(&read()?, P::NODE_LIMIT);
            output.ok_or(Stop::Budget(P::NODE_LIMIT))?
        }
        ("reach", []) => yes_if(is_within_reach::<P>(&read()?)),
        ("shrink", &[form]) => shrink::<P>(&read()?, dialect(form)?),
        ("cases", &[form]) => {
            let form = dialect(form)?;
            closed(read()?.chunks(1).map(|case| write_all::<P>(case, form)))
        }
        ("accepts", [_]) => {
            let output = text_of(&operands[0])?;
            yes_if(matches!(read()?.as_slice(), [puzzle] if P::accepts_other(puzzle, &output)))
        }
        ("check", [_, _]) => {
            let (expected, output) = (text_of(&operands[0])?, text_of(&operands[1])?);
            yes_if(is_right::<P>(&read()?, &expected, &output))
        }
        ("grade", [form, _]) => grades::report::<P>(dialect(form)?, operands[1].parse()?)?,
        ("measure", []) => measure::<P>(&read()?, options),
        _ => return Err(Failure::Usage("--tool is internal to xtask".to_string())),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn text_of(path: &OsStr) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&std::fs::read(path)?).into_owned())
}

fn closed(texts: impl Iterator<Item = String>) -> String {
    texts.map(|text| text + "\0").collect()
}

fn outline(group: &PlannedGroup) -> String {
    let head = format!("group\t{}\t{}\t{}", group.name, group.points, group.about);
    let tests = group.tests.iter().map(|it| format!("test\t{}", it.shape));
    [head].into_iter().chain(tests).join("\n")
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
    lines.extend((P::CASES != Cases::One).then(|| "several-cases".into()));
    lines.extend(P::HAS_CHECKER.then(|| "checker".into()));
    for mistake in P::MISTAKES {
        let (name, shape, wide) = (mistake.name, mistake.trap.shape, mistake.is_wide());
        let size = mistake.trap.size;
        lines.push(format!(
            "mistake\t{name}\t{shape}\t{size}\t{wide}\t{}",
            mistake.hint
        ));
    }
    for shape in P::SHAPES {
        let kind = match shape.kind {
            Kind::Random => "random",
            Kind::Largest => "largest",
            Kind::Trap(_) => "trap",
            Kind::WideTrap(_) => "wide-trap",
            Kind::Slow => "slow",
            Kind::Beyond => "beyond",
        };
        let numbers = [
            *shape.sizes.start(),
            *shape.sizes.end(),
            shape.size,
            shape.cases,
        ];
        let numbers = numbers.iter().join("\t");
        lines.push(["shape", shape.name, kind, &numbers, shape.about].join("\t"));
    }
    lines.join("\n")
}

fn answer<P: Study>(
    puzzles: &[P::Puzzle],
    scope: Scope,
    dialect: Dialect,
) -> Result<String, Failure> {
    let is_legal =
        |puzzle| P::in_dialect(puzzle, dialect) && (scope == Scope::Wide || P::in_contest(puzzle));
    if !puzzles.iter().all(is_legal) {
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
