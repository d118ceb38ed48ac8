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

use crate::{Answer, PowerCows, Puzzle};

impl Study for PowerCows {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Power Hungry Cows (USACO February 2002): reach a power of x with two variables.",
        input: "Numbers P, until the input ends.",
        output: "For each, the fewest steps from x^1 and x^0 to x^P. A step multiplies or divides two variables,\n\
                 or one by itself, and stores the result in either.",
        limits: "The contest has one P, from 1 to 20,000; we take any number of them, up to 10,000,000.",
        example: "31\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::DOUBLING, classic::NO_IDLE_STEP, classic::GCD];
    const METHODS: &'static [Method] = &[classic::DEEPENING, classic::BFS, classic::A_STAR];
    const LESSON_BUDGET: u64 = 400_000;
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
        explain::draw(*puzzle, *answer, page)
    }

    fn write(puzzle: &Puzzle, _: Dialect) -> String {
        format!("{}\n", puzzle.power)
    }

    fn in_contest(puzzle: &Puzzle) -> bool {
        puzzle.power <= inputs::CONTEST_POWER
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(*puzzle)
    }
}
