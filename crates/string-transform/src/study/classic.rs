//! The textbook solution: breadth-first search on whole words, from both ends.

use std::collections::HashMap;

use search_core::study::{Method, Probe, Pruning, Stop};

use crate::{Answer, Puzzle, Rewrite, Rule, Word, MOST_STEPS};

pub const BFS: Method = Method {
    name: "bfs",
    about: "Breadth-first search, a whole layer at a time, so the first chain found is a shortest",
};

pub const SEEN: Pruning = Pruning {
    index: 0,
    name: "seen",
    why: "Go on from a word only once: the first chain to it was no longer",
};
pub const TWO_ENDS: Pruning = Pruning {
    index: 1,
    name: "two-ends",
    why:
        "Step back from the target when its layer is smaller: every chain has a word in the middle",
};

/// The search from one end.
struct Side {
    rules: Vec<Rule>,
    /// Every word reached, with the step that first led to it.
    reached: HashMap<Word, Option<Rewrite>>,
    layer: Vec<Word>,
}

impl Side {
    fn new(word: &Word, rules: Vec<Rule>) -> Self {
        Self {
            rules,
            reached: HashMap::from([(word.clone(), None)]),
            layer: vec![word.clone()],
        }
    }

    /// The steps between `word` and this end, the nearest to `word` first.
    fn retrace(&self, word: &Word) -> Vec<Rewrite> {
        let (mut word, mut steps) = (word.clone(), Vec::new());
        while let Some(step) = self.reached[&word] {
            let Rule { from, to } = &self.rules[step.rule];
            word.splice(step.at..step.at + to.len(), from.iter().copied());
            steps.push(step);
        }
        steps
    }
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let mut forwards = Side::new(&puzzle.start, puzzle.rules.clone());
    let mut backwards = Side::new(&puzzle.target, reversed(&puzzle.rules));
    let mut middle = (puzzle.start == puzzle.target).then(|| puzzle.start.clone());
    for depth in 1..=MOST_STEPS {
        if middle.is_some() {
            break;
        }
        middle = if probe.fires(TWO_ENDS, || backwards.layer.len() < forwards.layer.len()) {
            advance(&mut backwards, &forwards, depth, probe)?
        } else {
            advance(&mut forwards, &backwards, depth, probe)?
        };
    }
    let chain = |word| {
        let to_the_middle = forwards.retrace(&word).into_iter().rev();
        to_the_middle.chain(backwards.retrace(&word)).collect()
    };
    Ok(Answer {
        rewrites: middle.map(chain),
    })
}

/// Replaces a side's layer with the next, unless it comes to a word that the other has reached.
fn advance(
    side: &mut Side,
    other: &Side,
    depth: usize,
    probe: &mut Probe,
) -> Result<Option<Word>, Stop> {
    for word in std::mem::take(&mut side.layer) {
        for (step, next) in successors(&word, &side.rules) {
            probe.visit(depth)?;
            if probe.fires(SEEN, || side.reached.contains_key(&next)) {
                continue;
            }
            side.reached.entry(next.clone()).or_insert(Some(step));
            if other.reached.contains_key(&next) {
                return Ok(Some(next));
            }
            let stored =
                side.reached.len() + side.layer.len() + other.reached.len() + other.layer.len();
            probe.stores(stored, 96 + std::mem::size_of_val(&next[..]))?;
            side.layer.push(next);
        }
    }
    Ok(None)
}

/// Every step that can be taken, and its result. Occurrences may overlap, so each place is tried.
pub fn successors<'a>(
    word: &'a [char],
    rules: &'a [Rule],
) -> impl Iterator<Item = (Rewrite, Word)> + 'a {
    let steps =
        (0..rules.len()).flat_map(|rule| (0..word.len()).map(move |at| Rewrite { rule, at }));
    steps.filter_map(|step| Some((step, rules[step.rule].apply(word, step.at)?)))
}

pub fn reversed(rules: &[Rule]) -> Vec<Rule> {
    let turn = |Rule { from, to }| Rule { from: to, to: from };
    rules.iter().cloned().map(turn).collect()
}
