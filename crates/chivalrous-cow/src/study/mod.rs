//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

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
    const METHODS: &'static [Method] = &[classic::BFS];
    const LESSON_BUDGET: u64 = 2_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;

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

#[cfg(test)]
mod tests {
    use search_core::study::check::output;
    use search_core::study::{Rng, Study};

    use crate::{beeline, jumps, ChivalrousCow, Puzzle, Square};

    search_core::study_tests!(ChivalrousCow);
    search_core::study_tests!(ChivalrousCow: every_size_agrees);

    /// The dash answers most open fields, which would leave the search behind it untested there.
    #[test]
    fn the_dash_and_the_search_agree() {
        let (mut rng, mut dashed) = (Rng::with_seed(1), 0);
        for side in 3..=150 {
            let puzzle = (ChivalrousCow::SHAPES[0].make)(&mut rng, side);
            if let Some(count) = beeline::attempt(&puzzle) {
                assert_eq!(jumps::fewest(&puzzle), Some(count), "side {side}");
                dashed += 1;
            }
        }
        assert!(dashed > 40, "only {dashed} dashes arrived");
    }

    #[test]
    fn cells_may_be_spaced_and_in_lower_case() {
        for text in ["3 2\nk..\n.*h\n", "3 2\nK . .\n. * h\n"] {
            assert_eq!(output::<ChivalrousCow>(text), "1\n");
        }
    }

    #[test]
    fn a_puzzle_is_checked_when_built() {
        let built = |side, row| {
            let (cow, hay) = (Square::new(1, 0), Square::new(row, 0));
            Puzzle::new(side, side, |at| at.row > 0, cow, hay)
        };
        assert!(built(3, 2).is_ok());
        for (side, row) in [(0, 2), (5001, 2), (3, 0), (3, 1), (3, 3)] {
            assert!(built(side, row).is_err(), "side {side}, row {row}");
        }
    }
}
