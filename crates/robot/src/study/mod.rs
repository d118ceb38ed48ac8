//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

use crate::{Answer, Puzzle, Robot};

impl Study for Robot {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Robot (CERC 1996): the quickest way across a floor for a robot that must stop to turn.",
        input: "Cases, then `0 0`. A case is the rows and the columns, a flag for each square (1 is an obstacle),\n\
                the start's row and column, the goal's, and north, east, south or west (or N, E, S, W).\n\
                The robot stands on grid points: (r, c) is the top left corner of square (r, c), from 0.",
        output: "For each case the fewest seconds, or -1. A second is a quarter turn, or 1 to 3 points ahead.",
        limits: "The contest has up to 50 x 50 squares and a free start; we take up to 2000 x 2000.",
        example: "4 6\n0 0 1 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 5 north\n0 0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::SKIP_REPEATS, classic::MARK_WHEN_QUEUED];
    const METHODS: &'static [Method] = &[classic::BFS, classic::A_STAR];
    const LESSON_BUDGET: u64 = 2_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = 20;
    const DIALECTS: &'static [Dialect] = &[Dialect::Original, Dialect::Luogu];

    fn classic(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
        classic::solve(puzzle, probe)
    }

    fn explain(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
        explain::draw(puzzle, *answer, page)
    }

    fn write(puzzle: &Puzzle, dialect: Dialect) -> String {
        inputs::write(puzzle, dialect)
    }

    fn in_contest(puzzle: &Puzzle) -> bool {
        inputs::in_contest(puzzle)
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}

#[cfg(test)]
mod tests {
    use search_core::study::check::output;

    use crate::{Heading, Puzzle, Robot, Square};

    search_core::study_tests!(Robot);
    search_core::study_tests!(Robot: every_size_agrees);

    #[test]
    fn flags_may_be_joined_and_headings_short_and_in_any_case() {
        for (heading, seconds) in [
            ("EAST", "1\n"),
            ("n", "2\n"),
            ("South", "2\n"),
            ("W", "3\n"),
        ] {
            let text = format!("2 3\n000\n0 0 0\n1 1 1 2 {heading}");
            assert_eq!(output::<Robot>(&text), seconds);
        }
    }

    #[test]
    fn a_puzzle_is_checked_when_built() {
        let built = |side, row| {
            let (start, goal) = (Square::new(0, 0), Square::new(row, 0));
            Puzzle::new(side, side, |_| false, start, Heading::North, goal)
        };
        assert!(built(3, 3).is_ok());
        for (side, row) in [(0, 0), (2001, 1), (3, 4)] {
            assert!(built(side, row).is_err(), "side {side}, row {row}");
        }
    }
}
