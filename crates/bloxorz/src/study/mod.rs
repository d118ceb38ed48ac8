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

use crate::{Answer, Bloxorz, Puzzle};

impl Study for Bloxorz {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Bloxorz II (POJ Monthly, August 2007): roll a 1 x 1 x 2 box home across an endless plane.",
        input: "Cases until the input ends, each a letter, x and y. U stands on (x, y), H lies on it and\n\
                (x, y + 1), and V lies on it and (x + 1, y).",
        output: "For each case, the fewest rolls after which the box stands on (0, 0).",
        limits: "The contest has x and y from 0 to 10^9; we take -10^18 to 10^18.",
        example: "H 2 1\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::SHORTCUT, classic::NEARBY];
    const METHODS: &'static [Method] = &[classic::BFS];
    const LESSON_BUDGET: u64 = 1_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 2_000_000;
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
        rules::text(*puzzle) + "\n"
    }

    fn in_contest(puzzle: &Puzzle) -> bool {
        [puzzle.x, puzzle.y]
            .iter()
            .all(|it| inputs::CONTEST_PLANE.contains(it))
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
