//! Replays a shortest route, drawing the board after each jump.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{symbol, Board, GOAL};
use crate::{route, Answer, Cell, Puzzle, MOST_MOVES, SIDE};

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
        page.sequence(&[board, GOAL].map(|board| picture(board, None, page)));
        return Ok(());
    };
    let mut pictures = Vec::new();
    for from in route {
        Flaw::unless(
            board.jumpers().contains(&from),
            "a move is no knight's jump",
        )?;
        pictures.push(picture(board, Some(from), page));
        board = board.after(from);
    }
    pictures.push(picture(board, None, page));
    page.line("Brackets mark the knight that jumps into the gap next.");
    page.sequence(&pictures);
    Flaw::unless(board == GOAL, "the route does not end at the goal")
}

fn picture(board: Board, jumper: Option<Cell>, page: &Page) -> Vec<String> {
    let text = |cell: Cell| {
        let symbol = symbol(board.at(cell));
        if jumper == Some(cell) {
            page.paint(Ink::Strong, format!("[{symbol}]"))
        } else if board.is_misplaced(cell) {
            page.paint(Ink::Hue(0), format!(" {symbol} "))
        } else {
            format!(" {symbol} ")
        }
    };
    let row = |row| (0..SIDE).map(|column| text(Cell { row, column })).join("");
    (0..SIDE).map(row).collect()
}
