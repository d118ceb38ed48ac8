//! The shared property tests, and those of this solver alone.

use std::collections::HashSet;

use search_core::study::{Rng, Study};
use search_core::Problem;

use super::rules::GOAL;
use crate::ball::Ball;
use crate::position::{jumps, Position};
use crate::KnightSpirit;

search_core::course_tests!(KnightSpirit);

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
