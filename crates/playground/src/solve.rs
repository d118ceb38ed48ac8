//! The tuned solver's output, and the film of a solution.

use search_core::study::Study;
use search_core::study::inputs::print_all;
use search_core::study::scene::Frame;
use serde_json::{Value, json};

use crate::input::Input;
use crate::request::{Fault, Request};
use crate::scene;

/// A case of more bytes gets no film, which may draw all of it some hundred times.
const MOST_FILMED: usize = 50_000;

pub fn solve<P: Study>(request: &Request) -> Result<Value, Fault> {
    let input = Input::<P>::of(request)?;
    let stage = P::STAGE.filter(|_| input.bytes_of_puzzle() <= MOST_FILMED);
    let mut film = None;
    let mut problem = P::default();
    problem.expect_cases(input.puzzles.len() as u64);
    let output = print_all::<P, _, Fault>(&input.puzzles, |puzzle| {
        let answer = problem.solve(puzzle)?;
        if std::ptr::eq(puzzle, input.puzzle()) {
            film = stage
                .as_ref()
                .map(|stage| moments(&(stage.film)(puzzle, &answer)));
        }
        Ok(answer)
    })?;
    Ok(json!({ "output": output, "film": film }))
}

fn moments(film: &[Frame]) -> Value {
    let moment =
        |frame: &Frame| json!({ "scene": scene::to_json(&frame.scene), "move": frame.step });
    film.iter().map(moment).collect()
}
