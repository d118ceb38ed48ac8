//! Looking for an input that the program fails.
//!
//! A wrong answer on a small input says more than a time-out on a large one. So the first time-out
//! is only kept, and the search goes on below the sizes that are too much for the program.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::diagnosis::Failure;
use crate::solver::{Kind, Mistake, Recipe, Rules, Shape};
use crate::trial::{Trial, Verdict};

/// So much waiting for time-outs does not count against the search.
const FREE_WAITING: Duration = Duration::from_secs(10);
/// After so many time-outs a shape is tried at smaller sizes only.
const STRIKES: usize = 2;

pub struct Found<'a> {
    pub failure: Failure,
    pub shape: &'a Shape,
    /// Which input it was, from 1.
    pub number: u64,
}

pub struct Search<'a> {
    trial: &'a Trial<'a>,
    rules: Rules,
    seed: u32,
    pub passed: u64,
    drawn: u64,
    /// The sizes at which each shape was too much.
    strikes: HashMap<&'a str, Vec<usize>>,
    waited: Duration,
    too_slow: Option<Found<'a>>,
}

/// An input to be drawn: as it comes, or so that it shows a mistake.
type Turn<'a> = (Recipe<'a>, Option<&'a Mistake>);

impl<'a> Search<'a> {
    pub fn new(trial: &'a Trial<'a>, rules: Rules, seed: u32) -> Self {
        Self {
            trial,
            rules,
            seed,
            passed: 0,
            drawn: 0,
            strikes: HashMap::new(),
            waited: Duration::ZERO,
            too_slow: None,
        }
    }

    pub fn run(&mut self, seconds: Duration, bar: &ProgressBar) -> Result<Option<Found<'a>>> {
        match self.look(seconds, bar) {
            Ok(Some(found)) => Ok(Some(found)),
            Err(error) if self.too_slow.is_none() => Err(error),
            _ => Ok(self.too_slow.take()),
        }
    }

    /// Small shapes take turns at growing sizes. In the second half, large ones and the traps of
    /// the usual mistakes get half the time.
    fn look(&mut self, seconds: Duration, bar: &ProgressBar) -> Result<Option<Found<'a>>> {
        let (solver, rules) = (self.trial.solver, self.rules);
        let shapes = solver
            .shapes
            .iter()
            .filter(|shape| rules.wide || !shape.is_wide());
        let shapes = shapes.filter(|shape| rules.slow || shape.kind != Kind::Slow);
        let (small, large): (Vec<_>, Vec<_>) = shapes.partition(|shape| shape.is_small());
        let mistakes = solver.mistakes.iter().filter(|it| rules.wide || !it.wide);
        let traps = mistakes.filter_map(|it| {
            let usual = solver.shape(&it.shape)?.recipe(0);
            Some((
                Recipe {
                    size: it.size,
                    ..usual
                },
                Some(it),
            ))
        });
        let large = large.into_iter().map(|shape| (shape.recipe(0), None));
        let mut large = traps.chain(large).collect_vec().into_iter().cycle();
        let (start, mut on_large, mut small_turns) = (Instant::now(), Duration::ZERO, 0);
        loop {
            let (turn_start, waited) = (Instant::now(), self.waited);
            let spent = start.elapsed().saturating_sub(waited.min(FREE_WAITING));
            let is_hopeless = small
                .iter()
                .all(|it| self.is_too_much(it, *it.sizes.start()));
            if is_hopeless || spent >= seconds && self.drawn > 0 {
                return Ok(None);
            }
            let large_turn = (spent > seconds / 2 + 2 * on_large)
                .then(|| large.next())
                .flatten();
            let turn = large_turn.unwrap_or_else(|| {
                let (shape, round) = (small[small_turns % small.len()], small_turns / small.len());
                small_turns += 1;
                (small_recipe(shape, round, spent > seconds / 2), None)
            });
            let Recipe { shape, size, .. } = turn.0;
            if !self.is_too_much(shape, size) {
                bar.set_position((spent.div_duration_f64(seconds) * 1000.0) as u64);
                bar.set_message(format!(
                    "input {}: {}, size {size}",
                    self.drawn + 1,
                    shape.name
                ));
                if let Some(found) = self.attempt(turn)? {
                    return Ok(Some(found));
                }
            }
            if large_turn.is_some() {
                on_large += turn_start
                    .elapsed()
                    .saturating_sub(self.waited.saturating_sub(waited));
            }
        }
    }

    fn is_too_much(&self, shape: &Shape, size: usize) -> bool {
        let sizes = self.strikes.get(shape.name.as_str()).into_iter().flatten();
        sizes.filter(|&&struck| struck <= size).count() >= STRIKES
    }

    /// A failure that ends the search.
    fn attempt(&mut self, (recipe, mistake): Turn<'a>) -> Result<Option<Found<'a>>> {
        let (solver, shape) = (self.trial.solver, recipe.shape);
        let seed = u64::from(self.seed) << 32 | self.drawn;
        self.drawn += 1;
        let input = match mistake {
            Some(mistake) => solver.showing(mistake, self.rules, seed)?,
            None => Some(solver.generate(Recipe { seed, ..recipe }, self.rules)?),
        };
        let Some(input) = input.map(String::into_bytes) else {
            return Ok(None);
        };
        // The check is a classic search, so a small input gets it only when it matters.
        let unbounded = self.rules.slow || shape.kind == Kind::Beyond;
        let is_fair = || Ok::<_, anyhow::Error>(unbounded || solver.is_within_reach(&input)?);
        let is_large = !shape.is_small() || recipe.size > shape.size;
        if is_large && !is_fair()? {
            return Ok(None);
        }
        let (expected, start) = (solver.answer(&input)?, Instant::now());
        let judged = self.trial.judge_fairly(&input, &expected)?;
        let verdict = judged.verdict;
        match verdict {
            Verdict::Accepted => self.passed += 1,
            Verdict::Unjudged => bail!("{}", judged.details.concat()),
            _ if !judged.finished() && !is_large && !is_fair()? => {}
            _ => {
                let failure = Failure {
                    input,
                    expected,
                    judged,
                };
                let found = Found {
                    failure,
                    shape,
                    number: self.drawn,
                };
                if !verdict.is_over_a_limit() {
                    return Ok(Some(found));
                }
                self.waited += start.elapsed();
                self.strikes
                    .entry(&shape.name)
                    .or_default()
                    .push(recipe.size);
                self.too_slow.get_or_insert(found);
            }
        }
        Ok(None)
    }
}

/// Each size twice: as one case, then as many, which catches state left over from the last case.
fn small_recipe(shape: &Shape, round: usize, late: bool) -> Recipe<'_> {
    let (least, most) = shape.sizes.clone().into_inner();
    let ceiling = if late { most } else { shape.size };
    Recipe {
        size: least + round / 2 % (ceiling - least + 1),
        cases: if round.is_multiple_of(2) {
            1
        } else {
            shape.cases
        },
        ..shape.recipe(0)
    }
}
