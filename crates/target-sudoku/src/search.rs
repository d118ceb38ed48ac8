//! Branch and bound for the best completion.
//!
//! Prices on the digits bound the score (`prices`), nearly always to within a point of the truth.
//! The *gap* is how far the bound lies above the next score worth having. Three cuts:
//!
//! - **No gap.** With a best of 2878 and a bound of 2878.6, nothing here reaches 2879.
//! - **Reduced-cost fixing.** With a bound of 2879.5, a digit that earns 0.7 less than its cell's
//!   best would bring it to 2878.8, so it is no longer a candidate.
//! - **The rules** (`candidates`) remove only digits that no completion has there.
//!
//! Each cut feeds the others. When they stall, the search asks where a digit lies (`questions`).
//! A poor first question can be costly, so it restarts now and then, keeping the best grid
//! and what it has learnt about the questions. The budget grows until one run searches everything.

use search_core::cpu;

use crate::candidates::Candidates;
use crate::grid::{score, Grid, BASE_SCORE};
use crate::prices::{Prices, Relaxation, POINT, SHARP};
use crate::questions::{Guess, Questions};

/// Nodes in the first run.
const FIRST_BUDGET: u64 = 120;

/// The most looks at the bound that one node gets.
const ROUNDS: usize = 100;

#[derive(Clone, Copy)]
struct Node {
    candidates: Candidates,
    prices: Prices,
}

/// A guess waiting to be tried on a node that had this much gap.
struct Branch {
    node: Node,
    gap: i32,
    guess: Guess,
}

struct Search {
    relaxation: Relaxation,
    questions: Questions,
    pending: Vec<Branch>,
    best: Option<Grid>,
    /// The next score worth having, in `POINT`s.
    wanted: i32,
}

/// A completion with the highest score, if there is any. One may be `known` already.
pub fn best_completion(givens: &Grid, known: Option<Grid>) -> Option<Grid> {
    let mut candidates = Candidates::new(givens);
    candidates.narrow()?;
    let mut search = Search {
        relaxation: Relaxation::new(),
        questions: Questions::new(),
        pending: Vec::with_capacity(32),
        best: None,
        wanted: BASE_SCORE * POINT,
    };
    if let Some(grid) = known {
        search.keep_if_better(grid);
    }
    let mut budget = FIRST_BUDGET;
    while !cpu::fastest(
        #[inline(always)]
        || search.finishes(&candidates, budget),
    ) {
        budget += budget / 4;
    }
    search.best
}

impl Search {
    /// Searches depth first, and tells whether `budget` nodes were enough.
    #[inline(always)]
    fn finishes(&mut self, candidates: &Candidates, budget: u64) -> bool {
        self.pending.clear();
        // A longer run is worth better prices to start from.
        let prices = self.relaxation.opening_prices(candidates, budget / 64);
        let mut root = Node {
            candidates: *candidates,
            prices,
        };
        if let Some(gap) = self.tighten(&mut root) {
            self.expand(&root, gap);
        }
        for _ in 0..budget {
            let (mut node, before, guess) = match self.pending.pop() {
                Some(branch) => (branch.node, branch.gap, branch.guess),
                None => return true,
            };
            self.questions.assume(guess, &mut node.candidates);
            if let Some(gap) = self.tighten(&mut node) {
                self.questions
                    .record(guess, (before - gap) as f32 / (before + 1) as f32);
                self.expand(&node, gap);
            } else {
                self.questions.record(guess, 1.0);
            }
        }
        false
    }

    /// Applies the cuts while they pay. Gives the gap, or `None` if the node is hopeless.
    #[inline(always)]
    fn tighten(&mut self, node: &mut Node) -> Option<i32> {
        node.candidates.narrow()?;
        let mut gap = i32::MAX;
        for _ in 0..ROUNDS {
            let before = gap;
            gap = self.relaxation.bound(&node.candidates, &node.prices) - self.wanted;
            if gap < 0 {
                return None;
            }
            let unpruned = node.candidates;
            self.relaxation.drop_costly(&mut node.candidates, gap);
            if node.candidates.0 != unpruned.0 {
                node.candidates.narrow()?;
            } else if before - gap <= gap / 8 + POINT / 20 {
                // Nothing was dropped and the bound has stalled, so it is time to branch.
                break;
            }
            self.relaxation.adjust(&mut node.prices, SHARP);
        }
        Some(gap)
    }

    /// Queues both answers to a question, or keeps the grid if none is left to ask.
    #[inline(always)]
    fn expand(&mut self, node: &Node, gap: i32) {
        if let Some(guess) = self.questions.choose(&node.candidates, &self.relaxation) {
            // The likelier answer goes on top.
            self.pending.push(Branch {
                node: *node,
                gap,
                guess: guess.opposite(),
            });
            self.pending.push(Branch {
                node: *node,
                gap,
                guess,
            });
            return;
        }
        self.keep_if_better(node.candidates.completion());
    }

    #[inline(always)]
    fn keep_if_better(&mut self, grid: Grid) {
        let reached = score(&grid) as i32 * POINT;
        if reached >= self.wanted {
            self.best = Some(grid);
            // Scores are whole, so only a full point more would be better.
            self.wanted = reached + POINT;
        }
    }
}
