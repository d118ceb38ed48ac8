//! The textbook solution: a queue of poses, taken in the order of their times or their estimates.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use search_core::study::maps::Chart;
use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::Pose;
use crate::{Answer, Point, Puzzle};

pub const BFS: Method = Method {
    name: "bfs",
    about: "Breadth-first search, which never queues a pose that has already left the queue",
};
pub const A_STAR: Method = Method {
    name: "a-star",
    about: "The same from a heap, by the time so far plus a third of the distance to the goal",
};

pub const SKIP_REPEATS: Pruning = Pruning {
    index: 0,
    name: "skip-repeats",
    why: "Drop a pose that leaves the queue again: its first copy has moved on, and no later",
};
pub const MARK_WHEN_QUEUED: Pruning = Pruning {
    index: 1,
    name: "mark-when-queued",
    why: "Note a pose's time as it joins the queue: a copy that is no sooner can do no better",
};

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    QueuedFor(u32),
    Taken,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let mut marks = Chart::new(&puzzle.clear, [Mark::Unseen; 4]);
    let mut queue = if probe.method() == A_STAR {
        Queue::ByEstimate(BinaryHeap::new())
    } else {
        Queue::InTurn(VecDeque::new())
    };
    if let Some(pose) = Pose::first(puzzle) {
        queue.push(pose, 0, puzzle.goal);
    }
    while let Some((pose, seconds)) = queue.pop() {
        probe.visit(seconds as usize)?;
        probe.stores(queue.len() + 1, std::mem::size_of::<Ranked>())?;
        if pose.point == puzzle.goal {
            return Ok(Answer {
                seconds: Some(seconds),
            });
        }
        let mark = &mut marks[pose.point][pose.heading as usize];
        if probe.fires(SKIP_REPEATS, || matches!(mark, Mark::Taken)) {
            continue;
        }
        *mark = Mark::Taken;
        for next in pose.next(puzzle) {
            let mark = &mut marks[next.point][next.heading as usize];
            let is_no_sooner = || matches!(*mark, Mark::QueuedFor(time) if time <= seconds + 1);
            if matches!(mark, Mark::Taken) || probe.fires(MARK_WHEN_QUEUED, is_no_sooner) {
                continue;
            }
            *mark = Mark::QueuedFor(seconds + 1);
            queue.push(next, seconds + 1, puzzle.goal);
        }
    }
    Ok(Answer { seconds: None })
}

/// A pose and its time, ranked by the least estimate and then by the most time already spent.
type Ranked = (Reverse<u32>, u32, Pose);

enum Queue {
    InTurn(VecDeque<(Pose, u32)>),
    ByEstimate(BinaryHeap<Ranked>),
}

impl Queue {
    fn push(&mut self, pose: Pose, seconds: u32, goal: Point) {
        match self {
            Self::InTurn(queue) => queue.push_back((pose, seconds)),
            Self::ByEstimate(heap) => {
                // A second covers at most three points, so the estimate falls by at most one, and
                // a pose still leaves the queue first with its least time.
                let Point { row, column } = pose.point;
                let distance = (row.abs_diff(goal.row) + column.abs_diff(goal.column)) as u32;
                heap.push((Reverse(seconds + (distance + 2) / 3), seconds, pose));
            }
        }
    }

    fn pop(&mut self) -> Option<(Pose, u32)> {
        match self {
            Self::InTurn(queue) => queue.pop_front(),
            Self::ByEstimate(heap) => heap.pop().map(|(_, seconds, pose)| (pose, seconds)),
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::InTurn(queue) => queue.len(),
            Self::ByEstimate(heap) => heap.len(),
        }
    }
}
