//! The limit on memory holds for the whole process, so this test has one to itself.

use missile_defence::{solve, Puzzle};
use search_core::study::Rng;
use search_core::OutOfMemory;

#[test]
fn a_front_that_outgrows_the_limit_stops_the_search() {
    let mut rng = Rng::with_seed(1);
    let heights: Vec<i64> = (0..64).map(|_| rng.i64(1..=8)).collect();
    let puzzle = Puzzle::new(&heights).unwrap();
    let answer = solve(&puzzle).unwrap();
    OutOfMemory::set_limit(8 << 20);
    assert_eq!(solve(&puzzle), Ok(answer));
    // Room for the states of a beam search, but not for a whole front.
    OutOfMemory::set_limit(8 << 10);
    assert_eq!(solve(&puzzle), Err(OutOfMemory));
}
