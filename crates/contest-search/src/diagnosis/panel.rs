//! The inputs on which programs are examined. They depend on the problem alone, so they are made
//! when first needed and then serve a whole class.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use search_core::study::diagnosis::{DROPPING, LONG_PIECES_DROPPED, same};

use super::Hint;
use crate::solver::{Dialect, Recipe, Rules, Shape, Solver};
use crate::{interrupted, parallel};

/// For each mistake.
const WITNESSES: u64 = 5;
const PLAIN_SAMPLES: u64 = 12;

#[derive(Clone)]
pub struct Sample {
    pub input: Vec<u8>,
    pub expected: String,
}

/// What the suspects print for one input.
pub struct Forecast {
    /// `None` where a suspect takes too long.
    pub outputs: Vec<Option<String>>,
    /// Whether each of those outputs is wrong.
    pub is_wrong: Vec<bool>,
    pub in_contest: bool,
}

/// An input for telling the suspects apart.
pub struct Exhibit {
    pub sample: Sample,
    /// The suspect that it was drawn to show.
    pub shows: Option<usize>,
}

pub struct Panel<'a> {
    pub solver: &'a Solver,
    /// In the contest's limits, whatever the user's own tests are.
    pub rules: Rules,
    /// The problem's mistakes, and then that of dropping long pieces, if it has pieces.
    pub suspects: Vec<Hint>,
    dropping: Option<Solver>,
    plain: [OnceLock<Vec<Sample>>; 2],
    exhibits: OnceLock<Vec<Exhibit>>,
    forecasts: Mutex<HashMap<Vec<u8>, Arc<Forecast>>>,
}

impl<'a> Panel<'a> {
    pub fn new(solver: &'a Solver, rules: Rules) -> Self {
        let dropping = solver.ignoring_over(DROPPING.1);
        let own = solver.mistakes.iter().map(|mistake| Hint {
            name: mistake.name.clone(),
            text: mistake.hint.clone(),
            chinese: None,
        });
        let drops = dropping.as_ref().map(|_| Hint::from(&LONG_PIECES_DROPPED));
        Self {
            solver,
            rules: Rules {
                dialect: solver.dialect(rules),
                ..Rules::default()
            },
            suspects: own.chain(drops).collect(),
            dropping,
            plain: Default::default(),
            exhibits: OnceLock::new(),
            forecasts: Mutex::default(),
        }
    }

    pub fn sample(&self, input: String) -> Result<Sample> {
        Ok(Sample {
            expected: self.solver.answer(input.as_bytes())?,
            input: input.into_bytes(),
        })
    }

    /// Small random inputs: of three cases each, where the `dialect` has more than one.
    pub fn plain(&self, dialect: Dialect) -> Result<&[Sample]> {
        let (shape, rules) = (
            &self.solver.shapes[0],
            Rules {
                dialect,
                ..self.rules
            },
        );
        let draw = |seed| {
            let (least, steps) = (*shape.sizes.start(), PLAIN_SAMPLES as usize);
            let recipe = Recipe {
                size: least + (shape.size - least) * (seed as usize + 1) / steps,
                cases: if self.solver.several_cases { 3 } else { 1 },
                ..shape.recipe(seed)
            };
            self.sample(self.solver.generate(recipe, rules).ok()?).ok()
        };
        let plain = self.plain[dialect as usize].get_or_init(|| {
            let samples = (0..PLAIN_SAMPLES).filter_map(draw);
            samples.unique_by(|it| it.input.clone()).collect()
        });
        ensure!(!interrupted(), "interrupted");
        Ok(plain)
    }

    /// Inputs on which each suspect goes wrong, and others like them on which it may not.
    pub fn exhibits(&self) -> Result<&[Exhibit]> {
        let exhibits = self.exhibits.get_or_init(|| {
            let witnesses = iproduct!(0..WITNESSES, 0..self.suspects.len()).collect_vec();
            let witnesses = parallel::map(&witnesses, |&(seed, suspect)| {
                Some((self.witness(suspect, seed)?, Some(suspect)))
            });
            let controls = parallel::map(&self.controls(), |&recipe| {
                let input = self.solver.generate(recipe, self.rules).ok()?;
                let easy = self.solver.is_within_reach(input.as_bytes()).ok()?;
                easy.then_some((input, None))
            });
            let inputs = witnesses.into_iter().chain(controls).flatten();
            let inputs = inputs.unique_by(|(input, _)| input.clone()).collect_vec();
            let exhibits = parallel::map(&inputs, |(input, shows)| {
                let sample = self.sample(input.clone()).ok()?;
                self.forecast(&sample.input, &sample.expected).ok()?;
                Some(Exhibit {
                    sample,
                    shows: *shows,
                })
            });
            exhibits.into_iter().flatten().collect()
        });
        ensure!(!interrupted(), "interrupted");
        Ok(exhibits)
    }

    fn witness(&self, suspect: usize, seed: u64) -> Option<String> {
        if let Some(mistake) = self.solver.mistakes.get(suspect) {
            return self.solver.showing(mistake, self.rules, seed).ok()?;
        }
        let wide = self.solver.shapes.iter().filter(|shape| shape.is_wide());
        let mut inputs = iproduct!(wide, 0..4).filter_map(|(shape, attempt)| {
            let size = *shape.sizes.start();
            let recipe = Recipe {
                size,
                ..shape.recipe(4 * seed + attempt)
            };
            self.solver.generate(recipe, self.rules).ok()
        });
        inputs.find(|input| {
            let answer = |solver: &Solver| solver.answer(input.as_bytes()).ok();
            self.dropping.as_ref().and_then(answer) != answer(self.solver)
        })
    }

    /// Draws of the small shapes, and of those that show the mistakes, as they come.
    fn controls(&self) -> Vec<Recipe<'a>> {
        const CONTROLS: usize = 30;
        let solver = self.solver;
        let small = solver.shapes.iter().filter(|shape| shape.is_small());
        let traps = solver.mistakes.iter().filter(|mistake| !mistake.wide);
        let traps = traps.filter_map(|it| Some((solver.shape(&it.shape)?, it.size)));
        let kinds = small.map(|shape| (shape, shape.size)).chain(traps);
        let kinds = kinds.filter(|(shape, _)| !shape.is_wide());
        let kinds = kinds
            .unique_by(|&(shape, size)| (&shape.name, size))
            .collect_vec();
        let recipe = |(&(shape, size), seed): (&(&'a Shape, usize), u64)| Recipe {
            size,
            ..shape.recipe(seed)
        };
        kinds
            .iter()
            .cycle()
            .zip(100..)
            .take(CONTROLS)
            .map(recipe)
            .collect()
    }

    pub fn forecast(&self, input: &[u8], expected: &str) -> Result<Arc<Forecast>> {
        let known = || {
            self.forecasts
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if let Some(forecast) = known().get(input) {
            return Ok(forecast.clone());
        }
        let solver = self.solver;
        let mut outputs = solver.mistaken_answers(input)?;
        outputs.extend(self.dropping.iter().map(|it| it.answer(input).ok()));
        let is_wrong = |output: &Option<String>| match output {
            Some(output) if same(expected, output) => Ok(false),
            Some(output) if solver.has_checker => {
                solver.accepts(input, expected, output).map(|right| !right)
            }
            output => Ok(output.is_some()),
        };
        let forecast = Arc::new(Forecast {
            is_wrong: outputs.iter().map(is_wrong).try_collect()?,
            in_contest: solver.answer_within(input, self.rules)?.is_some(),
            outputs,
        });
        known().insert(input.to_vec(), forecast.clone());
        Ok(forecast)
    }
}
