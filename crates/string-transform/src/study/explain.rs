//! Replays the rewrites, a line each: the word with the part that goes, then what it becomes.

use search_core::study::{Flaw, Ink, Page};

use super::rules::text;
use crate::{Answer, Puzzle, MOST_STEPS};

/// Letters shown on each side of a rewrite. Words on the way can have hundreds.
const CONTEXT: usize = Page::WIDTH / 5;

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let (start, target) = (text(&puzzle.start), text(&puzzle.target));
    let Some(rewrites) = answer.rewrites() else {
        page.line(format!(
            "No chain of at most {MOST_STEPS} rewrites turns {start} into {target}."
        ));
        return Ok(());
    };
    Flaw::unless(rewrites.len() <= MOST_STEPS, "there are too many steps")?;
    page.line(match rewrites {
        [] => "The start is already the target.",
        _ => "Brackets hold the part that is replaced, and what replaces it.",
    });
    page.line("");
    page.line(format!("start   {start}"));
    let mut word = puzzle.start.clone();
    for step in rewrites {
        let rule = puzzle
            .rules
            .get(step.rule)
            .ok_or_else(|| Flaw::new("there is no such rule"))?;
        let next = rule
            .apply(&word, step.at)
            .ok_or_else(|| Flaw::new("a rule does not match"))?;
        let (before, after) = (&word[..step.at], &word[step.at + rule.from.len()..]);
        let before = match before.len().checked_sub(CONTEXT) {
            Some(hidden @ 1..) => format!("…{}", text(&before[hidden..])),
            _ => text(before),
        };
        let after = if after.len() > CONTEXT {
            text(&after[..CONTEXT]) + "…"
        } else {
            text(after)
        };
        let change = page.paint(
            Ink::Strong,
            format!("[{} -> {}]", text(&rule.from), text(&rule.to)),
        );
        page.line(format!("rule {:<2} {before}{change}{after}", step.rule + 1));
        word = next;
    }
    page.line(format!("target  {target}"));
    Flaw::unless(word == puzzle.target, "the last word is not the target")
}
