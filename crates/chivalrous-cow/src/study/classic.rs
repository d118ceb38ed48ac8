//! The textbook solution: a queue of squares, which come out in the order of their distances.

use std::collections::VecDeque;

use search_core::grid::Square;
use search_core::study::maps::Chart;
use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::landings;
use crate::{Answer, Puzzle};

pub const BFS: Method = Method {
    name: "bfs",
    about: "Breadth-first search, which never queues a square that has already left the queue",
};

pub const SKIP_REPEATS: Pruning = Pruning {
    index: 0,
    name: "skip-repeats",
    why: "Drop a square that leaves the queue again: its first copy has jumped on, and no later",
};
pub const MARK_WHEN_QUEUED: Pruning = Pruning {
    index: 1,
    name: "mark-when-queued",
    why: "Mark a square as it joins the queue, not as it leaves: a second copy could be no nearer",
};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    Queued,
    Taken,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let mut marks = Chart::new(&puzzle.free, Mark::Unseen);
    let mut queue = VecDeque::from([(puzzle.cow, 0)]);
    while let Some((square, jumps)) = queue.pop_front() {
        probe.visit(jumps as usize)?;
        probe.stores(queue.len() + 1, std::mem::size_of::<(Square, u32)>())?;
        if square == puzzle.hay {
            return Ok(Answer { jumps: Some(jumps) });
        }
        if probe.fires(SKIP_REPEATS, || marks[square] == Mark::Taken) {
            continue;
        }
        marks[square] = Mark::Taken;
        for next in landings(&puzzle.free, square) {
            let mark = marks[next];
            if mark == Mark::Taken || probe.fires(MARK_WHEN_QUEUED, || mark == Mark::Queued) {
                continue;
            }
            marks[next] = Mark::Queued;
            queue.push_back((next, jumps + 1));
        }
    }
    Ok(Answer { jumps: None })
}
