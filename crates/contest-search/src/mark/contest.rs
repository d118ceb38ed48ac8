//! Which problems were set, and with which tests.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::class::Pupil;
use super::options::Args;
use crate::judge::Ours;
use crate::program::Compiler;
use crate::shelf::{Entry, Shelf};
use crate::solver::{Rules, Solver};
use crate::test_set::TestSet;
use crate::trial::{Bench, FileNames, Limits, Trial, Verdict};
use crate::{files, parallel, say};

/// One problem of the contest.
pub struct Paper {
    pub solver: Solver,
    pub rules: Rules,
    pub limits: Limits,
    pub set: TestSet,
    /// For each test.
    pub ours: Vec<Ours>,
}

/// The problems, each under the file name that this contest gives it.
pub fn papers(
    args: &Args,
    tests: Option<&Path>,
    pupils: &[Pupil],
    shelf: &dyn Shelf,
) -> Result<Vec<Paper>> {
    let packaged = tests
        .map(TestSet::problems_in)
        .transpose()?
        .unwrap_or_default();
    let named = if args.problems.is_empty() {
        &packaged
    } else {
        &args.problems
    };
    let problems: Vec<_> = match &named[..] {
        [] => by_file_names(args, pupils, shelf)?,
        list => list.iter().map(|name| shelf.find(name)).try_collect()?,
    };
    let problems = problems
        .into_iter()
        .unique_by(|it| it.name.clone())
        .collect_vec();
    let paper = |problem: &Entry| {
        let plain = shelf.prepare(
            &problem.name,
            Rules {
                ignore_over: None,
                ..args.rules
            },
        )?;
        let dropping = args
            .rules
            .ignore_over
            .and_then(|most| plain.ignoring_over(most));
        let mut solver = dropping.unwrap_or(plain);
        let set = match tests {
            None => TestSet::draw(&solver, args.rules, args.seed)?,
            Some(path) if !packaged.is_empty() => TestSet::read(path, &problem.name)?,
            Some(path) => {
                let only = (problems.len() == 1).then(|| path.to_path_buf());
                let own = own_tests(path, problem).or(only);
                let lacking = || {
                    format!(
                        "{} has no folder or zip for {}",
                        path.display(),
                        problem.name
                    )
                };
                TestSet::read(&own.with_context(lacking)?, &problem.name)?
            }
        };
        if let Some(name) = &set.file_io {
            solver.entry.about.file = Some(name.clone());
        }
        let (rules, limits) = (set.rules(args.rules), set.limits(args.limits));
        let ours = parallel::map(&set.tests().collect_vec(), |test| {
            Ours::on(&Bench::new()?, &solver, test)
        });
        let ours = ours.into_iter().try_collect()?;
        Ok(Paper {
            solver,
            rules,
            limits,
            set,
            ours,
        })
    };
    problems.iter().map(paper).collect()
}

fn own_tests(root: &Path, problem: &Entry) -> Option<PathBuf> {
    let names = [&problem.name, problem.file()].into_iter();
    let names = names.flat_map(|name| [name.into(), format!("{name}.zip"), format!("data/{name}")]);
    names
        .map(|name: String| root.join(name))
        .find(|path| path.exists())
}

fn by_file_names(args: &Args, pupils: &[Pupil], shelf: &dyn Shelf) -> Result<Vec<Entry>> {
    let stems = pupils.iter().flat_map(Pupil::sources);
    let stems = stems
        .map(|(file, _)| files::stem(file).to_lowercase())
        .unique()
        .collect_vec();
    let all = shelf.entries();
    let is_named = |problem: &Entry| stems.iter().any(|stem| problem.answers_to(stem));
    let mut problems = all.iter().filter(|it| is_named(it)).cloned().collect_vec();
    for other in all
        .iter()
        .filter(|it| !is_named(it) && stems.iter().any(|stem| stem == it.file()))
    {
        match problems.iter_mut().find(|it| it.answers_to(other.file())) {
            Some(namesake) => *namesake = the_one_solved([namesake, other], args, pupils, shelf)?,
            None => problems.push(other.clone()),
        }
    }
    ensure!(
        !problems.is_empty(),
        "no file in the pupils' folders is named for a problem, as NAME/mayan.cpp or NAME/mayan/mayan.cpp would be"
    );
    Ok(problems
        .into_iter()
        .sorted_by_key(|it| it.name.clone())
        .collect())
}

/// `sudoku.cpp` may be for sudoku or for target-sudoku. The first program to answer a small input
/// of one of them settles it.
fn the_one_solved(
    rivals: [&Entry; 2],
    args: &Args,
    pupils: &[Pupil],
    shelf: &dyn Shelf,
) -> Result<Entry> {
    const MOST_TRIED: usize = 10;
    let (compiler, file) = (Compiler::default(), rivals[1].file());
    let limits = args.limits.or(Limits::USUAL);
    let solvers: Vec<_> = rivals
        .iter()
        .map(|it| shelf.prepare(&it.name, Rules::default()))
        .try_collect()?;
    let handed = pupils
        .iter()
        .filter_map(|pupil| Some((pupil, pupil.handed(rivals[0], &[]).file?)));
    let mut solved = None;
    for (pupil, (path, language)) in handed.take(MOST_TRIED) {
        let path = pupil.folder.join(path);
        let built =
            files::read(&path).and_then(|bytes| compiler.compile(language, &path, &bytes, limits));
        let Ok(Ok(program)) = built else { continue };
        for solver in &solvers {
            let input = solver
                .generate(solver.shapes[0].recipe(1), Rules::default())?
                .into_bytes();
            let trial = Trial::new(
                solver,
                &program,
                FileNames::of(file),
                program.limits(limits),
            )?;
            if trial.judge(&input, &solver.answer(&input)?)?.verdict == Verdict::Accepted {
                solved = Some(&solver.entry);
            }
        }
        if solved.is_some() {
            break;
        }
    }
    let chosen = solved.unwrap_or(rivals[0]);
    let why = if solved.is_some() {
        "as a pupil's program solves that"
    } else {
        "by its name alone"
    };
    say!(
        "{file} is taken to be {}, {why}; --problems can say otherwise",
        chosen.name
    );
    Ok(chosen.clone())
}
