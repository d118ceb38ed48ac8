//! The textbook solution: a queue of squares, which come out in the order of their distances.

use std::collections::VecDeque;

use search_core::study::maps::{bytes_each, Chart};
use search_core::study::{General, Method, Probe, Pruning, Stop};

use super::rules::landings;
use super::scenes;
use crate::{beeline, Answer, Puzzle, Square};

pub const BFS: Method = Method {
    name: "bfs",
    about: "Breadth-first search, which never queues a square that has already left the queue",
};
pub const TWO_ENDED: Method = Method {
    name: "two-ended",
    about: "Breadth-first search from the cow and from the hay, until the two meet",
};
pub const A_STAR: Method = Method {
    name: "a-star",
    about:
        "Best-first search by the jumps so far plus a lower bound on those across an empty field",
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
    if probe.method() != BFS {
        return by_another_method(puzzle, probe);
    }
    probe.stores(1, puzzle.free.rows() * puzzle.free.columns())?;
    let mut marks = Chart::new(&puzzle.free, Mark::Unseen);
    let mut queue = VecDeque::from([(puzzle.cow, 0)]);
    while let Some((square, jumps)) = queue.pop_front() {
        let node = probe.enter(jumps as usize, || scenes::node(None, square))?;
        probe.stores(queue.len() + 1, bytes_each(&queue, &marks))?;
        if square == puzzle.hay {
            probe.found(node);
            return Ok(Answer { jumps: Some(jumps) });
        }
        if probe.cuts(node, SKIP_REPEATS, || marks[square] == Mark::Taken) {
            continue;
        }
        marks[square] = Mark::Taken;
        for next in landings(&puzzle.free, square) {
            let mark = marks[next];
            if mark == Mark::Taken || probe.skips(node, MARK_WHEN_QUEUED, || mark == Mark::Queued) {
                continue;
            }
            marks[next] = Mark::Queued;
            probe.queues(node, || scenes::node(Some(square), next));
            queue.push_back((next, jumps + 1));
        }
    }
    Ok(Answer { jumps: None })
}

fn by_another_method(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let method = probe.method();
    let moves = |&square: &Square| landings(&puzzle.free, square);
    let search = General::new(probe, moves, scenes::step);
    let path = if method == A_STAR {
        let estimate = |&square: &Square| beeline::at_least(square, puzzle.hay);
        search.a_star(puzzle.cow, estimate, |&square| square == puzzle.hay)?
    } else {
        search.two_ended(puzzle.cow, puzzle.hay)?
    };
    let jumps = path.map(|squares| squares.len() as u32 - 1);
    Ok(Answer { jumps })
}
