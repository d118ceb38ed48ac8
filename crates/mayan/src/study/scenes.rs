//! The board as the playground draws, plays and edits it.

use std::array;

use search_core::grid::Square;
use search_core::study::scene::{self, Accent, Brush, Frame, Look, Scene, Stage, Tile};

use super::inputs::puzzle_of;
use super::rules::{Grid, Runs, EMPTY};
use crate::{Answer, Direction, Move, Puzzle, HEIGHT, WIDTH};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| node(&Grid::new(puzzle), None).scene,
    film,
    &[
        Brush::new("1", paint::<1>),
        Brush::new("2", paint::<2>),
        Brush::new("3", paint::<3>),
        Brush::new("4", paint::<4>),
        Brush::new("5", paint::<5>),
        Brush::new("remove", paint::<EMPTY>),
    ],
);

pub fn node(grid: &Grid, step: Option<&Move>) -> Frame {
    frame(grid, &numbered(grid), &Runs::default(), step)
}

/// A second grid holds a number for each block, and is dragged, dropped and erased with the first.
fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let Some(moves) = answer.moves() else {
        return Vec::new();
    };
    let (mut grid, none) = (Grid::new(puzzle), Runs::default());
    let mut blocks = numbered(&grid);
    let mut frames = vec![node(&grid, None)];
    for step in moves {
        grid.drag(*step);
        blocks.drag(*step);
        frames.push(frame(&grid, &blocks, &none, Some(step)));
        loop {
            grid.fall();
            blocks.fall();
            let runs = grid.runs();
            frames.push(frame(&grid, &blocks, &runs, None));
            if runs == none {
                break;
            }
            grid.erase(&runs);
            blocks.erase(&runs);
            frames.push(frame(&grid, &blocks, &none, None));
        }
    }
    frames.dedup_by(|next, last| next.step.is_empty() && next.scene == last.scene);
    frames
}

fn frame(grid: &Grid, blocks: &Grid, vanishing: &Runs, step: Option<&Move>) -> Frame {
    let tiles = scene::Grid::new(HEIGHT, WIDTH, |square| {
        let (x, y) = (square.column, HEIGHT - 1 - square.row);
        match grid.0[x][y] {
            EMPTY => Tile::new(Look::Floor),
            colour => Tile::new(Look::Block)
                .hue(colour.into())
                .number(colour)
                .piece(blocks.0[x][y].into())
                .accent(Accent::Wrong, vanishing[x][y] > 0),
        }
    });
    Frame::new(Scene::Grid(tiles)).after(step.map(|step| match step.direction {
        Direction::Right => format!("({}, {}) →", step.x, step.y),
        Direction::Left => format!("← ({}, {})", step.x, step.y),
    }))
}

fn numbered(grid: &Grid) -> Grid {
    let number = |x: usize, y: usize| match grid.0[x][y] {
        EMPTY => EMPTY,
        _ => (1 + HEIGHT * x + y) as u8,
    };
    Grid(array::from_fn(|x| array::from_fn(|y| number(x, y))))
}

fn paint<const COLOUR: u8>(puzzle: &Puzzle, square: Square) -> Option<Puzzle> {
    let mut grid = Grid::new(puzzle);
    grid.0[square.column][HEIGHT - 1 - square.row] = COLOUR;
    puzzle_of(grid, puzzle.moves)
}
