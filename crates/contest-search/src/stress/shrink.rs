//! Making a failing input small.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use crate::diagnosis::Failure;
use crate::solver::Rules;
use crate::trial::{Limits, Trial, Verdict};

/// Takes any smaller valid input that gets the same verdict, until there is none or `goes_on` says
/// no. After an error too, `failure` is the smallest so far.
pub fn shrink(
    trial: &Trial,
    limits: Limits,
    rules: Rules,
    failure: &mut Failure,
    mut goes_on: impl FnMut(&Failure) -> bool,
) -> Result<()> {
    let (solver, verdict) = (trial.solver, failure.judged.verdict);
    // An input right at the limit might pass when it is replayed.
    let margin = if verdict == Verdict::TimeLimit {
        1.5
    } else {
        1.0
    };
    let limits = limits.longer(margin);
    let stays_easy =
        verdict.is_over_a_limit() && !rules.slow && solver.is_within_reach(&failure.input)?;
    let mut seen = HashSet::new();
    // Cuts that failed a moment ago will likely fail again, so go on from the one that worked.
    let mut resume = 0;
    'smaller: loop {
        let candidates = solver.shrink(&failure.input, rules)?;
        let mut candidates = candidates.into_iter().enumerate().collect_vec();
        let skipped = resume.min(candidates.len());
        candidates.rotate_left(skipped);
        for (index, input) in candidates {
            let input = input.into_bytes();
            if !seen.insert(input.clone()) {
                continue;
            }
            if !goes_on(failure) {
                break;
            }
            let Some(expected) = solver.answer_within(&input, rules)? else {
                continue;
            };
            // A smaller puzzle can be a harder one.
            if stays_easy && !solver.is_within_reach(&input)? {
                continue;
            }
            let judged = trial.judge_within(limits, &input, &expected)?;
            if judged.verdict == verdict {
                (*failure, resume) = (
                    Failure {
                        input,
                        expected,
                        judged,
                    },
                    index,
                );
                continue 'smaller;
            }
        }
        return Ok(());
    }
}
