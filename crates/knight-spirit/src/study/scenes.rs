//! The board as the playground draws, plays and edits it.

use std::array;

use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid, Look, Scene, Stage, Tile};

use super::rules::Board;
use crate::{route, Answer, Cell, Piece, Puzzle, SIDE};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| frame(Board::new(puzzle), None, &numbered()).scene,
    film,
    &[Brush::new(
        "into the gap",
        |puzzle, Square { row, column }| {
            Some(Board::new(puzzle).after(Cell { row, column }).puzzle())
        },
    )],
);

/// Which knight stands on each cell, so that a film can follow it.
type Knights = [[usize; SIDE]; SIDE];

pub fn node(board: Board, landed: Option<Cell>, depth: usize, limit: usize) -> Frame {
    let least = depth + board.misplaced();
    frame(board, landed, &numbered()).bound(least as u64, Some(limit as u64))
}

/// For a search that keeps whole boards. A knight lands where the gap was before.
pub fn step(before: Option<&Board>, board: &Board) -> Frame {
    let frame = frame(*board, None, &numbered());
    frame.after(before.map(|before| jump(board.gap, before.gap)))
}

fn film(puzzle: &Puzzle, _: &Answer) -> Vec<Frame> {
    let Some(route) = route(puzzle) else {
        return Vec::new();
    };
    let (mut board, mut knights) = (Board::new(puzzle), numbered());
    let mut frames = vec![frame(board, None, &knights)];
    for from in route {
        let to = board.gap;
        knights[to.row][to.column] = knights[from.row][from.column];
        board = board.after(from);
        frames.push(frame(board, Some(to), &knights));
    }
    frames
}

fn frame(board: Board, landed: Option<Cell>, knights: &Knights) -> Frame {
    let grid = Grid::new(SIDE, SIDE, |Square { row, column }| {
        let cell = Cell { row, column };
        let knight = match board.at(cell) {
            Piece::Gap => return Tile::new(Look::Floor),
            Piece::White => Tile::new(Look::Disc).hue(0).symbol('♘'),
            Piece::Black => Tile::new(Look::Disc).hue(1).symbol('♞'),
        };
        knight
            .piece(knights[row][column])
            .accent(Accent::Wrong, board.is_misplaced(cell))
            .accent(Accent::Strong, Some(cell) == landed)
    });
    Frame::new(Scene::Grid(grid)).after(landed.map(|to| jump(board.gap, to)))
}

fn numbered() -> Knights {
    array::from_fn(|row| array::from_fn(|column| SIDE * row + column))
}

/// Rows and columns count from 1.
fn jump(from: Cell, to: Cell) -> String {
    let [from, to] = [from, to].map(|cell| format!("({}, {})", cell.row + 1, cell.column + 1));
    format!("{from} → {to}")
}
