//! The textbook solution: iterative deepening over the pair of exponents.

use search_core::study::{General, Method, Probe, Pruning, Stop};

use super::rules::{Exponents, Step};
use super::scenes;
use crate::{Answer, Puzzle};

pub const DEEPENING: Method = Method {
    name: "deepening",
    about: "Depth-first search to a limit that rises by one; it stores only the current path",
};
pub const BFS: Method = Method {
    name: "bfs",
    about: "Breadth-first search, which stores every pair that it meets",
};
pub const A_STAR: Method = Method {
    name: "a-star",
    about: "Best-first search by the doublings that are still needed: no pair is searched twice, but all are stored",
};

pub const DOUBLING: Pruning = Pruning {
    index: 0,
    name: "doubling",
    why: "Give up when doubling the larger exponent at every step left falls short of P: no step does more",
};
pub const NO_IDLE_STEP: Pruning = Pruning {
    index: 1,
    name: "no-idle-step",
    why: "Never make 0, or an exponent that a variable holds: the next step could do as much without it",
};
pub const GCD: Pruning = Pruning {
    index: 2,
    name: "gcd",
    why: "Give up when the exponents' gcd does not divide P: it divides all their sums and differences",
};

#[allow(clippy::trivially_copy_pass_by_ref)] // As in every crate, for the classic bundle.
pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let power = u64::from(puzzle.power);
    if probe.method() != DEEPENING {
        return by_another_method(power, probe);
    }
    // The limits start at 0, as the first variable holds P = 1 already.
    let mut limit = 0;
    loop {
        probe.round(limit);
        if reaches(power, Exponents::START, 0, limit, probe)? {
            let steps = limit as u32;
            return Ok(Answer { steps });
        }
        limit += 1;
    }
}

/// Whether the steps from `depth` to `limit` can make `power`.
fn reaches(
    power: u64,
    held: Exponents,
    depth: usize,
    limit: usize,
    probe: &mut Probe,
) -> Result<bool, Stop> {
    let node = probe.enter(depth, || scenes::node(power, held, depth, limit))?;
    probe.stores(depth + 1, std::mem::size_of::<Exponents>())?;
    if held.holds(power) {
        probe.found(node);
        return Ok(true);
    }
    if probe.cuts(node, DOUBLING, || held.a << (limit - depth) < power) || depth == limit {
        return Ok(false);
    }
    if probe.cuts(node, GCD, || power % held.gcd() != 0) {
        return Ok(false);
    }
    for step in held.steps() {
        if probe.skips(node, NO_IDLE_STEP, || step.is_idle(held)) {
            continue;
        }
        if reaches(power, step.result(), depth + 1, limit, probe)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn by_another_method(power: u64, probe: &mut Probe) -> Result<Answer, Stop> {
    let (method, by_gcd, no_idle) = (probe.method(), probe.uses(GCD), probe.uses(NO_IDLE_STEP));
    let moves = move |&held: &Exponents| {
        let steps = held
            .steps()
            .filter(move |step| !(no_idle && step.is_idle(held)));
        steps
            .map(Step::result)
            .filter(move |next| !by_gcd || power % next.gcd() == 0)
    };
    let search = General::new(probe, moves, |before, &held| {
        scenes::frame(power, before, held)
    });
    let is_goal = |held: &Exponents| held.holds(power);
    let path = if method == BFS {
        search.breadth_first(Exponents::START, is_goal)?
    } else {
        search.a_star(Exponents::START, |held| held.doublings_to(power), is_goal)?
    };
    let steps = path
        .expect("adding 1 again and again makes any power")
        .len() as u32
        - 1;
    Ok(Answer { steps })
}
