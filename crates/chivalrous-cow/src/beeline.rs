//! A dash for the hay that wastes no jump, and so needs no proof beyond its arrival. It is the
//! first round of IDA*, with a budget of nodes.
//!
//! A jump covers at most 2 rows, at most 2 columns and at most 3 of both, and it changes the colour
//! of the square. For hay 9 rows and 5 columns away, that means 9 ÷ 2 and 14 ÷ 3, so 5 jumps; and
//! as 14 is even, 6. A route on which every jump lowers this bound by one is a shortest route.
//!
//! Open country has a great many such routes, and a depth-first search finds one after little more
//! than its length. If it does not, it soon gives up, and proves nothing.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::{Puzzle, Square};

/// How many squares the dash may try for each jump of the route.
const TRIES_PER_JUMP: usize = 4;

/// The fewest jumps, if the dash arrives.
pub fn attempt(puzzle: &Puzzle) -> Option<u32> {
    let to_go = |square| at_least(square, puzzle.hay);
    let jumps = to_go(puzzle.cow);
    let (mut stack, mut tried) = (vec![puzzle.cow], BTreeSet::new());
    while tried.len() <= TRIES_PER_JUMP * jumps {
        let square = stack.pop()?;
        if square == puzzle.hay {
            return Some(jumps as u32);
        }
        if tried.insert(square) {
            let (first, left) = (stack.len(), to_go(square) - 1);
            // Any other landing wastes a jump. Routes through it are left to the full search.
            let landings = square.knight_jumps();
            stack.extend(landings.filter(|&at| puzzle.free.is_open(at) && to_go(at) == left));
            // The nearest as the crow flies goes on top.
            stack[first..].sort_by_key(|&at| {
                let [rows, columns] = gaps(at, puzzle.hay);
                Reverse(rows * rows + columns * columns)
            });
        }
    }
    None
}

/// A lower bound on the jumps between two squares.
pub fn at_least(from: Square, to: Square) -> usize {
    let [rows, columns] = gaps(from, to);
    let jumps = ((rows.max(columns) + 1) / 2).max((rows + columns + 2) / 3);
    // Each jump changes the colour, so their number has the parity of rows + columns.
    jumps + (jumps + rows + columns) % 2
}

/// The rows and the columns between two squares.
fn gaps(from: Square, to: Square) -> [usize; 2] {
    [from.row.abs_diff(to.row), from.column.abs_diff(to.column)]
}
