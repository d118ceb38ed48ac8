//! `package`: problems as a judge imports them, with a handout.

mod folder;
mod handout;
mod hydro;
mod kattis;
mod lemon;
mod luogu;
mod problem;
mod statement;
#[cfg(test)]
mod tests;
mod tex;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use self::folder::Folder;
use self::problem::Problem;
use self::statement::Language;
use crate::shelf::{Entry, Shelf};
use crate::solver::Dialect;
use crate::trial::Limits;
use crate::{Outcome, files, say};

#[derive(clap::Args)]
pub struct Args {
    /// The problems, by our names or a judge's, in the order of the contest
    #[arg(required = true)]
    problems: Vec<String>,
    /// Which judge is to import them
    #[arg(long, value_enum)]
    format: Format,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Another seed gives other tests, and the same seed the same
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The form of the input
    #[arg(long, value_enum, default_value_t)]
    dialect: Dialect,
    /// Add a subtask of legal inputs that are too hard for the textbook method
    #[arg(long)]
    slow: bool,
    /// Programs open NAME.in and NAME.out, as in NOIP [default: each problem's own name]
    #[arg(long, value_name = "NAME", num_args = 0..=1)]
    #[allow(clippy::option_option)] // That is how clap says "with or without a value".
    file_io: Option<Option<String>>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Kattis and DOMjudge
    Kattis,
    /// Hydro
    Hydro,
    /// A problem of your own on Luogu
    Luogu,
    /// A LemonLime contest
    Lemon,
}

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    let entries: Vec<_> = args
        .problems
        .iter()
        .map(|name| shelf.find(name))
        .try_collect()?;
    if let Some(name) = entries.iter().map(|entry| &entry.name).duplicates().next() {
        bail!("{name} is named twice");
    }
    let stems = file_stems(args, &entries, shelf)?;
    files::ensure_empty(&args.out)?;
    let gather = |(entry, stem)| Problem::gather(shelf, entry, stem, args);
    let problems: Vec<_> = entries.into_iter().zip(stems).map(gather).try_collect()?;

    // Nothing is written until all is made.
    let mut folder = Folder::default();
    let advice = match args.format {
        Format::Kattis => kattis::add(&mut folder, &problems)?,
        Format::Hydro => hydro::add(&mut folder, &problems)?,
        Format::Luogu => luogu::add(&mut folder, &problems)?,
        Format::Lemon => lemon::add(&mut folder, &problems)?,
    };
    for language in [Language::English, Language::Chinese] {
        let statements = problems
            .iter()
            .filter_map(|problem| problem.statement(language));
        let page = handout::page(&statements.collect_vec());
        folder.add(format!("handout.{}.html", language.code()), page);
    }
    for problem in &problems {
        folder.add(format!("solutions/{}.cpp", problem.stem), &problem.model);
    }
    folder.write(&args.out)?;
    for problem in &problems {
        let (name, set) = (&problem.entry.name, &problem.set);
        set.write(&args.out.join("tests").join(name))?;
        say!(
            "{name}: {} tests in {} subtasks",
            set.tests().count(),
            set.groups.len()
        );
    }
    say!("\nIn {}:\n{advice}", args.out.display());
    if args.format == Format::Lemon {
        lemon::compile_checkers(&args.out, &problems)?;
    }
    say!("Print handout.en.html or handout.zh.html. Keep tests/ and solutions/ from the pupils.");
    if args.slow {
        say!(
            "The model solution is the textbook method, which may run out of time in the last subtask."
        );
    }
    Ok(Outcome::Passed)
}

/// For each problem, the `x` of `x.cpp`, `x.in` and `x.out`.
fn file_stems(args: &Args, entries: &[Entry], shelf: &dyn Shelf) -> Result<Vec<String>> {
    ensure!(
        args.file_io.is_none() || matches!(args.format, Format::Hydro | Format::Lemon),
        "this judge has only standard input and output; --file-io is for hydro and lemon"
    );
    let Some(Some(stem)) = &args.file_io else {
        // target-sudoku is called sudoku, unless that problem is there too.
        let stem = |entry: &Entry| {
            let sharing = entries.iter().filter(|other| other.file() == entry.file());
            if sharing.count() > 1 {
                entry.name.clone()
            } else {
                entry.file().into()
            }
        };
        return Ok(entries.iter().map(stem).collect());
    };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    ensure!(
        !stem.is_empty() && stem.chars().all(is_plain),
        "--file-io takes a name of letters, digits, `-` and `_`, not {stem:?}"
    );
    let is_another = |other: Entry| other.name != entries[0].name && stem != entries[0].file();
    ensure!(
        entries.len() == 1 && !shelf.find(stem).is_ok_and(is_another),
        "--file-io {stem} names the files of one problem; for several, put a bare --file-io last"
    );
    Ok(vec![stem.clone()])
}
