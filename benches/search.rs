//! `search_core::search` against the `pathfinding` crate, with the same closures for both.
//!
//! The two take turns, so a ratio is of one run. It fails if we are slower anywhere, or under 1.5
//! times as fast in the geometric mean.

mod puzzles;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use pathfinding::prelude as peer;
use search_core::search::{self, Step};

use self::puzzles::{EightPuzzle, Hanoi, Puzzle, Terrain};

const LEAST_RATIO: f64 = 1.0;
const LEAST_MEAN: f64 = 1.5;

/// A search that gives the cost of its path.
type Search<'a> = &'a dyn Fn() -> Option<u64>;

struct Race {
    rounds: usize,
    ratios: Vec<f64>,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut filters = arguments
        .iter()
        .filter(|word| !word.starts_with('-'))
        .peekable();
    if filters.peek().is_some() && !filters.any(|word| "pathfinding".contains(word.as_str())) {
        return ExitCode::SUCCESS;
    }
    // As with criterion, `--test` only checks that all runs, and here that the costs agree.
    let testing = arguments.iter().any(|word| word == "--test");
    let mut race = Race {
        rounds: if testing { 1 } else { 15 },
        ratios: Vec::new(),
    };
    println!("{:32}{:>12}{:>12}{:>8}", "", "ours", "pathfinding", "ratio");
    race.with_tables("8-puzzle", &EightPuzzle::HARDEST);
    race.by_deepening("8-puzzle", &EightPuzzle::HARDEST);
    race.with_tables("Hanoi", &Hanoi { discs: 9 });
    race.by_deepening("Hanoi", &Hanoi { discs: 4 });
    race.with_tables("terrain", &Terrain::rough(500));
    race.by_deepening("terrain", &Terrain::rough(13));

    let logarithms = race.ratios.iter().map(|ratio| ratio.ln());
    let mean = (logarithms.sum::<f64>() / race.ratios.len() as f64).exp();
    let least = race.ratios.into_iter().fold(f64::MAX, f64::min);
    println!("geometric mean {mean:.2}, least {least:.2}");
    ExitCode::from(u8::from(
        !testing && (mean < LEAST_MEAN || least < LEAST_RATIO),
    ))
}

impl Race {
    fn with_tables<P: Puzzle>(&mut self, name: &str, puzzle: &P) {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let is_goal = |state: &P::State| *state == goal;
        let estimate = |state: &P::State| puzzle.estimate(*state);
        let steps = |state: &P::State| puzzle.moves(*state);
        let pairs = |state: &P::State| steps(state).map(|Step { state, cost, .. }| (state, cost));
        let moves = |state: &P::State| steps(state).map(|step| step.state);
        let length = |states: Vec<P::State>| states.len() as u64 - 1;
        self.run(
            &format!("{name}, breadth-first"),
            &|| Some(search::breadth_first(start, moves, is_goal)?.cost),
            &|| peer::bfs(&start, moves, is_goal).map(length),
        );
        self.run(
            &format!("{name}, two-ended"),
            &|| Some(search::two_ended(start, goal, moves, moves)?.cost),
            &|| peer::bfs_bidirectional(&start, &goal, moves, moves).map(length),
        );
        self.run(
            &format!("{name}, Dijkstra"),
            &|| Some(search::dijkstra(start, steps, is_goal)?.cost),
            &|| Some(peer::dijkstra(&start, pairs, is_goal)?.1),
        );
        self.run(
            &format!("{name}, A*"),
            &|| Some(search::a_star(start, steps, estimate, is_goal)?.cost),
            &|| Some(peer::astar(&start, pairs, estimate, is_goal)?.1),
        );
    }

    fn by_deepening<P: Puzzle>(&mut self, name: &str, puzzle: &P) {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let is_goal = |state: &P::State| *state == goal;
        let estimate = |state: &P::State| puzzle.estimate(*state);
        let steps = |state: &P::State| puzzle.moves(*state);
        let pairs = |state: &P::State| steps(state).map(|Step { state, cost, .. }| (state, cost));
        self.run(
            &format!("{name}, IDA*"),
            &|| Some(search::ida_star(start, steps, estimate, is_goal)?.cost),
            &|| Some(peer::idastar(&start, pairs, estimate, is_goal)?.1),
        );
    }

    fn run(&mut self, name: &str, ours: Search, theirs: Search) {
        let mut least = [Duration::MAX; 2];
        for _ in 0..self.rounds {
            let costs = [(ours, 0), (theirs, 1)].map(|(search, side)| {
                let start = Instant::now();
                let cost = black_box(search());
                least[side] = least[side].min(start.elapsed());
                cost
            });
            assert!(
                costs[0].is_some() && costs[0] == costs[1],
                "{name}: {costs:?}"
            );
        }
        let ratio = least[1].div_duration_f64(least[0]);
        println!(
            "{name:32}{:>12.2?}{:>12.2?}{ratio:>8.2}",
            least[0], least[1]
        );
        self.ratios.push(ratio);
    }
}
