//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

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
    const METHODS: &'static [Method] = &[classic::IDA_STAR];
    const LESSON_BUDGET: u64 = 20_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;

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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use search_core::study::{Rng, Study};
    use search_core::Problem;

    use super::rules::GOAL;
    use crate::ball::Ball;
    use crate::position::{jumps, Position};
    use crate::KnightSpirit;

    search_core::study_tests!(crate::KnightSpirit);

    /// Against a search by the plain rules, which goes one layer further.
    #[test]
    fn the_ball_has_every_distance_right() {
        const RADIUS: usize = 11;
        let (jumps, mut ball) = (jumps(), Ball::new());
        (0..RADIUS).for_each(|_| ball.grow(&jumps));
        let (mut layer, mut seen) = (vec![GOAL], HashSet::new());
        for distance in 0..=RADIUS + 1 {
            layer.retain(|board| seen.insert((board.puzzle().black, board.puzzle().gap)));
            for board in &layer {
                let found = ball.distance(Position::new(&board.puzzle()));
                assert_eq!(found, (distance <= RADIUS).then_some(distance));
            }
            layer = layer
                .into_iter()
                .flat_map(|board| board.jumpers().map(move |from| board.after(from)))
                .collect();
        }
    }

    /// A long input grows the ball to a greater radius, which must change no answer.
    #[test]
    fn the_count_of_boards_changes_no_answer() {
        let (mut rng, mut eager) = (Rng::with_seed(8), KnightSpirit::default());
        eager.expect_cases(u64::MAX);
        let mut plain = KnightSpirit::default();
        for _ in 0..5000 {
            let puzzle = (KnightSpirit::SHAPES[0].make)(&mut rng, 30);
            assert_eq!(eager.solve(&puzzle), plain.solve(&puzzle));
        }
    }
}
