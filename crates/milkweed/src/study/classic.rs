//! The textbook solution: a queue of squares, which come out in the order of their weeks.

use std::collections::VecDeque;

use search_core::study::maps::{bytes_each, Chart};
use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::neighbours;
use super::scenes;
use crate::{Answer, Puzzle};

pub const BFS: Method = Method {
    name: "bfs",
    about: "Breadth-first search, which never queues a square that has already left the queue",
};

pub const SKIP_REPEATS: Pruning = Pruning {
    index: 0,
    name: "skip-repeats",
    why: "Drop a square that leaves the queue again: its first copy has spread, and no later",
};
pub const MARK_WHEN_QUEUED: Pruning = Pruning {
    index: 1,
    name: "mark-when-queued",
    why: "Mark a square as it joins the queue, not as it leaves: a second copy could be no earlier",
};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    Queued,
    Taken,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    probe.stores(1, puzzle.grass.rows() * puzzle.grass.columns())?;
    let mut marks = Chart::new(&puzzle.grass, Mark::Unseen);
    let mut queue = VecDeque::from([(puzzle.start, 0)]);
    let mut weeks = 0;
    while let Some((square, week)) = queue.pop_front() {
        let node = probe.enter(week as usize, || scenes::node(None, square))?;
        probe.stores(queue.len() + 1, bytes_each(&queue, &marks))?;
        if marks[square] != Mark::Taken {
            weeks = week;
        }
        if probe.cuts(node, SKIP_REPEATS, || marks[square] == Mark::Taken) {
            continue;
        }
        marks[square] = Mark::Taken;
        for next in neighbours(&puzzle.grass, square) {
            let mark = marks[next];
            if mark == Mark::Taken || probe.skips(node, MARK_WHEN_QUEUED, || mark == Mark::Queued) {
                continue;
            }
            marks[next] = Mark::Queued;
            probe.queues(node, || scenes::node(Some(square), next));
            queue.push_back((next, week + 1));
        }
    }
    Ok(Answer { weeks })
}
