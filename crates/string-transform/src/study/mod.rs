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

use crate::{Answer, Puzzle, StringTransform};

impl Study for StringTransform {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary:
            "String Transform (NOIP 2002): turn one word into another in at most ten rewrites.",
        input: "The start and the target, then rules `from to` until the input ends.\n\
                A step replaces one occurrence of a `from`. Letter case matters.",
        output: "The fewest steps if ten are enough, or NO ANSWER!",
        limits:
            "The contest has up to 6 rules and words of up to 20 characters; we take 20 and 64.\n\
                 Words on the way may be of any length.",
        example: "cold warm\nld rd\nco wo\nord arm\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::SEEN, classic::TWO_ENDS];
    const METHODS: &'static [Method] = &[classic::BFS];
    const LESSON_BUDGET: u64 = 40_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 60_000;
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
