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
    Dialect, Flaw, Group, Guide, Method, Mistake, Page, Probe, Pruning, Setting, Shape, Stop,
    Study, Tokens,
};

use crate::{Answer, Puzzle, Sticks};

impl Study for Sticks {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary:
            "Sticks (CERC 1995): join the pieces into equal sticks that are as short as can be.",
        input: "Cases, each n and then n lengths. A 0 ends the input.",
        output: "For each case, the least length of a stick.",
        limits: "The contest has up to 65 pieces of 1 to 50; we take 128 pieces of 1 to 1000.",
        example: "6\n4 3 5 2 3 4\n3\n2 3 4\n0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[
        classic::IN_ORDER,
        classic::LONGEST_FIRST,
        classic::EQUAL_PIECES,
        classic::FIRST_PIECE,
        classic::EXACT_FIT,
    ];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 10_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = 20;
    const DIALECTS: &'static [Dialect] = &[Dialect::Original, Dialect::Luogu];
    const SETTINGS: &'static [Setting<Self>] = &[Setting {
        name: "ignore-over",
        about: "Drop the pieces longer than N, as some judges expect with N = 50",
        apply: Self::ignore_over,
    }];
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
        inputs::in_contest(puzzle)
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
