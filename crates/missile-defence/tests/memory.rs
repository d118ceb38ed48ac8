//! The limit on memory holds for the whole process, so this test has one to itself. No known input
//! fills a megabyte, which is the least that `--memory-limit` can ask for.

use missile_defence::{solve, Puzzle};
use search_core::OutOfMemory;

#[test]
fn a_front_that_outgrows_the_limit_stops_the_search() {
    let digits = "4441215604202625037565132070010050344136005260121204471442777161";
    let heights: Vec<i64> = digits.bytes().map(i64::from).collect();
    let puzzle = Puzzle::new(&heights).unwrap();
    OutOfMemory::set_limit(1 << 20);
    assert!(solve(&puzzle).is_ok());
    // Room for the states of a beam search, but not for a whole front.
    OutOfMemory::set_limit(16 << 10);
    assert_eq!(solve(&puzzle), Err(OutOfMemory));
}
