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

use crate::{Answer, KnightSpirit, Puzzle};

impl Study for KnightSpirit {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Knight Spirit (SCOI 2005): bring 24 knights home on a 5 x 5 board in at most 15 jumps.",
        input: "T, then T boards of 5 rows of 5 cells: 0 for a white knight, 1 for a black one, * for the gap.",
        output: "For each board, the fewest jumps to the rows 11111, 01111, 00*11, 00001, 00000;\n\
                 or -1 if that is more than 15.",
        limits: "Twelve knights of each colour.\n\
                 The contest has T up to 10; we take any.",
        example: "1\n11111\n01110\n00111\n00001\n00*00\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::ESTIMATE, classic::NO_UNDO, classic::PARITY];
    const METHODS: &'static [Method] = &[classic::IDA_STAR, classic::A_STAR, classic::TWO_ENDED];
    const LESSON_BUDGET: u64 = 20_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 40_000_000;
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

    fn in_contest(_: &Puzzle) -> bool {
        true
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
