//! The grid as the playground draws, plays and edits it, tinted ring by ring.

use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid as Tiles, Look, Scene, Stage, Tile};

use super::rules::{clash, fitting, ring_weight, BLANK};
use crate::grid::{score, Grid, CELLS};
use crate::{Answer, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| frame(&puzzle.givens, &[]).scene,
    film,
    &[
        Brush::new("1", |puzzle, square| Some(write(puzzle, square, 1))),
        Brush::new("2", |puzzle, square| Some(write(puzzle, square, 2))),
        Brush::new("3", |puzzle, square| Some(write(puzzle, square, 3))),
        Brush::new("4", |puzzle, square| Some(write(puzzle, square, 4))),
        Brush::new("5", |puzzle, square| Some(write(puzzle, square, 5))),
        Brush::new("6", |puzzle, square| Some(write(puzzle, square, 6))),
        Brush::new("7", |puzzle, square| Some(write(puzzle, square, 7))),
        Brush::new("8", |puzzle, square| Some(write(puzzle, square, 8))),
        Brush::new("9", |puzzle, square| Some(write(puzzle, square, 9))),
        Brush::new("blank", |puzzle, square| Some(write(puzzle, square, BLANK))),
    ],
);

/// `filled` are the blanks that have been filled so far, in order.
pub fn frame(grid: &Grid, filled: &[usize]) -> Frame {
    let pair = filled.is_empty().then(|| clash(grid)).flatten();
    let tile = |Square { row, column }| {
        let cell = 9 * row + column;
        // Teal at the edge, then lime, yellow, orange and red.
        let hue = [10, 9, 0, 5, 2][ring_weight(cell) as usize - 6];
        let floor = Tile::new(Look::Floor).hue(hue);
        if grid[cell] == BLANK {
            return floor.accent(Accent::Wrong, fitting(grid, cell).is_empty());
        }
        floor
            .number(grid[cell])
            .accent(Accent::Faint, !filled.is_empty() && !filled.contains(&cell))
            .accent(Accent::Strong, filled.last() == Some(&cell))
            .accent(Accent::Wrong, pair.iter().flatten().any(|&it| it == cell))
    };
    // Rows and columns count from 1. A completion shows its score.
    let step = filled.last().map(|&cell| {
        let step = format!("({}, {}) = {}", cell / 9 + 1, cell % 9 + 1, grid[cell]);
        if grid.contains(&BLANK) {
            step
        } else {
            format!("{step}, Σ = {}", score(grid))
        }
    });
    Frame::new(Scene::Grid(Tiles::new(9, 9, tile).boxes(3))).after(step)
}

/// Fills the blanks from the centre outwards.
fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let Some(best) = answer.best else {
        return Vec::new();
    };
    let mut grid = puzzle.givens;
    let mut blanks: Vec<usize> = (0..CELLS).filter(|&cell| grid[cell] == BLANK).collect();
    blanks.sort_by_key(|&cell| std::cmp::Reverse(ring_weight(cell)));
    let mut frames = vec![frame(&grid, &[])];
    for (done, &cell) in blanks.iter().enumerate() {
        grid[cell] = best[cell];
        frames.push(frame(&grid, &blanks[..=done]));
    }
    frames
}

fn write(puzzle: &Puzzle, Square { row, column }: Square, digit: u8) -> Puzzle {
    let mut givens = puzzle.givens;
    givens[9 * row + column] = digit;
    Puzzle { givens }
}
