//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod groups;
mod inputs;
mod mistakes;
mod rules;
mod scenes;
#[cfg(test)]
mod tests;

use search_core::study::scene::Stage;
use search_core::study::{
    Dialect, Flaw, Group, Guide, Method, Mistake, Page, Probe, Pruning, Shape, Stop, Study, Tokens,
};

use crate::{Answer, CleverTypist, Puzzle};

impl Study for CleverTypist {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary:
            "The Clever Typist (NOI 2001): turn one six-digit word into another with six keys.",
        input:
            "The start and the target, each of six digits. The cursor starts on the first digit.\n\
                The keys are Swap0, Swap1, Up, Down, Left and Right.",
        output: "The fewest key presses.",
        limits: "Exactly six digits a word, leading zeros included.",
        example: "314159 271828\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::ARITHMETIC_APART, classic::STOP_EARLY];
    const METHODS: &'static [Method] = &[classic::BFS];
    const LESSON_BUDGET: u64 = 6_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 4_000_000;
    const MISTAKES: &'static [Mistake<Puzzle>] = mistakes::MISTAKES;
    const STAGE: Option<Stage<Puzzle, Answer>> = Some(scenes::STAGE);
    const PLAIN_READER: Option<fn(&mut Tokens) -> Puzzle> = Some(rules::read);

    fn classic(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
        classic::solve(puzzle, probe)
    }

    fn explain(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
        explain::draw(puzzle, answer, page)
    }

    fn write(puzzle: &Puzzle, _: Dialect) -> String {
        inputs::write(puzzle)
    }

    fn in_contest(_: &Puzzle) -> bool {
        true
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
