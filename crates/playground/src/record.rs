//! A trace in columns of numbers, which reach the page far faster than as many objects.

use indexmap::IndexSet;
use search_core::study::Node;
use search_core::study::scene::Scene;
use search_core::study::trace::{Dropped, Event, State, Trace};
use serde::Serialize;

use crate::scene;

const NONE: i32 = -1;

/// What a step does.
#[derive(Clone, Copy)]
enum Act {
    Round,
    Visit,
    Queue,
    Cut,
    Skip,
    Fire,
    Found,
}

/// The page draws a vertex for each state, and a stub of one where moves were skipped.
#[derive(Default, Serialize)]
pub struct Record {
    // By vertex.
    parent: Vec<i32>,
    depth: Vec<usize>,
    state: Vec<usize>,
    #[serde(rename = "move")]
    last_move: Vec<i32>,
    least: Vec<i64>,
    limit: Vec<i64>,
    x: Vec<f32>,
    y: Vec<f32>,
    // By step.
    act: Vec<u8>,
    subject: Vec<i32>,
    detail: Vec<i64>,
    times: Vec<u32>,

    moves: IndexSet<String>,
    whole: bool,
    /// The vertex of each state that has appeared.
    #[serde(skip)]
    vertices: Vec<i32>,
}

impl Record {
    pub fn of(trace: &Trace) -> Self {
        let mut record = Self {
            whole: !trace.is_cut_short,
            ..Self::default()
        };
        for &event in &trace.events {
            record.note(trace, event);
        }
        record
    }

    fn note(&mut self, trace: &Trace, event: Event) {
        let mut vertex = |node| self.vertex(trace, node);
        let (act, subject) = match event {
            Event::Round { .. } => (Act::Round, NONE),
            Event::Visited(node) => (Act::Visit, vertex(node)),
            Event::Queued(node) => (Act::Queue, vertex(node)),
            Event::Found(node) => (Act::Found, vertex(node)),
            Event::Cut { what, .. } => match what {
                Dropped::Node(node) => (Act::Cut, vertex(node)),
                Dropped::Move(node) => {
                    let parent = vertex(node);
                    (
                        Act::Skip,
                        self.add(parent, node, &trace.states[node.index()]),
                    )
                }
                Dropped::Other => (Act::Fire, NONE),
            },
            _ => return,
        };
        let (detail, times) = match event {
            Event::Round { limit } => (limit as i64, 1),
            Event::Cut { pruning, times, .. } => (pruning.index as i64, times),
            _ => (NONE.into(), 1),
        };
        self.act.push(act as u8);
        self.subject.push(subject);
        self.detail.push(detail);
        self.times.push(times);
    }

    /// States are numbered in the order that they appear, so a new one is always the next.
    fn vertex(&mut self, trace: &Trace, node: Node) -> i32 {
        if node.index() == self.vertices.len() {
            let state = &trace.states[node.index()];
            let parent = state.parent.map_or(NONE, |it| self.vertices[it.index()]);
            let vertex = self.add(parent, node, state);
            self.vertices.push(vertex);
        }
        self.vertices[node.index()]
    }

    /// A stub repeats the state that it hangs from.
    fn add(&mut self, parent: i32, node: Node, State { depth, frame, .. }: &State) -> i32 {
        let number = |value: Option<u64>| value.map_or(NONE.into(), |it| it as i64);
        let [x, y] = match &frame.scene {
            Scene::Spot(spot) => scene::place(spot),
            Scene::Trail(trail) if !trail.is_empty() => [trail[trail.len() - 1].to as f32, 0.0],
            _ => [NONE as f32; 2],
        };
        let known = self.moves.get_index_of(&frame.step);
        let last_move = known.unwrap_or_else(|| self.moves.insert_full(frame.step.clone()).0);
        self.parent.push(parent);
        self.depth.push(*depth);
        self.state.push(node.index());
        self.last_move.push(last_move as i32);
        self.least.push(number(frame.bound.map(|it| it.least)));
        self.limit.push(number(frame.bound.and_then(|it| it.limit)));
        self.x.push(x);
        self.y.push(y);
        self.parent.len() as i32 - 1
    }
}
