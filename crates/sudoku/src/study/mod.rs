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
use search_core::Problem;

use crate::{solve, text, Answer, Puzzle, Sudoku, SMALL};

impl Study for Sudoku {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Sudoku (POJ 3074, POJ 3076): complete grids of 9 x 9 or of 16 x 16.",
        input: "Grids, each a word of 81 cells, 1 to 9 or . for a blank (0 too). The word end closes them.\n\
                Or grids of 16 rows of 16 cells, A to P or - for a blank, until the input ends.",
        output: "For each grid, the completion that is smallest in reading order, or -1 if there is none.\n\
                 An empty line separates the answers at 16 x 16.",
        limits: "The contest's grids have exactly one completion; we take any grid, and any number.",
        example: ".7....526...3.241818...437.8.4951763.516..9.....2..14591...5..773.1.6.94.467...51\nend\n",
    };
    const PRUNINGS: &'static [Pruning] = &[
        classic::FORWARD_CHECK,
        classic::FEWEST_FIRST,
        classic::HIDDEN_SINGLES,
    ];
    const METHODS: &'static [Method] = &[classic::DANCING_LINKS];
    const LESSON_BUDGET: u64 = 1_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 1_100_000;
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
        text(&puzzle.givens) + "\n" + Self::gap(puzzle)
    }

    fn closing(last: &Puzzle) -> &'static str {
        match last.givens.len() {
            SMALL => "end\n",
            _ => "",
        }
    }

    fn go_together(first: &Puzzle, second: &Puzzle) -> bool {
        first.givens.len() == second.givens.len()
    }

    fn in_contest(puzzle: &Puzzle) -> bool {
        solve(puzzle).is_unique()
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}
