//! `cargo xtask stress`: random inputs until one fails, then as small as it will go.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

use crate::shelf::Shelf;
use crate::solver::{Recipe, Rules, Shape, Solver};
use crate::trial::{self, Bench, Judged, Limits, Verdict, excerpt};
use crate::{Outcome, files, say, table};

/// Shrinking gets at least this long, however short the search was.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    problem: String,
    /// How long to look for a failure
    #[arg(long, default_value = "10", value_parser = trial::seconds)]
    seconds: Duration,
    /// Where the random inputs start [default: another each time]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// A new or empty folder for the failing input [default: one under target/stress]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
    /// Your program, such as `./mine` or `python3 a.py`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

struct Attempt {
    input: String,
    expected: String,
    judged: Judged,
}

struct Stress<'a> {
    args: &'a Args,
    solver: &'a Solver,
    bench: Bench,
    bar: ProgressBar,
    tried: u64,
}

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    args.out.as_deref().map(files::ensure_empty).transpose()?;
    let solver = &shelf.open(&shelf.find(&args.problem)?)?;
    let seed = args
        .seed
        .unwrap_or(SystemTime::UNIX_EPOCH.elapsed()?.subsec_micros());
    let bar = ProgressBar::new(1000).with_style(ProgressStyle::with_template("{bar:30} {msg}")?);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let mut stress = Stress {
        args,
        solver,
        bench: Bench::new()?,
        bar,
        tried: 0,
    };
    let found = stress.search(seed)?;
    let tried = stress.tried;
    let Some((shape, failure)) = found else {
        drop(stress);
        say!("AC on all {tried} inputs (seed {seed})");
        return Ok(Outcome::Passed);
    };
    let first_size = failure.input.len();
    let Attempt {
        input,
        expected,
        judged,
    } = stress.shrink(failure)?;
    drop(stress);

    let usual = shelf
        .keeping()
        .join("stress")
        .join(format!("{}-{seed}", solver.name()));
    if args.out.is_none() && usual.exists() {
        std::fs::remove_dir_all(&usual)?;
    }
    let folder = args.out.as_deref().unwrap_or(&usual);
    let folder = folder
        .strip_prefix(std::env::current_dir()?)
        .unwrap_or(folder);
    let saved = folder.join(format!("{}.in", shape.name));
    files::write(&saved, &input)?;
    files::write(&saved.with_extension("out"), &expected)?;

    let (time, memory) = (
        table::milliseconds(judged.run.time),
        table::megabytes(judged.run.peak_bytes),
    );
    say!(
        "{} on input {tried} (shape {}, seed {seed}; {time}, {memory})",
        judged.verdict,
        shape.name
    );
    for note in judged.notes(Some(shape)) {
        say!("    {note}");
    }
    let shrunk = (input.len() < first_size)
        .then(|| format!(", shrunk from {first_size} to {} bytes", input.len()));
    say!(
        "\nInput{}:\n{}",
        shrunk.unwrap_or_default(),
        excerpt(&input)
    );
    say!(
        "Expected:\n{}\nYour output:\n{}",
        excerpt(&expected),
        excerpt(&judged.output)
    );
    say!(
        "\nSaved as {}. To replay it:\n    {}",
        saved.display(),
        replay_command(args, folder)?
    );
    Ok(Outcome::Failed)
}

impl<'a> Stress<'a> {
    /// Small shapes take turns at growing sizes. In the second half, large ones get half the time.
    fn search(&mut self, seed: u32) -> Result<Option<(&'a Shape, Attempt)>> {
        let Args {
            rules,
            limits,
            seconds,
            ..
        } = *self.args;
        let (small, large): (Vec<_>, Vec<_>) = self
            .solver
            .shapes_within(rules)
            .partition(|shape| shape.is_small());
        let (mut small_turns, mut large_turns) = (0, 0);
        let (start, mut on_large) = (Instant::now(), Duration::ZERO);
        while self.tried == 0 || start.elapsed() < seconds {
            let began = start.elapsed();
            let late = began > seconds / 2;
            let goes_large = !large.is_empty() && began > seconds / 2 + 2 * on_large;
            let (shapes, turns) = if goes_large {
                (&large, &mut large_turns)
            } else {
                (&small, &mut small_turns)
            };
            let (shape, round) = (shapes[*turns % shapes.len()], *turns / shapes.len());
            *turns += 1;
            let mut recipe = shape.recipe(u64::from(seed) << 32 | self.tried);
            if !goes_large {
                recipe = small_recipe(recipe, round, late);
            }
            self.tried += 1;
            self.bar
                .set_position((began.div_duration_f64(seconds) * 1000.0) as u64);
            self.bar.set_message(format!(
                "input {}: {}, size {}",
                self.tried, shape.name, recipe.size
            ));
            let input = self.solver.generate(recipe, rules)?;
            let expected = self.solver.answer(input.as_bytes())?;
            let attempt = self.attempt(input, expected, limits)?;
            if attempt.judged.verdict != Verdict::Accepted {
                return Ok(Some((shape, attempt)));
            }
            if goes_large {
                on_large += start.elapsed().saturating_sub(began);
            }
        }
        Ok(None)
    }

    /// Takes any smaller valid input that gets the same verdict, until there is none.
    fn shrink(&self, mut failure: Attempt) -> Result<Attempt> {
        let Args {
            rules,
            mut limits,
            seconds,
            ..
        } = *self.args;
        if failure.judged.verdict == Verdict::TimeLimit {
            // An input right at the limit might pass when it is replayed.
            limits.time_limit = limits.time_limit.mul_f64(1.5);
        }
        let deadline = Instant::now() + seconds.max(SHRINKING_TIME);
        let mut seen = HashSet::new();
        // Cuts that failed a moment ago will likely fail again, so go on from the one that worked.
        let mut resume = 0;
        'smaller: loop {
            self.bar.set_message(format!(
                "{}: shrinking, {} bytes",
                failure.judged.verdict,
                failure.input.len()
            ));
            let mut candidates = self
                .solver
                .shrink(&failure.input, rules)?
                .into_iter()
                .enumerate()
                .collect_vec();
            let skipped = resume.min(candidates.len());
            candidates.rotate_left(skipped);
            for (index, input) in candidates {
                if Instant::now() > deadline {
                    break;
                }
                if !seen.insert(input.clone()) {
                    continue;
                }
                let Some(expected) = self.solver.answer_within(input.as_bytes(), rules)? else {
                    continue;
                };
                let attempt = self.attempt(input, expected, limits)?;
                if attempt.judged.verdict == failure.judged.verdict {
                    (failure, resume) = (attempt, index);
                    continue 'smaller;
                }
            }
            return Ok(failure);
        }
    }

    fn attempt(&self, input: String, expected: String, limits: Limits) -> Result<Attempt> {
        let path = self.bench.path("input");
        files::write(&path, &input)?;
        let judged = self
            .bench
            .judge(self.solver, &self.args.command, &path, &expected, limits)?;
        Ok(Attempt {
            input,
            expected,
            judged,
        })
    }
}

/// Each size twice: as one case, then as many, which catches state left over from the last case.
fn small_recipe(usual: Recipe, round: usize, late: bool) -> Recipe {
    let (least, most) = usual.shape.sizes.clone().into_inner();
    let ceiling = if late { most } else { usual.size };
    let size = least + round / 2 % (ceiling - least + 1);
    Recipe {
        size,
        cases: if round.is_multiple_of(2) {
            1
        } else {
            usual.cases
        },
        ..usual
    }
}

fn replay_command(args: &Args, folder: &Path) -> Result<String> {
    let folder = shlex::try_quote(&folder.to_string_lossy())?.into_owned();
    let words = args
        .command
        .iter()
        .map(|word| word.to_string_lossy())
        .collect_vec();
    let program = shlex::try_join(words.iter().map(AsRef::as_ref))?;
    let limits = if args.limits == Limits::USUAL {
        String::new()
    } else {
        format!(" {}", args.limits.arguments().join(" "))
    };
    Ok(format!(
        "cargo xtask judge {} --data {folder}{limits} -- {program}",
        args.problem
    ))
}
