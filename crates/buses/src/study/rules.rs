//! The rules as the statement gives them. Those of a route are in [`Route::all`](crate::Route).

use search_core::study::Tokens;

use crate::{Arrivals, Puzzle, MINUTES};

pub fn read(input: &mut Tokens) -> Puzzle {
    let mut arrivals = [0; MINUTES];
    for _ in 0..input.number::<usize>() {
        arrivals[input.number::<usize>()] += 1;
    }
    Puzzle { arrivals }
}

/// Whether a bus is left to explain in each of these minutes.
pub fn fits(stops: &[usize], arrivals: &Arrivals) -> bool {
    stops.iter().all(|&minute| arrivals[minute] > 0)
}
