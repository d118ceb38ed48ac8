//! Whole inputs as lists of puzzles: read, written, generated and shrunk.

use std::fmt::Display;
use std::io::Read;

use super::{shrink, Dialect, Rng, Shape, Study};
use crate::problem::CaseReader;
use crate::{Cases, InputError, Problem, Scanner};

/// Which inputs count as valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// What the contest guarantees.
    Contest,
    /// All that we accept.
    Wide,
}

/// Every case of an input. What follows the last is ignored.
///
/// # Errors
/// If a case is no puzzle.
pub fn read_all<P: Problem>(
    problem: &mut P,
    text: impl Read,
) -> Result<Vec<P::Puzzle>, InputError> {
    let (mut cases, mut input) = (CaseReader::default(), Scanner::new(text));
    std::iter::from_fn(|| cases.next(problem, &mut input).transpose()).collect()
}

/// The same as [`read_all`], with the complaint about any text that follows the last case.
#[doc(hidden)]
pub fn read_to_end<P: Problem>(
    text: &str,
) -> Result<(Vec<P::Puzzle>, Option<InputError>), InputError> {
    let (mut cases, mut input) = (CaseReader::default(), Scanner::new(text.as_bytes()));
    let problem = &mut P::default();
    let puzzles = std::iter::from_fn(|| cases.next(problem, &mut input).transpose());
    let puzzles = puzzles.collect::<Result<_, _>>()?;
    let leftover = match input.skip_blanks() {
        Ok(goes_on) => goes_on.then(|| input.unexpected("the end of the input")),
        Err(error) => Some(error),
    };
    Ok((puzzles, leftover))
}

/// The input that holds these cases.
pub fn write_all<P: Study>(puzzles: &[P::Puzzle], dialect: Dialect) -> String {
    let cases: String = puzzles.iter().map(|case| P::write(case, dialect)).collect();
    match P::CASES {
        Cases::Counted => format!("{}\n{cases}", puzzles.len()),
        Cases::UntilZeros(0) => cases + puzzles.last().map_or("", P::closing),
        Cases::UntilZeros(zeros) if dialect == Dialect::Original => {
            cases + &vec!["0"; zeros].join(" ") + "\n"
        }
        _ => cases,
    }
}

/// The output for these cases, if `answer` gives each one's. An empty answer is an empty line.
///
/// # Errors
/// The first of `answer`.
pub fn print_all<P: Problem, A: Display, E>(
    puzzles: &[P::Puzzle],
    mut answer: impl FnMut(&P::Puzzle) -> Result<A, E>,
) -> Result<String, E> {
    let mut text = String::new();
    for (case, puzzle) in puzzles.iter().enumerate() {
        let gap = if case > 0 { P::gap(puzzle) } else { "" };
        text = text + gap + &answer(puzzle)?.to_string() + "\n";
    }
    Ok(text)
}

/// One case of a shape, or `None` if many tries give none that is in scope and has one answer.
pub fn draw<P: Study>(
    shape: &Shape<P::Puzzle>,
    rng: &mut Rng,
    size: usize,
    scope: Scope,
) -> Option<P::Puzzle> {
    draw_in::<P>(Dialect::Original, shape, rng, size, scope)
}

/// The same as [`draw`], for a judge that uses `dialect`.
pub fn draw_in<P: Study>(
    dialect: Dialect,
    shape: &Shape<P::Puzzle>,
    rng: &mut Rng,
    size: usize,
    scope: Scope,
) -> Option<P::Puzzle> {
    const TRIES: usize = 2000;
    let keeps_rules = |puzzle: &P::Puzzle| match scope {
        Scope::Contest if !shape.kind.is_wide() => P::in_contest(puzzle),
        _ => true,
    };
    let mut tries = (0..TRIES).map(|_| (shape.make)(rng, size));
    tries.find(|puzzle| {
        keeps_rules(puzzle) && P::in_dialect(puzzle, dialect) && P::has_one_answer(puzzle)
    })
}

/// Simpler inputs: fewer cases first, then one case made smaller.
pub fn smaller_inputs<P: Study>(
    puzzles: &[P::Puzzle],
) -> impl Iterator<Item = Vec<P::Puzzle>> + '_ {
    let fewer = shrink::shorter(puzzles).filter(|cases| !cases.is_empty());
    fewer.chain(puzzles.iter().enumerate().flat_map(move |(index, puzzle)| {
        P::smaller(puzzle)
            .into_iter()
            .map(move |smaller| [&puzzles[..index], &[smaller], &puzzles[index + 1..]].concat())
    }))
}
