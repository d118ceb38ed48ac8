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

use crate::{Answer, Puzzle, RotationGame};

impl Study for RotationGame {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "The Rotation Game (ICPC Shanghai 2004): pull the lines of a # until its centre is one symbol.",
        input: "Cases of 24 symbols, the cells of the # in reading order; then 0.",
        output: "For each case, the shortest and then alphabetically first moves, A to H (or `No moves needed`),\n\
                 and on the next line the symbol in the centre.",
        limits: "Eight each of the symbols 1, 2 and 3.\n\
                 The contest has 30 cases; we take any number.",
        example: "2 2 2 2 2 2 3 1 1 2 2 1 1 3 3 1 1 1 3 3 1 3 3 3\n0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::ESTIMATE, classic::NO_UNDO];
    const METHODS: &'static [Method] = &[classic::IDA_STAR, classic::BFS];
    const LESSON_BUDGET: u64 = 1_200_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 30_000_000;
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
