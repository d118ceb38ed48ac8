//! The two exponents as the playground draws them: bars that grow towards P.

use search_core::study::scene::{Bar, Bars, Frame, Look, Scene, Stage, Tile};

use super::explain::{made, program, sum};
use super::rules::Exponents;
use crate::{Answer, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| frame(puzzle.power.into(), None, Exponents::START).scene,
    |&puzzle, &answer| film(puzzle, answer),
    &[],
);

pub fn node(power: u64, held: Exponents, depth: usize, limit: usize) -> Frame {
    let least = depth + held.doublings_to(power);
    let step = (depth > 0).then(|| format!("{}, {}", held.a, held.b));
    frame(power, None, held)
        .after(step)
        .bound(least as u64, Some(limit as u64))
}

pub fn frame(power: u64, before: Option<&Exponents>, held: Exponents) -> Frame {
    let row = |exponent, hue| {
        vec![Bar::new(
            exponent,
            Tile::new(Look::Block).hue(hue).number(exponent),
        )]
    };
    let bars = Bars::in_rows(
        vec![row(held.a, 0), row(held.b, 1)],
        Some(power),
        Vec::new(),
    );
    Frame::new(Scene::Bars(bars)).after(before.map(|&before| sum(before, made(before, held))))
}

fn film(puzzle: Puzzle, answer: Answer) -> Vec<Frame> {
    let program = program(puzzle, answer).unwrap_or_default();
    let befores = [None].into_iter().chain(program.iter().map(Some));
    let steps = befores.zip(&program);
    steps
        .map(|(before, &held)| frame(puzzle.power.into(), before, held))
        .collect()
}
