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

use crate::{Answer, Puzzle, Robot};

impl Study for Robot {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Robot (CERC 1996): the quickest way across a floor for a robot that must stop to turn.",
        input: "Cases, then `0 0`. A case is the rows and the columns, a flag for each square (1 is an obstacle),\n\
                the start's row and column, the goal's, and north, east, south or west (or N, E, S, W).\n\
                The robot stands on grid points: (r, c) is the top left corner of square (r, c), from 0.",
        output: "For each case the fewest seconds, or -1. A second is a quarter turn, or 1 to 3 points ahead.",
        limits: "The contest has up to 50 x 50 squares and a free start; we take up to 2000 x 2000.",
        example: "4 6\n0 0 1 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 5 north\n0 0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::SKIP_REPEATS, classic::MARK_WHEN_QUEUED];
    const METHODS: &'static [Method] = &[classic::BFS, classic::A_STAR];
    const LESSON_BUDGET: u64 = 2_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = 20;
    const DIALECTS: &'static [Dialect] = &[Dialect::Original, Dialect::Luogu];
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 20_000_000;
    const MISTAKES: &'static [Mistake<Puzzle>] = mistakes::MISTAKES;
    const STAGE: Option<Stage<Puzzle, Answer>> = Some(scenes::STAGE);
    const PLAIN_READER: Option<fn(&mut Tokens) -> Puzzle> = Some(rules::read);

    fn classic(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
        classic::solve(puzzle, probe)
    }

    fn explain(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
        explain::draw(puzzle, *answer, page)
    }

    fn write(puzzle: &Puzzle, dialect: Dialect) -> String {
        inputs::write(puzzle, dialect)
    }

    fn in_contest(puzzle: &Puzzle) -> bool {
        inputs::in_contest(puzzle)
    }

    fn in_dialect(puzzle: &Puzzle, dialect: Dialect) -> bool {
        inputs::in_dialect(puzzle, dialect)
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
