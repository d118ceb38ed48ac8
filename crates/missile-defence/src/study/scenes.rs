//! The missiles as the playground draws and plays them: a bar each, in the colour of its chain.

use search_core::study::scene::{Accent, Bar, Bars, Frame, Look, Scene, Stage, Tile};

use crate::{Answer, Chain, Direction, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> =
    Stage::new(|puzzle| frame(&puzzle.heights, &[], 0).scene, film, &[]);

pub fn node(heights: &[i64], chains: &[Chain], placed: usize, limit: usize) -> Frame {
    frame(heights, chains, placed).bound(chains.len() as u64, Some(limit as u64))
}

fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let frame = |placed| frame(&puzzle.heights, answer.chains(), placed);
    (0..=puzzle.heights.len()).map(frame).collect()
}

/// Shows the chains of the first `placed` missiles.
fn frame(heights: &[i64], chains: &[Chain], placed: usize) -> Frame {
    let chain_of = |missile: usize| {
        let chain = chains.iter().position(|it| it.missiles.contains(&missile));
        chain.filter(|_| missile < placed)
    };
    // Only the order of the heights matters, and they may be negative or far apart.
    let bar = |(missile, &height): (usize, &i64)| {
        let lower = heights.iter().filter(|&&other| other < height).count();
        let tile = Tile::new(Look::Block).number(height);
        let tile = chain_of(missile).map_or(tile, |chain| tile.hue(chain));
        Bar::new(
            lower as u64 + 1,
            tile.accent(Accent::Strong, missile + 1 == placed),
        )
    };
    // The height, and the chain that takes it, counted from 1.
    let step = placed.checked_sub(1).and_then(|last| {
        let chain = chain_of(last)?;
        let arrow = match chains[chain].direction {
            Direction::Rising => '↗',
            Direction::Falling => '↘',
        };
        Some(format!("{} {arrow} #{}", heights[last], chain + 1))
    });
    let bars = Bars::upright(heights.iter().enumerate().map(bar).collect());
    Frame::new(Scene::Bars(bars)).after(step)
}
