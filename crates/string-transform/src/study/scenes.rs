//! The words as the playground draws and plays them.

use search_core::study::scene::{self, Frame, Scene, Stage};

use super::rules::text;
use crate::{Answer, Puzzle, Rule};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(picture, film, &[]);

/// The start and the target stand out above the rules.
fn picture(puzzle: &Puzzle) -> Scene {
    let ends = format!("{} ⇒ {}", text(&puzzle.start), text(&puzzle.target));
    let ends = scene::Word::new(&ends).strong(0..ends.chars().count());
    let rules = puzzle
        .rules
        .iter()
        .map(|rule| scene::Word::new(arrow(rule)));
    Scene::Words(std::iter::once(ends).chain(rules).collect())
}

/// A word from the start is followed by `⇒ …`, and one from the target comes after `… ⇒`.
pub fn node(word: &[char], is_from_target: bool) -> Frame {
    let (before, after) = if is_from_target {
        ("… ⇒ ", "")
    } else {
        ("", " ⇒ …")
    };
    let at = before.chars().count();
    let line = scene::Word::new(format!("{before}{}{after}", text(word)));
    Frame::new(Scene::Words(vec![line.strong(at..at + word.len())]))
}

/// The same with the rule that made it, as its end applies it. Going back, the arrow is turned.
pub fn step(word: &[char], is_from_target: bool, rule: &Rule) -> Frame {
    let arrow = if is_from_target { '←' } else { '→' };
    node(word, is_from_target).after(Some(format!(
        "{} {arrow} {}",
        text(&rule.from),
        text(&rule.to)
    )))
}

/// The chain grows by a line a step. One frame marks what goes, and the next what replaces it.
fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let Some(rewrites) = answer.rewrites() else {
        return Vec::new();
    };
    let (mut word, mut lines) = (puzzle.start.clone(), Vec::new());
    let frame = |lines: &[scene::Word], last| Frame::new(Scene::Words([lines, &[last]].concat()));
    let mut frames = vec![frame(&lines, scene::Word::new(text(&word)))];
    for step in rewrites {
        let rule = &puzzle.rules[step.rule];
        let marked = |word: &[char], part: &[char]| {
            scene::Word::new(text(word)).strong(step.at..step.at + part.len())
        };
        let old = marked(&word, &rule.from);
        frames.push(frame(&lines, old.clone()).after(Some(arrow(rule))));
        lines.push(old);
        word.splice(step.at..step.at + rule.from.len(), rule.to.iter().copied());
        frames.push(frame(&lines, marked(&word, &rule.to)));
    }
    frames
}

fn arrow(rule: &Rule) -> String {
    format!("{} → {}", text(&rule.from), text(&rule.to))
}
