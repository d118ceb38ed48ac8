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

use crate::{Answer, Milkweed, Puzzle};

impl Study for Milkweed {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Invasion of the Milkweed (USACO 2009): how many weeks a weed takes to cover a field.",
        input: "The columns, the rows, and the start's x and y, where (1, 1) is the bottom left.\n\
                Then the rows from the top, one a line: `.` is grass and `*` is rock.",
        output: "The week in which the last grass within reach is taken. The start is taken in week 0.",
        limits: "The start is grass. The contest has up to 100 x 100 squares, with all grass within reach;\n\
                 we take up to 5000 x 5000.",
        example: "5 3 1 1\n...*.\n**.*.\n.....\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::SKIP_REPEATS, classic::MARK_WHEN_QUEUED];
    const METHODS: &'static [Method] = &[classic::BFS];
    const LESSON_BUDGET: u64 = 2_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 10_000_000;
    const MISTAKES: &'static [Mistake<Puzzle>] = mistakes::MISTAKES;
    const STAGE: Option<Stage<Puzzle, Answer>> = Some(scenes::STAGE);
    const PLAIN_READER: Option<fn(&mut Tokens) -> Puzzle> = Some(rules::read);

    fn classic(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
        classic::solve(puzzle, probe)
    }

    fn explain(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
        explain::draw(puzzle, *answer, page)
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
