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

use crate::{Answer, KthPath, Puzzle};

impl Study for KthPath {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Remmarguts' Date (POJ 2449): the K-th shortest walk in a directed graph.",
        input: "N M, then M edges `from to length` with vertices from 1, then S T K.",
        output: "The length of the K-th shortest walk from S to T, or -1 if there are fewer.\n\
                 A walk has at least one edge and may revisit anything. Equal lengths all count.",
        limits: "The contest has N and K up to 1000, M up to 100,000 and lengths 1 to 100.\n\
                 We take N and K up to 1,000,000, M up to 5,000,000 and lengths 0 to 1,000,000.",
        example: "3 4\n1 2 2\n2 3 3\n1 3 6\n3 2 1\n1 3 3\n",
    };
    const PRUNINGS: &'static [Pruning] =
        &[classic::K_VISITS, classic::DEAD_ENDS, classic::ESTIMATE];
    const METHODS: &'static [Method] = &[classic::BEST_FIRST];
    const LESSON_BUDGET: u64 = 1_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 200_000;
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

    fn in_contest(puzzle: &Puzzle) -> bool {
        inputs::in_contest(puzzle)
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
