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

use crate::{Answer, ChivalrousCow, Puzzle};

impl Study for ChivalrousCow {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "The Chivalrous Cow (USACO): the fewest knight's jumps that take a cow to her hay.",
        input: "The columns and then the rows. Then the rows, one a line: `.` is free, `*` is blocked,\n\
                one `K` is the cow and one `H` is the hay.",
        output: "The fewest jumps from K to H that land on no `*`, or -1.",
        limits: "The contest has up to 150 x 150 squares, and always a way; we take up to 5000 x 5000.",
        example: "5 4\nK...*\n..*..\n....H\n.*...\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::SKIP_REPEATS, classic::MARK_WHEN_QUEUED];
    const METHODS: &'static [Method] = &[classic::BFS, classic::TWO_ENDED, classic::A_STAR];
    const LESSON_BUDGET: u64 = 2_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 7_000_000;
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
