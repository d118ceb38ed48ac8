//! `mark`: a class's folders in, a ranking, a spreadsheet and a report out.

mod class;
mod contest;
mod marker;
mod options;
mod report;
mod results;

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;

use self::class::{Handed, Pupil};
use self::marker::{Marked, Marker, Script};
pub use self::options::Args;
use self::results::{Cell, Results, Standing, State};
use crate::program::Compiler;
use crate::shelf::{Entry, Shelf};
use crate::text::printable;
use crate::trial::Verdict;
use crate::{Outcome, files, interrupt, interrupted, parallel, say, table};

const SPREADSHEET: &str = "scores.csv";
const REPORT: &str = "report.html";
/// The folder that holds a result for each file marked.
const MEMORY: &str = "marked";

/// One pupil's work on one problem.
struct Work<'a> {
    pupil: &'a Pupil,
    marker: &'a Marker<'a>,
    handed: Handed,
    script: Option<Result<Script>>,
}

/// By the place where each is kept.
type Marks = HashMap<PathBuf, Result<Marked>>;

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    let memory = args.out.join(MEMORY);
    for file in [SPREADSHEET, REPORT].map(|name| args.out.join(name)) {
        ensure!(
            memory.is_dir() || !file.exists(),
            "{} is not ours; nothing was written",
            file.display()
        );
    }
    let (folder, tests) = args.folders();
    let pupils = class::read(&folder, &args.out)?;
    let papers = contest::papers(args, tests.as_deref(), &pupils, shelf)?;
    let problems = papers
        .iter()
        .map(|it| it.solver.entry.clone())
        .collect_vec();
    let markers = papers
        .iter()
        .map(|it| Marker::new(it, &memory))
        .collect_vec();
    let source = match &tests {
        Some(path) => format!("Tests from {}", path.display()),
        None => format!("Tests of seed {}{}", args.seed, args.rules.flags()),
    };
    let mut limits = papers.iter().map(|it| it.limits).dedup();
    let terms = format!("{source}, with {} for C++", limits.join(", or "));
    say!(
        "{} pupils; {}\n{terms}",
        pupils.len(),
        problems.iter().map(|it| &it.name).join(", ")
    );

    let pairs = pupils
        .iter()
        .cartesian_product(problems.iter().zip(&markers));
    let works = pairs.map(|(pupil, (problem, marker))| {
        let handed = pupil.handed(problem, &problems);
        let script = handed
            .file
            .as_ref()
            .map(|(file, language)| Script::read(pupil.folder.join(file), *language));
        Work {
            pupil,
            marker,
            handed,
            script,
        }
    });
    let works = works.collect_vec();
    files::write(&memory.join(".gitignore"), "*\n")?;
    interrupt::catch()?;
    let marks = mark_all(args, &works)?;
    let standing = |works: &[Work]| Standing {
        name: works[0].pupil.name.clone(),
        cells: works
            .iter()
            .zip(&problems)
            .map(|(work, it)| cell(work, &marks, it, shelf))
            .collect(),
        notes: works[0].pupil.notes(&problems),
    };
    let standings = works.chunks(problems.len()).map(standing).collect();
    publish(args, &Results::new(problems, standings, terms))
}

fn mark_all(args: &Args, works: &[Work]) -> Result<Marks> {
    let scripts = works.iter().filter_map(|work| {
        let script = work.script.as_ref()?.as_ref().ok()?;
        Some((work.marker.place(script), work, script))
    });
    let (mut marks, mut jobs) = (Marks::new(), Vec::new());
    for (place, work, script) in scripts.unique_by(|(place, ..)| place.clone()) {
        match work.marker.recall(script) {
            Some(marked) => drop(marks.insert(place, Ok(marked))),
            None => jobs.push((place, work, script)),
        }
    }
    say!(
        "{} different files to mark, {} marked before",
        jobs.len(),
        marks.len()
    );
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}")?;
    let bar = ProgressBar::new(jobs.len() as u64).with_style(style);
    let compiler = Compiler::for_many(jobs.len());
    let workers = args.jobs.map_or(parallel::processors(), usize::from);
    marks.extend(parallel::map_on(workers, &jobs, |(place, work, script)| {
        bar.set_message(printable(&work.pupil.name));
        let marked = work.marker.mark(script, &compiler);
        bar.inc(1);
        (place.clone(), marked)
    }));
    bar.finish_and_clear();
    Ok(marks)
}

fn cell(work: &Work, marks: &Marks, problem: &Entry, shelf: &dyn Shelf) -> Cell {
    let marked = |script| marks[&work.marker.place(script)].as_ref();
    let state = match work
        .script
        .as_ref()
        .map(|script| script.as_ref().and_then(marked))
    {
        None if work.handed.is_misnamed => State::Misnamed,
        None => State::Missing,
        Some(Err(_)) if interrupted() => State::Unmarked("interrupted".into()),
        Some(Err(error)) => State::Unmarked(format!("{error:#}")),
        Some(Ok(marked)) => {
            let mut marked = Box::new(marked.clone());
            for hint in marked
                .sheet
                .hints
                .iter_mut()
                .filter(|hint| hint.chinese.is_none())
            {
                hint.chinese = chinese(shelf, problem, &hint.name);
            }
            State::Marked(marked)
        }
    };
    Cell {
        state,
        note: work.handed.note.clone(),
    }
}

fn chinese(shelf: &dyn Shelf, problem: &Entry, mistake: &str) -> Option<String> {
    let words: toml::Table = toml::from_str(&shelf.text(problem, "zh.toml")?).ok()?;
    Some(words.get("mistakes")?.get(mistake)?.as_str()?.into())
}

fn publish(args: &Args, results: &Results) -> Result<Outcome> {
    const MISTAKES_SHOWN: usize = 5;
    let (spreadsheet, report) = (args.out.join(SPREADSHEET), args.out.join(REPORT));
    files::replace(&spreadsheet, results.spreadsheet()?)?;
    files::replace(&report, report::page(results).into_string())?;
    say!("\n{}", results.ranking());
    let notes = results.notes().join("\n");
    if !notes.is_empty() {
        say!("\n{notes}");
    }
    let mistakes = results.mistakes();
    if !mistakes.is_empty() {
        let rows = mistakes.iter().take(MISTAKES_SHOWN);
        let rows = rows.map(|it| {
            vec![
                it.pupils.len().to_string(),
                it.problem.name.clone(),
                it.hint.text.clone(),
            ]
        });
        say!(
            "\n{}",
            table::plain(&[">pupils", "problem", "commonest mistakes"], rows)
        );
    }
    say!("\nWrote {} and {}", spreadsheet.display(), report.display());
    let cells = results.pupils.iter().flat_map(|pupil| &pupil.cells);
    let is_in_doubt = |it: &Marked| it.sheet.count(Verdict::Unjudged) > 0;
    let left = cells
        .filter(|it| it.score().is_none() || it.marked().is_some_and(is_in_doubt))
        .count();
    if interrupted() {
        say!("Stopped with {left} files not marked; the same command goes on from here");
    }
    ensure!(left == 0, "{left} of the files could not be marked in full");
    Ok(Outcome::Passed)
}
