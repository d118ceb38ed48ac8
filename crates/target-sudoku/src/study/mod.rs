//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

use crate::{Answer, Puzzle, TargetSudoku};

impl Study for TargetSudoku {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Target Sudoku (NOIP 2009): the highest score of any completion of a sudoku.",
        input: "81 digits, row by row, with or without spaces; 0 or . is a blank.",
        output: "The highest sum of weight × digit, or -1 if there is no completion.\n\
                 A cell weighs 10 at the centre, then 9, 8, 7 and 6 ring by ring.",
        limits: "The contest has at least 24 givens, which do not clash; we take any grid.",
        example: ".6......8\n...8..975\n97...246.\n..6985327\n.934..5..\n\
                  ......19.\n65...3..9\n.1.2.....\n..7....12\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::FEWEST_FIRST];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 10_000_000;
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
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use search_core::study::check::output;
    use search_core::study::{Probe, Rng, Study};

    use super::inputs::few_givens;
    use crate::{solve, Puzzle, TargetSudoku};

    search_core::study_tests!(TargetSudoku);

    #[test]
    fn dots_zeros_and_spaces_read_alike() {
        let dots = TargetSudoku::GUIDE.example;
        let one_word = dots.replace('.', "0").replace('\n', "");
        let expected = output::<TargetSudoku>(dots);
        assert!(expected.starts_with("28"), "{expected}");
        assert_eq!(output::<TargetSudoku>(&one_word), expected);
        assert_eq!(output::<TargetSudoku>(&dots.chars().join(" ")), expected);
    }

    #[test]
    fn a_number_over_nine_is_refused() {
        assert!(Puzzle::new([[10; 9]; 9]).is_err());
    }

    /// Grids with thousands of completions, so that it is the bound that does the work.
    #[test]
    fn the_bound_keeps_the_best_of_many_completions() {
        let (mut rng, mut compared) = (Rng::with_seed(1), 0);
        for _ in 0..20 {
            let puzzle = few_givens(&mut rng, 25);
            let probe = &mut Probe::new::<TargetSudoku>(200_000);
            if let Ok(classic) = TargetSudoku::classic(&puzzle, probe) {
                assert_eq!(solve(&puzzle).score(), classic.score(), "{puzzle:?}");
                compared += 1;
            }
        }
        assert!(compared >= 10);
    }

    /// Too many completions to list, but a turn of the grid changes the search and no weight.
    #[test]
    fn a_turned_grid_scores_the_same() {
        let mut rng = Rng::with_seed(2);
        for count in 1..16 {
            let puzzle = few_givens(&mut rng, count);
            let givens = std::array::from_fn(|cell| puzzle.givens[cell % 9 * 9 + 8 - cell / 9]);
            assert_eq!(solve(&Puzzle { givens }).score(), solve(&puzzle).score());
        }
    }
}
