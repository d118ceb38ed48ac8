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

use crate::{Answer, Mayan, Puzzle};

impl Study for Mayan {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Mayan Puzzle (NOIP 2011): empty a match-three board in exactly n moves.",
        input: "n, then the 5 columns from the left: each its colours from the bottom up, then 0.",
        output: "The first solution, a line `x y g` for each move (g is 1 for right, -1 for left), or -1.",
        limits: "Colours 1 to 10, at most 7 blocks a column, no three in line at the start.\n\
                 The contest has n from 1 to 5; we take up to 8.",
        example: "2\n0\n0\n0\n1 2 2 1 1 0\n2 0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::FEW_LEFT, classic::MIRRORED_SWAPS];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 1_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 7_000_000;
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
