//! The board as the playground draws, plays and edits it.

use itertools::Itertools;
use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid, Look, Scene, Stage, Tile};

use super::rules::{Cell, Game};
use crate::{Answer, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| frame(&Game::new(puzzle), None).scene,
    film,
    &[
        Brush::new("0", |puzzle, square| Some(painted(puzzle, square, 0))),
        Brush::new("1", |puzzle, square| Some(painted(puzzle, square, 1))),
        Brush::new("2", |puzzle, square| Some(painted(puzzle, square, 2))),
        Brush::new("3", |puzzle, square| Some(painted(puzzle, square, 3))),
        Brush::new("4", |puzzle, square| Some(painted(puzzle, square, 4))),
        Brush::new("5", |puzzle, square| Some(painted(puzzle, square, 5))),
    ],
);

pub fn node(game: &Game, moves: &[u8], limit: usize) -> Frame {
    let least = moves.len() + game.dry_colours();
    frame(game, moves.last().copied()).bound(least as u64, Some(limit as u64))
}

fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let mut game = Game::new(puzzle);
    let mut frames = vec![frame(&game, None)];
    for &colour in answer.moves() {
        game = game.after(colour);
        frames.push(frame(&game, Some(colour)));
    }
    frames
}

/// The flood has the colour that was `played` last, and stands out.
fn frame(game: &Game, played: Option<u8>) -> Frame {
    let (size, cells) = (game.puzzle.size, game.cells().collect_vec());
    let grid = Grid::new(size, size, |Square { row, column }| {
        let (cell, own) = cells[row * size + column];
        let is_flooded = cell == Cell::Flooded;
        let colour = played.filter(|_| is_flooded).unwrap_or(own);
        let tile = Tile::new(Look::Block).hue(colour.into()).number(colour);
        tile.accent(Accent::Strong, is_flooded)
    });
    Frame::new(Scene::Grid(grid)).after(played)
}

fn painted(puzzle: &Puzzle, Square { row, column }: Square, colour: u8) -> Puzzle {
    let mut puzzle = puzzle.clone();
    puzzle.cells[row * puzzle.size + column] = colour;
    puzzle
}
