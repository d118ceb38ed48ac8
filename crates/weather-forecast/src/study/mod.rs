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

use crate::{Answer, Puzzle, WeatherForecast};

impl Study for WeatherForecast {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Weather Forecast (ICPC Aizu 2003): steer a cloud round the festivals, with no dry week anywhere.",
        input: "Cases, each N and then N days of 16 flags: the 4 x 4 country row by row, 1 for a festival; then 0.",
        output: "For each case, 1 if the 2 x 2 cloud has a plan, else 0.",
        limits: "The contest has N from 1 to 365; we take up to 100,000.",
        example: "2\n1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1\n0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0\n0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::VISITED, classic::FOUR_CORNERS];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 4_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;
    const GROUPS: &'static [Group] = groups::GROUPS;
    const NODE_LIMIT: u64 = 15_000_000;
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
