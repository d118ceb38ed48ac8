//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

use crate::{Alphametic, Answer, Puzzle};

impl Study for Alphametic {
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
        let digits: Result<Vec<u8>, _> = output.split_whitespace().map(str::parse).collect();
        digits.is_ok_and(|digits| rules::carries(puzzle, &digits).is_some())
    }

    fn has_one_answer(puzzle: &Puzzle) -> bool {
        inputs::solutions_up_to_two(puzzle) < 2
    }
}

#[cfg(test)]
mod tests;
