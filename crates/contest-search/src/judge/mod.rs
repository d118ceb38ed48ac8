//! `judge`: a verdict for each test of a set, a score, and the mistake if it is a usual one.

pub mod print;
mod sheet;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, ensure};
use search_core::study::diagnosis::{DROPPING, same};

use self::print::Table;
pub use self::sheet::{Row, Sheet};
use crate::diagnosis::{Failure, Panel, diagnose};
use crate::program::Choice;
use crate::shelf::Shelf;
use crate::solver::{Rules, Solver};
use crate::test_set::{Group, Test, TestSet};
use crate::text::{printable, quoted};
use crate::trial::meter::Ending;
use crate::trial::{Bench, FileNames, Limits, StatedLimits, Trial, Verdict};
use crate::{Outcome, files, say};

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by our name or a judge's, such as P1074
    problem: String,
    #[command(flatten)]
    program: Choice,
    /// Use the tests in this folder or zip, with their answer files or else our answers
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The seed of the generated test set
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "data")]
    seed: u64,
    /// Print the score, the tests and the mistakes as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: StatedLimits,
}

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    let so_far = format!("{} judge {}", shelf.program(), quoted(&args.problem));
    args.program.check(&so_far)?;
    let solver = shelf.prepare(&args.problem, args.rules)?;
    let set = match &args.data {
        Some(path) => TestSet::read(path, solver.name())?,
        None => TestSet::draw(&solver, args.rules, args.seed)?,
    };
    let usual = set.limits(args.limits);
    let sheet = match args.program.prepare(usual)? {
        Ok(program) => {
            let limits = program.limits(usual);
            let file = args.program.file_io.as_ref().or(set.file_io.as_ref());
            let names = FileNames::of(file.map_or(solver.entry.file(), String::as_str));
            if let Some(source) = program
                .source
                .as_ref()
                .filter(|_| limits != usual && !args.json)
            {
                say!("{} gets {limits}\n", source.language);
            }
            judge(args, &Trial::new(&solver, &program, names, limits)?, &set)?
        }
        Err(complaint) => Sheet::uncompiled(&set, complaint),
    };
    let failed = sheet.verdict.is_failure();
    if args.json {
        say!("{}", serde_json::to_string_pretty(&sheet)?);
    } else if let Some(complaint) = &sheet.compiler {
        print::compile_error(complaint)?;
    } else {
        print::summary(&set, &sheet)?;
        if failed && args.data.is_none() {
            let (name, seed, flags) = (solver.name(), args.seed, args.rules.flags());
            let program = shelf.program();
            say!("To get these tests: {program} generate {name} --seed {seed}{flags} --out DIR");
        }
    }
    let unjudged = sheet.count(Verdict::Unjudged);
    ensure!(
        failed || unjudged == 0,
        "{unjudged} of the tests could not be run"
    );
    Ok(Outcome::of(!failed))
}

fn judge(args: &Args, trial: &Trial, set: &TestSet) -> Result<Sheet> {
    let rules = set.rules(args.rules);
    let table = (!args.json).then(|| Table::begin(set)).transpose()?;
    let (bench, mut rows, mut failures) = (Bench::new()?, Vec::new(), Vec::new());
    for group in &set.groups {
        for test in &group.tests {
            let ours = Ours::on(&bench, trial.solver, test)?;
            let (row, failure) = try_test(trial, rules, group, test, &ours)?;
            if let Some(table) = &table {
                table.add(&row, ours.answer.is_ok().then_some(ours.time))?;
            }
            rows.push(row);
            failures.extend(failure);
        }
    }
    let hints = diagnose(trial, &Panel::new(trial.solver, rules), &failures)?;
    Ok(Sheet::new(set, rows, hints))
}

/// What our own solver makes of a test.
pub struct Ours {
    /// Or its complaint.
    answer: Result<String, String>,
    time: Duration,
    within_reach: OnceLock<bool>,
}

impl Ours {
    pub fn on(bench: &Bench, solver: &Solver, test: &Test) -> Result<Self> {
        let input = bench.path("input");
        files::write(&input, &test.input)?;
        let run = bench.run(&solver.command, &input, Limits::GENEROUS)?;
        let answer = match run.ending {
            Ending::Finished => Ok(files::read_text(&bench.output())?),
            _ => Err(printable(run.complaint.trim_end())),
        };
        Ok(Self {
            answer,
            time: run.time,
            within_reach: OnceLock::new(),
        })
    }

    /// It takes a classic search, so a class asks once.
    fn is_within_reach(&self, solver: &Solver, input: &[u8]) -> Result<bool> {
        if let Some(&known) = self.within_reach.get() {
            return Ok(known);
        }
        let within = solver.is_within_reach(input)?;
        Ok(*self.within_reach.get_or_init(|| within))
    }
}

/// The row of one test, and the failure if there is one to diagnose.
pub fn try_test(
    trial: &Trial,
    rules: Rules,
    group: &Group,
    test: &Test,
    ours: &Ours,
) -> Result<(Row, Option<Failure>)> {
    let (solver, input) = (trial.solver, &test.input);
    let expected = match (&test.answer, &ours.answer) {
        (Some(answer), _) | (None, Ok(answer)) => answer,
        (None, Err(complaint)) => {
            let mut row = Row::not_run(group, test, Verdict::Unjudged);
            row.notes.push(complaint.clone());
            return Ok((row, None));
        }
    };
    let judged = trial.judge_fairly(input, expected)?;
    let mut row = Row::new(group, test, &judged);
    let (Ok(our_answer), true) = (&ours.answer, judged.verdict.is_failure()) else {
        return Ok((row, None));
    };
    let contest = Rules {
        wide: false,
        ..rules
    };
    if solver.answer_within(input, contest)?.is_none() {
        row.notes
            .push("the contest's own judge could not give this input".into());
    } else if judged.verdict == Verdict::TimeLimit && !ours.is_within_reach(solver, input)? {
        row.notes
            .push("this input is legal, but too hard for the textbook method".into());
    }
    if !same(expected, our_answer) && judged.finished() && same(our_answer, &judged.output) {
        row.notes
            .push("our solver agrees with your program, so the answer file may be wrong".into());
        let dropped = solver.ignoring_over(DROPPING.1).map(|it| it.answer(input));
        if dropped
            .transpose()?
            .is_some_and(|answer| same(&answer, expected))
        {
            row.notes.push(format!(
                "that file leaves out the pieces over {}",
                DROPPING.1
            ));
        }
        return Ok((row, None));
    }
    let failure = Failure {
        input: input.clone(),
        expected: our_answer.clone(),
        judged,
    };
    Ok((row, Some(failure)))
}
