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

use crate::{Alphametic, Answer, Puzzle};

impl Study for Alphametic {
    const HAS_CHECKER: bool = true;
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Alphametic (NOIP 2004): find the digits of an addition in base N.",
        input: "N, then two addends and their sum: three words of N letters out of the first N.",
        output:
            "The digits of A, B, C and so on, all different, or -1. Of several solutions, any one.",
        limits: "N from 1 to 26. A word may start with 0, and no carry leaves the top column.\n\
                 In the contest every letter occurs and there is one solution; we need neither.",
        example: "3\nCAB\nCAB\nACA\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::COLUMN_CHECK, classic::RIGHT_TO_LEFT];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 20_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 20_000_000;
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

    fn accepts_other(puzzle: &Puzzle, output: &str) -> bool {
        // Only the digits may differ from ours, not the way that they are written.
        let line = output.trim_end();
        let digits: Vec<u8> = line
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect();
        rules::carries(puzzle, &digits).is_some()
            && Answer {
                digits: Some(digits),
            }
            .to_string()
                == line
    }

    fn has_one_answer(puzzle: &Puzzle) -> bool {
        inputs::solutions_up_to_two(puzzle) < 2
    }
}
