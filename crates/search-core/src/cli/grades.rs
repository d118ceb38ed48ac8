//! How the default test set scores the classic solver with fewer prunings, by node counts.

use itertools::Itertools;

use super::failure::Failure;
use crate::study::test_set::{self, Options};
use crate::study::{Dialect, Probe, Pruning, Study};

/// A line for each test with its nodes, then one for each set of prunings with its score.
pub fn report<P: Study>(dialect: Dialect, seed: u64) -> Result<String, Failure> {
    let (mut lines, mut groups) = (Vec::new(), Vec::new());
    for group in test_set::plan::<P>(Options::new(dialect, seed)) {
        let mut files = Vec::new();
        for test in &group.tests {
            let puzzles = test.draw::<P>().map_err(Failure::GaveUp)?;
            let counted = nodes::<P>(&puzzles, &[]);
            let nodes = counted.unwrap_or(P::NODE_LIMIT);
            lines.push(format!("test\t{}\t{}\t{nodes}", group.name, test.shape));
            files.push((counted, puzzles));
        }
        // The hardest file is the likeliest to end the group at once.
        files.sort_by_key(|&(counted, _)| std::cmp::Reverse(counted.unwrap_or(u64::MAX)));
        groups.push((group.points, files));
    }
    let each = P::PRUNINGS.chunks(1).filter(|_| P::PRUNINGS.len() > 1);
    for off in [&[], P::PRUNINGS].into_iter().chain(each) {
        let passed = groups.iter().filter(|(_, files)| {
            files.iter().all(|(counted, puzzles)| match off {
                [] => counted.is_some(),
                _ => nodes::<P>(puzzles, off).is_some(),
            })
        });
        let score: u32 = passed.map(|&(points, _)| points).sum();
        let names = off.iter().map(|pruning| pruning.name).join(",");
        lines.push(format!("score\t{score}\twithout\t{names}"));
    }
    Ok(lines.join("\n") + "\n")
}

/// `None` past what fits in the time limit.
fn nodes<P: Study>(puzzles: &[P::Puzzle], off: &[Pruning]) -> Option<u64> {
    let probe = Probe::new::<P>(P::NODE_LIMIT);
    let mut probe = off.iter().copied().fold(probe, Probe::without);
    let mut answers = puzzles.iter().map(|puzzle| P::classic(puzzle, &mut probe));
    answers.all(|answer| answer.is_ok()).then(|| probe.nodes())
}
