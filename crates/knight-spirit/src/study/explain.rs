//! Replays a shortest route, drawing the board after each jump.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{symbol, Board, GOAL};
use crate::{route, Answer, Cell, Puzzle, MOST_MOVES, SIDE};

/// Boards side by side before the strip wraps.
const ABREAST: usize = 4;

/// A board, and the knight that jumps next.
struct Frame {
    board: Board,
    jumper: Option<Cell>,
}

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let (mut board, route) = (Board::new(puzzle), route(puzzle));
    Flaw::unless(
        route.as_ref().map(Vec::len) == answer.moves(),
        "the route has another length",
    )?;
    let Some(route) = route else {
        page.line(format!(
            "This board is more than {MOST_MOVES} jumps from the goal, on its right:"
        ));
        draw_strip(
            &[board, GOAL].map(|board| Frame {
                board,
                jumper: None,
            }),
            page,
        );
        return Ok(());
    };
    let mut frames = Vec::new();
    for from in route {
        Flaw::unless(
            board.jumpers().contains(&from),
            "a move is no knight's jump",
        )?;
        frames.push(Frame {
            board,
            jumper: Some(from),
        });
        board = board.after(from);
    }
    frames.push(Frame {
        board,
        jumper: None,
    });
    page.line("Brackets mark the knight that jumps into the gap next.");
    frames
        .chunks(ABREAST)
        .for_each(|strip| draw_strip(strip, page));
    Flaw::unless(board == GOAL, "the route does not end at the goal")
}

fn draw_strip(frames: &[Frame], page: &mut Page) {
    page.line("");
    for row in 0..SIDE {
        let text = |frame| {
            (0..SIDE)
                .map(|column| cell(frame, Cell { row, column }, page))
                .join("")
        };
        page.line(
            frames
                .iter()
                .map(text)
                .join(if row == SIDE / 2 { " => " } else { "    " }),
        );
    }
}

fn cell(frame: &Frame, cell: Cell, page: &Page) -> String {
    let symbol = symbol(frame.board.at(cell));
    if frame.jumper == Some(cell) {
        page.paint(Ink::Strong, format!("[{symbol}]"))
    } else if frame.board.is_misplaced(cell) {
        page.paint(Ink::Hue(0), format!(" {symbol} "))
    } else {
        format!(" {symbol} ")
    }
}
