//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

use crate::{Answer, FloodIt, Puzzle};

impl Study for FloodIt {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Flood-it (ICPC Fuzhou 2011): make a board one colour by recolouring its top left region.",
        input: "Cases, each N and then N rows of N colours. A 0 ends the input.",
        output: "For each case, the fewest moves.",
        limits: "Colours 0 to 5. The contest has N from 2 to 8; we take 1 to 14.",
        example: "3\n0 1 2\n1 1 2\n2 2 1\n0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::USEFUL_MOVES, classic::ESTIMATE];
    const METHODS: &'static [Method] = &[classic::IDA_STAR];
    const LESSON_BUDGET: u64 = 3_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = 20;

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
    use std::collections::HashSet;

    use itertools::Itertools;
    use search_core::study::check::output;

    use search_core::study::{Page, Rng};

    use super::rules::Game;
    use super::{explain, inputs};
    use crate::{search, solve, Answer, FloodIt, Puzzle, COLOURS};

    search_core::study_tests!(crate::FloodIt);

    /// Breadth-first search over whole boards. Unlike the classic solver, it is quick on large
    /// boards of few colours.
    fn fewest_by_bfs(puzzle: &Puzzle) -> usize {
        let (mut layer, mut seen, mut moves) = (vec![Game::new(puzzle)], HashSet::new(), 0);
        while layer.iter().all(|game| game.dry_cells() > 0) {
            let plays = layer.iter().cartesian_product(0..COLOURS as u8);
            let next = plays.map(|(game, colour)| game.after(colour));
            layer = next
                .filter(|game| seen.insert(game.cells().collect_vec()))
                .collect();
            moves += 1;
        }
        moves
    }

    #[test]
    fn larger_boards_agree_with_plain_bfs() {
        let mut rng = Rng::with_seed(1);
        for (size, colours) in [(14, 2), (14, 3), (13, 3), (11, 3), (8, 4), (6, 5), (5, 6)] {
            let puzzle = inputs::random(&mut rng, size, colours);
            assert_eq!(
                solve(&puzzle).unwrap().moves().len(),
                fewest_by_bfs(&puzzle)
            );
        }
    }

    /// A beam of one mostly misses the optimum, so the wider ones have to find it.
    #[test]
    fn the_first_width_changes_no_answer() {
        let mut rng = Rng::with_seed(2);
        for size in 7..=14 {
            let puzzle = inputs::no_patches(&mut rng, size);
            let answers = [1, 5, 300].map(|width| Answer {
                moves: search::widen_from(width, &puzzle).unwrap(),
            });
            assert!(answers.iter().map(Answer::to_string).all_equal());
            for answer in &answers {
                explain::draw(&puzzle, answer, &mut Page::new(false)).unwrap();
            }
        }
    }

    #[test]
    fn colours_need_no_spaces() {
        assert_eq!(output::<FloodIt>("3\n012\n112\n221\n1\n0\n0\n"), "3\n0\n");
    }

    #[test]
    fn a_board_built_without_text_is_checked() {
        let fault = |rows: &[&[u8]]| Puzzle::new(rows).unwrap_err().to_string();
        assert_eq!(
            fault(&[]),
            "expected the size of a board (1 to 14), found 0"
        );
        assert_eq!(
            fault(&[&[0, 1], &[2]]),
            "expected a row of 2 cells, found 1"
        );
        assert_eq!(fault(&[&[6]]), "expected a colour (0 to 5), found 6");
    }
}
