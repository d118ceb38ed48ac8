//! Naming the mistake behind a failure.
//!
//! A wrong hint is worse than none, so each one is the result of an experiment: the program is run
//! on a panel of small inputs, and must behave there as the mistake does.

mod habits;
mod mistakes;
mod panel;
mod remedies;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;
use search_core::study::diagnosis::Slip;
use serde::{Deserialize, Serialize};

pub use self::panel::Panel;
use self::panel::Sample;
use crate::trial::{Judged, Trial, Verdict};

/// How many inputs must show a mistake, where so many can.
const SEVERAL: usize = 3;
/// How many of the failures are looked into, smallest first.
const MOST_FAILURES: usize = 6;
/// After so many time-outs a program is run no more.
const PATIENCE: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Hint {
    pub name: String,
    pub text: String,
    /// For a problem's own mistakes this is in its `zh.toml`.
    pub chinese: Option<String>,
}

impl From<&Slip> for Hint {
    fn from(slip: &Slip) -> Self {
        Self {
            name: slip.name.into(),
            text: slip.hint.into(),
            chinese: Some(slip.chinese.into()),
        }
    }
}

/// An input that the program got wrong.
#[derive(Clone)]
pub struct Failure {
    pub input: Vec<u8>,
    /// Our own answer.
    pub expected: String,
    pub judged: Judged,
}

/// A program under examination, which is run on each input once.
struct Examination<'a> {
    trial: &'a Trial<'a>,
    panel: &'a Panel<'a>,
    seen: RefCell<HashMap<Vec<u8>, Rc<Judged>>>,
}

/// The mistakes that the program is shown to make: as a rule one, or none.
pub fn diagnose(trial: &Trial, panel: &Panel, failures: &[Failure]) -> Result<Vec<Hint>> {
    if failures.is_empty() {
        return Ok(Vec::new());
    }
    let examination = Examination {
        trial,
        panel,
        seen: RefCell::default(),
    };
    let wrong = failures
        .iter()
        .filter(|it| it.judged.verdict == Verdict::WrongAnswer && it.judged.finished())
        .sorted_by_key(|it| it.input.len())
        .take(MOST_FAILURES)
        .collect_vec();
    if let Some(hint) = remedies::other_files(&examination)? {
        return Ok(vec![hint]);
    }
    if let Some(slip) = habits::in_the_text(&examination, &wrong)? {
        return Ok(vec![slip.into()]);
    }
    let own = mistakes::find(&examination, &wrong)?;
    if !own.is_empty() {
        return Ok(own);
    }
    if let Some(hint) = remedies::other_dialect(&examination)? {
        return Ok(vec![hint]);
    }
    let slip = habits::between_cases(&examination, &wrong)?;
    Ok(slip.map(Hint::from).into_iter().collect())
}

impl Examination<'_> {
    /// `None` once the program has used up our patience.
    fn run(&self, sample: &Sample) -> Result<Option<Rc<Judged>>> {
        let mut seen = self.seen.borrow_mut();
        let timed_out = seen.values().filter(|it| it.verdict == Verdict::TimeLimit);
        if timed_out.count() < PATIENCE && !seen.contains_key(&sample.input) {
            let judged = self.trial.judge(&sample.input, &sample.expected)?;
            seen.insert(sample.input.clone(), Rc::new(judged));
        }
        Ok(seen.get(&sample.input).cloned())
    }

    /// A run that ended by itself: no other says what the program would print.
    fn finished(&self, sample: &Sample) -> Result<Option<Rc<Judged>>> {
        let judged = self.run(sample)?;
        Ok(judged.filter(|it| it.finished() && it.verdict != Verdict::Unjudged))
    }

    fn passes(&self, sample: &Sample) -> Result<bool> {
        Ok(self
            .run(sample)?
            .is_some_and(|it| it.verdict == Verdict::Accepted))
    }
}
