//! Breadth-first search over what the flood touches, in beams that widen until one is exact.
//!
//! A region is *touched* if it is flooded or next to the flood. Playing a colour floods its
//! touched regions and so touches their neighbours. A move that floods the last of a colour
//! *finishes* it, and any other move is an *advance*.
//!
//! - **Finishing is free.** Each colour is finished exactly once, and once all of it is touched,
//!   waiting gains nothing. So it is finished at once, and only advances are counted: 21 moves
//!   on six colours are 15 advances.
//! - **A state is only its touched regions.** Which of them are flooded does not matter, as an
//!   unfinished colour will be played again anyway. Many different floods become one state.
//! - **Dominance.** Whatever wins from one state wins from a state that touches more, so a layer
//!   keeps no subset of another of its states.
//! - **The bound** of `batch` drops a state that cannot beat the best solution so far.
//! - **Order.** If playing 4 touched nothing new of colour 2, then "4, 2" touches no more than
//!   "2, 4" and is skipped. Only a lower colour is skipped in favour of a higher one, so these
//!   excuses cannot go round in a circle.
//!
//! A narrow beam, which keeps the states with the lowest bound, mostly finds the optimum. With
//! that to beat, the bound cuts so much that a wider beam never fills up, which is the proof.

use std::mem::{size_of, size_of_val};

use search_core::front::{self, Lanes};
use search_core::OutOfMemory;

use crate::batch::Batch;
use crate::matrix::Matrix;
use crate::regions::{Graph, Regions};
use crate::state::State;
use crate::supersets::Supersets;
#[cfg(target_arch = "x86_64")]
use crate::vector::Avx2;
use crate::vector::Vector;
use crate::{Puzzle, COLOURS};

/// The children of this many states fit in one batch.
const FIRST_WIDTH: usize = 32;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 32;

/// An advance from a state of the layer before.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    colour: u8,
}

struct Search<'a, V> {
    graph: &'a Graph,
    batch: Batch,
    /// What each game of the batch touches after its real advance.
    outcomes: Matrix,
    supersets: Supersets<V>,
    /// The fewest advances that are known to win.
    best: Option<Vec<u8>>,
}

/// A shortest list of colours that floods the board.
pub fn fewest_moves(puzzle: &Puzzle) -> Result<Vec<u8>, OutOfMemory> {
    widen_from(FIRST_WIDTH, puzzle)
}

/// The first `width` changes the time taken, and never the number of moves.
pub fn widen_from(width: usize, puzzle: &Puzzle) -> Result<Vec<u8>, OutOfMemory> {
    #[cfg(target_arch = "x86_64")]
    if search_core::cpu::has_avx2() {
        return search_core::cpu::fastest(
            #[inline(always)]
            || widen::<Avx2>(width, puzzle),
        );
    }
    widen::<Lanes>(width, puzzle)
}

#[inline(always)]
fn widen<V: Vector>(mut width: usize, puzzle: &Puzzle) -> Result<Vec<u8>, OutOfMemory> {
    let graph = Graph::new(puzzle);
    let (start, moves) = graph.replay(&[]);
    if start.len() == graph.colour.len() {
        return Ok(moves);
    }
    let mut search = Search::<V> {
        graph: &graph,
        batch: Batch::new(&graph),
        outcomes: Matrix::EMPTY,
        supersets: Supersets::new(),
        best: None,
    };
    while !search.beam(start, width)? {
        width *= WIDENING;
    }
    Ok(graph.replay(&search.best.unwrap_or_default()).1)
}

impl<V: Vector> Search<'_, V> {
    /// Looks for fewer advances than the best so far, keeping `width` states a layer. True if no
    /// layer had more, so that the best is now the optimum.
    #[inline(always)]
    fn beam(&mut self, start: Regions, width: usize) -> Result<bool, OutOfMemory> {
        let to_beat = self.best.as_ref().map_or(Regions::CAPACITY, Vec::len);
        let mut layer = vec![State {
            touched: start,
            step: 0,
            rank: 0,
        }];
        let (mut children, mut history) = (Vec::new(), Vec::new());
        let mut steps: Vec<Step> = (0..COLOURS as u8)
            .map(|colour| Step { parent: 0, colour })
            .collect();
        let (mut exact, mut stored) = (true, 0);
        // `spare` is how many more advances may follow this one, if the best is to be beaten.
        for spare in (0..to_beat - 1).rev() {
            let parents = layer.clone();
            let held =
                stored * size_of::<Step>() + size_of_val(&steps[..]) + size_of_val(&parents[..]);
            self.play(&parents, &steps, spare, held, &mut children)?;
            // Best first, so that a state comes before those that it dominates.
            front::sort(&children, &mut layer, |state| state.rank as usize);
            front::sift(&mut layer, width, &mut self.supersets);
            exact &= layer.len() <= width;
            layer.truncate(width);

            let next = self.steps_from(&layer, &steps, &parents);
            // Of past layers only the steps are kept, to trace a win back.
            let taken = layer.iter().map(|state| steps[state.step as usize]);
            stored += layer.len();
            history.push(taken.collect());
            steps = next;
            match layer.first() {
                None => break,
                Some(state) if state.rank == 0 => {
                    self.best = Some(trace_back(&history));
                    break;
                }
                Some(_) => {}
            }
        }
        Ok(exact)
    }

    /// Makes `children` the outcomes of `steps` whose bound is at most `spare`. The rest of the
    /// search has `held` so many bytes.
    #[inline(always)]
    fn play(
        &mut self,
        parents: &[State],
        steps: &[Step],
        spare: usize,
        held: usize,
        children: &mut Vec<State>,
    ) -> Result<(), OutOfMemory> {
        children.clear();
        for (block, steps) in steps.chunks(Lanes::CAPACITY).enumerate() {
            let before = |step: &Step| parents[step.parent as usize].touched;
            let games = steps.iter().map(|step| (before(step), step.colour));
            let mut playing = self.batch.start(self.graph, games);
            // A game that is over after the real advance and `bound` colour-blind ones has that
            // bound. One that is still playing when the loop ends cannot beat the best.
            for bound in 0..=spare {
                let over = playing & self.batch.advance::<V>();
                if bound == 0 {
                    self.outcomes
                        .turn_from_regions(self.batch.touched(self.graph));
                }
                for lane in over.iter() {
                    let touched = self.outcomes.0[lane];
                    // An advance that touches nothing new leaves the same state, a move later.
                    if touched != before(&steps[lane]) {
                        let untouched = self.graph.colour.len() - touched.len();
                        children.push(State {
                            touched,
                            step: (block * Lanes::CAPACITY + lane) as u32,
                            rank: (bound * Regions::CAPACITY + untouched) as u32,
                        });
                    }
                }
                playing = playing - over;
                if playing.is_empty() {
                    break;
                }
            }
            // Sorting will make a copy of the children.
            OutOfMemory::check(held + 2 * size_of_val(&children[..]))?;
        }
        Ok(())
    }

    /// The advances worth trying from `layer`, which came from `parents` by some of `steps`.
    #[inline(always)]
    fn steps_from(&self, layer: &[State], steps: &[Step], parents: &[State]) -> Vec<Step> {
        let mut next = Vec::with_capacity(COLOURS * layer.len());
        for (parent, state) in (0..).zip(layer) {
            let last = steps[state.step as usize];
            let gained = state.touched - parents[last.parent as usize].touched;
            for (colour, &regions) in (0..).zip(&self.graph.of_colour) {
                let finished = (regions - state.touched).is_empty();
                // The last advance opened nothing for this colour, so the other order is no worse.
                let out_of_order = colour <= last.colour && (regions & gained).is_empty();
                if !finished && !out_of_order {
                    next.push(Step { parent, colour });
                }
            }
        }
        next
    }
}

/// The colours that lead to the first state of the last layer.
fn trace_back(history: &[Vec<Step>]) -> Vec<u8> {
    let mut colours = vec![0; history.len()];
    let mut at = 0;
    for (colour, layer) in colours.iter_mut().zip(history).rev() {
        *colour = layer[at].colour;
        at = layer[at].parent as usize;
    }
    colours
}
