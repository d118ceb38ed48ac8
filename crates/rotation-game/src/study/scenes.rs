//! The `#` as the playground draws, plays and edits it.

use std::array;

use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid, Look, Scene, Stage, Tile};

use super::explain::LAYOUT;
use super::rules::{Board, CENTRE};
use crate::geometry::{CELLS, MOVES};
use crate::{Answer, Move, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| plain(Board::new(puzzle), None).scene,
    film,
    &[
        Brush::new("pull", |puzzle, square| {
            let step = MOVES
                .into_iter()
                .find(|&step| letter(step) == mark(square))?;
            Some(Board::new(puzzle).after(step).puzzle())
        }),
        Brush::new("1", |puzzle, square| fetch(puzzle, square, 1)),
        Brush::new("2", |puzzle, square| fetch(puzzle, square, 2)),
        Brush::new("3", |puzzle, square| fetch(puzzle, square, 3)),
    ],
);

const SIDE: usize = LAYOUT.len();

pub fn node(board: Board, path: &[Move], limit: usize) -> Frame {
    let least = path.len() + board.lacking();
    plain(board, path.last().copied()).bound(least as u64, Some(limit as u64))
}

/// The scene shows the board alone, as a breadth-first search knows a board by its scene.
pub fn plain(board: Board, step: Option<Move>) -> Frame {
    frame(board, numbered(), None).after(step.map(letter))
}

fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let (mut board, mut pieces) = (Board::new(puzzle), numbered());
    let mut frames = vec![frame(board, pieces, None)];
    for step in answer.moves() {
        (board, pieces) = (board.after(step), pieces.after(step));
        frames.push(frame(board, pieces, Some(step)).after(Some(letter(step))));
    }
    frames
}

/// `pieces` says which block is on each cell, so that a film can follow it.
fn frame(board: Board, pieces: Board, pulled: Option<Move>) -> Frame {
    let grid = Grid::new(SIDE, SIDE, |square| match (cell(square), mark(square)) {
        (Some(cell), _) => Tile::new(Look::Block)
            .number(board.0[cell])
            .hue(usize::from(board.0[cell]) - 1)
            .piece(pieces.0[cell].into())
            .accent(Accent::Strong, CENTRE.contains(&cell)),
        (None, ' ') => Tile::new(Look::Void),
        (None, end) => Tile::new(Look::Floor)
            .symbol(end)
            .accent(Accent::Faint, pulled.map(letter) != Some(end)),
    });
    Frame::new(Scene::Grid(grid))
}

/// There must be eight of each, so the symbol changes places with the one that is clicked. It comes
/// from outside the centre if it can.
fn fetch(puzzle: &Puzzle, square: Square, symbol: u8) -> Option<Puzzle> {
    let (mut board, to) = (Board::new(puzzle), cell(square)?);
    let holders = (0..CELLS).filter(|&cell| board.0[cell] == symbol);
    let from = holders.min_by_key(|cell| CENTRE.contains(cell))?;
    board.0.swap(from, to);
    Some(board.puzzle())
}

fn numbered() -> Board {
    Board(array::from_fn(|cell| cell as u8))
}

fn letter(step: Move) -> char {
    char::from(b'A' + step as u8)
}

fn mark(Square { row, column }: Square) -> char {
    char::from(LAYOUT[row].as_bytes()[2 * column])
}

fn cell(square: Square) -> Option<usize> {
    let dots = |text: &str| text.matches('.').count();
    let above: usize = LAYOUT[..square.row].iter().copied().map(dots).sum();
    (mark(square) == '.').then(|| above + dots(&LAYOUT[square.row][..2 * square.column]))
}
