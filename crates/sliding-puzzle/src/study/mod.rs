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

use std::cell::RefCell;

use search_core::study::scene::Stage;
use search_core::study::{
    Dialect, Flaw, Group, Guide, Method, Mistake, Page, Probe, Pruning, Shape, Stop, Study, Tokens,
};

use crate::{Answer, Puzzle, SlidingPuzzle};

impl Study for SlidingPuzzle {
    const HAS_CHECKER: bool = true;
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Eight (South Central USA 1998), and the 15-puzzle: slide the tiles into order.",
        input: "Boards until the input ends, each 9 or 16 tiles row by row, with x or 0 for the blank.\n\
                All have one size: 4 x 4 if one of the first ten tiles is over 8.",
        output: "For each board, the shortest and then alphabetically first moves of the blank (d, l, r, u)\n\
                 that put the tiles in order with the blank last; or `unsolvable`.",
        limits: "The contest has one board of 3 x 3; we take any number, and 4 x 4 too.",
        example: "1 5 2 4 x 3 7 8 6\n",
    };
    const PRUNINGS: &'static [Pruning] = &[
        classic::ESTIMATE,
        classic::NO_UNDO,
        classic::PARITY,
        classic::INVERSIONS,
    ];
    const METHODS: &'static [Method] = &[
        classic::IDA_STAR,
        classic::BFS,
        classic::TWO_ENDED,
        classic::A_STAR,
    ];
    const LESSON_BUDGET: u64 = 1_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 60_000_000;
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
        puzzle.width == 3
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }

    fn go_together(first: &Puzzle, second: &Puzzle) -> bool {
        first.width == second.width
    }

    /// Any shortest solution is right.
    fn accepts_other(puzzle: &Puzzle, output: &str) -> bool {
        // One solver for all the boards that are judged, so that its tables are built once.
        thread_local!(static SOLVER: RefCell<SlidingPuzzle> = RefCell::default());
        let start = rules::Position::new(puzzle);
        let moves = explain::spelled(output).filter(|it| explain::replay(start, it).is_some());
        moves.map_or(false, |moves| {
            let ours = SOLVER.with(|solver| solver.borrow_mut().answer(puzzle));
            ours.moves().map(<[_]>::len) == Some(moves.len())
        })
    }
}
