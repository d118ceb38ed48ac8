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

use crate::{Answer, FloodIt, Puzzle};

impl Study for FloodIt {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Flood-it (ICPC Fuzhou 2011): make a board one colour by recolouring its top left region.",
        input: "Cases, each N and then N rows of N colours. A 0 ends the input.",
        output: "For each case, the fewest moves.",
        limits: "Colours 0 to 5. The contest has N from 2 to 8; we take 1 to 14.",
        example: "3\n0 1 2\n1 1 2\n2 2 1\n0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::USEFUL_MOVES, classic::ESTIMATE];
    const METHODS: &'static [Method] = &[classic::IDA_STAR];
    const LESSON_BUDGET: u64 = 3_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = 20;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 5_000_000;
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
