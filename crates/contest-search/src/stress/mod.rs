//! `stress`: random inputs until one fails, then as small as it will go.

mod search;
mod shrink;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::search::{Found, Search};
pub use self::shrink::shrink;
use crate::diagnosis::{Failure, Hint, Panel, diagnose};
use crate::judge::print;
use crate::program::Choice;
use crate::shelf::Shelf;
use crate::solver::Rules;
use crate::text::{excerpt, quoted};
use crate::trial::{self, FileNames, Limits, Trial};
use crate::{Outcome, files, interrupted, say, table};

/// Shrinking gets at least this long, however short the search was.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by our name or a judge's, such as P1074
    problem: String,
    #[command(flatten)]
    program: Choice,
    /// How long to look for a failure
    #[arg(long, default_value = "10", value_parser = trial::seconds)]
    seconds: Duration,
    /// Where the random inputs start [default: another each time]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// A new or empty folder for the failing input [default: one under target/ or your cache folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    let command = |name| format!("{} {name} {}", shelf.program(), quoted(&args.problem));
    args.program.check(&command("stress"))?;
    args.out.as_deref().map(files::ensure_empty).transpose()?;
    let solver = &shelf.prepare(&args.problem, args.rules)?;
    let program = match args.program.prepare(args.limits)? {
        Ok(program) => program,
        Err(complaint) => return print::compile_error(&complaint).map(|()| Outcome::Failed),
    };
    let names = FileNames::of(
        args.program
            .file_io
            .as_deref()
            .unwrap_or(solver.entry.file()),
    );
    let trial = &Trial::new(solver, &program, names, program.limits(args.limits))?;
    let seed = args
        .seed
        .unwrap_or(SystemTime::UNIX_EPOCH.elapsed()?.subsec_micros());
    let bar = ProgressBar::new(1000).with_style(ProgressStyle::with_template("{bar:30} {msg}")?);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let mut search = Search::new(trial, args.rules, seed);
    let Some(found) = search.run(args.seconds, &bar)? else {
        drop(bar);
        say!("AC on all {} inputs (seed {seed})", search.passed);
        return Ok(Outcome::Passed);
    };

    // From here on, neither Ctrl-C nor a fault of ours may lose the failure.
    let mut small = found.failure.clone();
    let deadline = Instant::now() + args.seconds.max(SHRINKING_TIME);
    let shrunk = shrink(trial, trial.limits, args.rules, &mut small, |best| {
        let (verdict, bytes) = (best.judged.verdict, best.input.len());
        bar.set_message(format!("{verdict}: shrinking, {bytes} bytes"));
        Instant::now() < deadline
    });
    let usual = shelf
        .keeping()
        .join(format!("stress/{}-{seed}", solver.name()));
    if args.out.is_none() && usual.exists() {
        std::fs::remove_dir_all(&usual)?;
    }
    let folder = shortened(args.out.as_deref().unwrap_or(&usual))?;
    let saved = folder.join(format!("{}.in", found.shape.name));
    files::write(&saved, &small.input)?;
    files::write(&saved.with_extension("out"), &small.expected)?;
    bar.set_message("looking for the mistake");
    let both = [small.clone(), found.failure.clone()];
    let both = &both[..if small.input == found.failure.input {
        1
    } else {
        2
    }];
    let hints = diagnose(trial, &Panel::new(solver, args.rules), both);
    drop(bar);

    report(&found, &small, hints.as_deref().unwrap_or_default(), seed)?;
    let rules = Rules {
        wide: false,
        slow: false,
        ..args.rules
    };
    let limits = if args.limits == Limits::USUAL {
        String::new()
    } else {
        format!(" {}", args.limits.arguments().join(" "))
    };
    say!(
        "\nSaved as {}. To replay it:\n    {} --data {}{}{limits}{}",
        saved.display(),
        command("judge"),
        quoted(folder),
        rules.flags(),
        args.program.words()
    );
    if !interrupted() {
        shrunk.and(hints)?;
    }
    Ok(Outcome::Failed)
}

/// From the current folder, if it lies within.
fn shortened(path: &Path) -> Result<&Path> {
    let short = path.strip_prefix(std::env::current_dir()?).unwrap_or(path);
    let is_here = short.as_os_str().is_empty();
    Ok(if is_here { Path::new(".") } else { short })
}

fn report(found: &Found, small: &Failure, hints: &[Hint], seed: u32) -> Result<()> {
    let Failure {
        input,
        expected,
        judged,
    } = small;
    say!(
        "{} on input {} (shape {}, seed {seed}; {}, {})",
        judged.verdict,
        found.number,
        found.shape.name,
        table::milliseconds(judged.run.time),
        table::megabytes(judged.run.peak_bytes),
    );
    for detail in &judged.details {
        say!("    {detail}");
    }
    print::hints(hints, "    ")?;
    let (before, after) = (found.failure.input.len(), input.len());
    let shrunk = (after < before).then(|| format!(", shrunk from {before} to {after} bytes"));
    let input = String::from_utf8_lossy(input);
    say!(
        "\nInput{}:\n{}",
        shrunk.unwrap_or_default(),
        excerpt(&input)
    );
    say!(
        "Expected:\n{}\nYour output:\n{}",
        excerpt(expected),
        excerpt(&judged.output)
    );
    Ok(())
}
