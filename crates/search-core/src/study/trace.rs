//! What a probe records of a search, for the playground to play back.

use std::collections::{HashMap, VecDeque};

use super::scene::{Frame, Scene};
use super::Pruning;

/// A state of a search, as the probe knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(u32);

impl Node {
    pub(crate) const UNRECORDED: Self = Self(u32::MAX);

    /// Its place in [`Trace::states`].
    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a pruning drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    /// All below this node.
    Node(Node),
    /// A move from this node.
    Move(Node),
    /// Something that is no node, such as a round.
    Other,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event {
    Round { limit: usize },
    Queued(Node),
    Visited(Node),
    Cut(Dropped, Pruning),
    Found(Node),
}

/// A state that was queued, visited, or both.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct State {
    pub parent: Option<Node>,
    pub depth: usize,
    pub frame: Frame,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub states: Vec<State>,
    pub events: Vec<Event>,
    /// Whether the search went on past what is recorded.
    pub is_cut_short: bool,
    most_states: usize,
    /// The last node visited at each depth.
    path: Vec<Node>,
    /// The states in the queue, by depth and scene. Copies leave in the order that they came.
    waiting: HashMap<(usize, Scene), VecDeque<Node>>,
}

impl Trace {
    /// Records until the search comes to a state more than these.
    pub fn new(most_states: usize) -> Self {
        Self {
            most_states,
            ..Self::default()
        }
    }

    #[cold]
    pub(crate) fn enter(&mut self, depth: usize, frame: impl FnOnce() -> Frame) -> Node {
        if self.is_cut_short {
            return Node::UNRECORDED;
        }
        let frame = frame();
        let copies = self.waiting.get_mut(&(depth, frame.scene.clone()));
        let node = copies.and_then(VecDeque::pop_front).unwrap_or_else(|| {
            let parent = depth.checked_sub(1).and_then(|up| self.path.get(up));
            self.add(parent.copied(), depth, frame)
        });
        self.path.resize(depth + 1, node);
        self.path[depth] = node;
        self.note(Event::Visited(node));
        node
    }

    #[cold]
    pub(crate) fn queue(&mut self, parent: Node, frame: impl FnOnce() -> Frame) {
        if !self.is_cut_short {
            let (depth, frame) = (self.states[parent.index()].depth + 1, frame());
            let key = (depth, frame.scene.clone());
            let node = self.add(Some(parent), depth, frame);
            self.waiting.entry(key).or_default().push_back(node);
            self.note(Event::Queued(node));
        }
    }

    #[cold]
    pub(crate) fn round(&mut self, limit: usize) {
        self.note(Event::Round { limit });
    }

    #[cold]
    pub(crate) fn cut(&mut self, what: Dropped, pruning: Pruning) {
        self.note(Event::Cut(what, pruning));
    }

    #[cold]
    pub(crate) fn found(&mut self, node: Node) {
        self.note(Event::Found(node));
    }

    fn add(&mut self, parent: Option<Node>, depth: usize, frame: Frame) -> Node {
        if self.states.len() == self.most_states {
            self.is_cut_short = true;
            return Node::UNRECORDED;
        }
        self.states.push(State {
            parent,
            depth,
            frame,
        });
        Node(self.states.len() as u32 - 1)
    }

    fn note(&mut self, event: Event) {
        if !self.is_cut_short {
            self.events.push(event);
        }
    }
}
