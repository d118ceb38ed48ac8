//! The textbook solution: try every move of the cloud, day by day, and remember what was tried.

use std::mem::size_of;

use rustc_hash::FxHashSet;
use search_core::study::{Method, Probe, Pruning, Stop};

use super::rules::{places_after, rain, Country, CORNERS, SQUARES};
use crate::{Answer, Cloud, Puzzle};

pub const DFS: Method = Method {
    name: "dfs",
    about: "Depth-first search through the days, on a stack of its own since they are many",
};

pub const VISITED: Pruning = Pruning {
    index: 0,
    name: "visited",
    why: "Search from a day, place and set of dry spells only once: how it came about does not matter",
};
pub const FOUR_CORNERS: Pruning = Pruning {
    index: 1,
    name: "four-corners",
    why:
        "Keep the dry spells of the corners alone: the cloud on a corner waters that whole quarter",
};

/// How things stand after some days.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    days: usize,
    cloud: Option<Cloud>,
    country: Country,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let (mut stack, mut plan) = (vec![State::default()], Vec::new());
    let mut visited = FxHashSet::default();
    while let Some(state) = stack.pop() {
        if probe.fires(VISITED, || !visited.insert(state)) {
            continue;
        }
        probe.visit(state.days)?;
        // A hash table that is growing holds up to three and a half times its entries.
        probe.stores(visited.len() + stack.len(), 4 * size_of::<State>())?;
        plan.truncate(state.days.saturating_sub(1));
        plan.extend(state.cloud);
        let Some(&festivals) = puzzle.days.get(state.days) else {
            return Ok(Answer { plan: Some(plan) });
        };
        for cloud in places_after(state.cloud).filter(|&cloud| rain(cloud) & festivals == 0) {
            let mut country = state.country.after(cloud);
            if probe.fires(FOUR_CORNERS, || true) {
                country = corners_of(country);
            }
            if !country.has_drought() {
                stack.push(State {
                    days: state.days + 1,
                    cloud: Some(cloud),
                    country,
                });
            }
        }
    }
    Ok(Answer { plan: None })
}

fn corners_of(country: Country) -> Country {
    let mut spells = [0; SQUARES];
    for corner in CORNERS {
        spells[corner] = country.0[corner];
    }
    Country(spells)
}
