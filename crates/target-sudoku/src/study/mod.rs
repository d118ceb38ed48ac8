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

use crate::{Answer, Puzzle, TargetSudoku};

impl Study for TargetSudoku {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Target Sudoku (NOIP 2009): the highest score of any completion of a sudoku.",
        input: "81 digits, row by row, with or without spaces; 0 or . is a blank.",
        output: "The highest sum of weight × digit, or -1 if there is no completion.\n\
                 A cell weighs 10 at the centre, then 9, 8, 7 and 6 ring by ring.",
        limits: "The contest has at least 24 givens, which do not clash; we take any grid.",
        example: ".6......8\n...8..975\n97...246.\n..6985327\n.934..5..\n\
                  ......19.\n65...3..9\n.1.2.....\n..7....12\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::FEWEST_FIRST];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 10_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 25_000_000;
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
