//! The rules as the statement gives them, on whole words.

use search_core::study::Tokens;

use crate::{Puzzle, Rewrite, Rule, Word};

pub fn read(input: &mut Tokens) -> Puzzle {
    let word = |input: &mut Tokens| input.word().chars().collect();
    let (start, target, mut rules) = (word(input), word(input), Vec::new());
    while !input.peek().is_empty() {
        let (from, to) = (word(input), word(input));
        rules.push(Rule { from, to });
    }
    Puzzle {
        start,
        target,
        rules,
    }
}

/// Every step that can be taken, and its result. Occurrences may overlap, so each place is tried.
pub fn successors<'a>(
    word: &'a [char],
    rules: &'a [Rule],
) -> impl Iterator<Item = (Rewrite, Word)> + 'a {
    let steps =
        (0..rules.len()).flat_map(move |rule| (0..word.len()).map(move |at| Rewrite { rule, at }));
    steps.filter_map(move |step| Some((step, rules[step.rule].apply(word, step.at)?)))
}

/// The rules that lead back from the target.
pub fn reversed(rules: &[Rule]) -> Vec<Rule> {
    let turn = |Rule { from, to }| Rule { from: to, to: from };
    rules.iter().cloned().map(turn).collect()
}

pub fn text(word: &[char]) -> String {
    word.iter().collect()
}
