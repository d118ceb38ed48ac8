//! The slips that any problem has: in the form of the output, and in going from case to case.

use anyhow::Result;
use search_core::study::diagnosis::{FIRST_CASE_ONLY, KEPT_STATE, NO_OUTPUT, Slip, same, slip_in};

use super::{Examination, Failure, SEVERAL};
use crate::solver::Dialect;
use crate::trial::Verdict;

/// No output, wrong spacing or extra text: the same on every input that the program gets wrong.
pub fn in_the_text(examination: &Examination, wrong: &[&Failure]) -> Result<Option<&'static Slip>> {
    let mut slips = wrong
        .iter()
        .map(|it| slip_in(&it.expected, &it.judged.output));
    let Some(slip) = slips.next().flatten() else {
        return Ok(None);
    };
    if !slips.all(|other| other == Some(slip)) {
        return Ok(None);
    }
    let (panel, mut shown) = (examination.panel, 0);
    for sample in panel.plain(panel.rules.dialect)? {
        let Some(judged) = examination.finished(sample)? else {
            continue;
        };
        if slip_in(&sample.expected, &judged.output) == Some(slip) {
            shown += 1;
        } else if judged.verdict != Verdict::Accepted
            || !judged.output.trim().is_empty() && *slip == NO_OUTPUT
        {
            return Ok(None);
        }
    }
    Ok((shown >= SEVERAL).then_some(slip))
}

pub fn between_cases(
    examination: &Examination,
    wrong: &[&Failure],
) -> Result<Option<&'static Slip>> {
    let panel = examination.panel;
    if wrong.is_empty() || !panel.solver.several_cases || panel.rules.dialect == Dialect::Luogu {
        Ok(None)
    } else if answers_only_the_first(examination, wrong)? {
        Ok(Some(&FIRST_CASE_ONLY))
    } else {
        Ok(keeps_state(examination, wrong)?.then_some(&KEPT_STATE))
    }
}

fn answers_only_the_first(examination: &Examination, wrong: &[&Failure]) -> Result<bool> {
    let panel = examination.panel;
    let is_first_answer = |input: &[u8], output: &str| -> Result<bool> {
        let cases = panel.solver.cases(input, panel.rules).unwrap_or_default();
        let Some(first) = cases.into_iter().next() else {
            return Ok(false);
        };
        let first = panel.sample(first)?;
        Ok(same(&first.expected, output)
            || panel
                .solver
                .accepts(&first.input, &first.expected, output)?)
    };
    for failure in wrong {
        if !is_first_answer(&failure.input, &failure.judged.output)? {
            return Ok(false);
        }
    }
    let mut shown = 0;
    for sample in panel.plain(Dialect::Original)? {
        if let Some(judged) = examination.finished(sample)? {
            if !is_first_answer(&sample.input, &judged.output)? {
                return Ok(false);
            }
            shown += 1;
        }
    }
    Ok(shown >= SEVERAL)
}

/// Each failure has a line for every answer, comes again the same, and goes when its cases are run
/// one by one.
fn keeps_state(examination: &Examination, wrong: &[&Failure]) -> Result<bool> {
    const MOST_CASES: usize = 100;
    let panel = examination.panel;
    let height = |text: &str| text.trim_end().lines().count();
    let mut alone = Vec::new();
    for failure in wrong {
        let cases = panel
            .solver
            .cases(&failure.input, panel.rules)
            .unwrap_or_default();
        let output = &failure.judged.output;
        if cases.len() < 2 || height(output) != height(&failure.expected) {
            return Ok(false);
        }
        if alone.len() + cases.len() <= MOST_CASES {
            let first = panel.sample(cases[0].clone())?;
            let again = examination.trial.judge(&failure.input, &failure.expected)?;
            let opening = output.lines().take(height(&first.expected));
            let opening = opening.collect::<Vec<_>>().join("\n");
            let opens_well = same(&first.expected, &opening)
                || panel
                    .solver
                    .accepts(&first.input, &first.expected, &opening)?;
            if !opens_well || again.output != *output {
                return Ok(false);
            }
            alone.extend(cases);
        }
    }
    if alone.is_empty() {
        return Ok(false);
    }
    for sample in panel.plain(Dialect::Original)?.iter().rev().take(SEVERAL) {
        alone.extend(panel.solver.cases(&sample.input, panel.rules)?);
    }
    for case in alone {
        if !examination.passes(&panel.sample(case)?)? {
            return Ok(false);
        }
    }
    Ok(true)
}
