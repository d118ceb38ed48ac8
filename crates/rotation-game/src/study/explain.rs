//! Replays the moves, drawing the board after each.

use search_core::study::{Flaw, Ink, Page};

use super::rules::Board;
use crate::geometry::LINES;
use crate::{Answer, Move, Puzzle};

/// A letter is the move that pulls that end, and a dot is the next cell in reading order.
pub const LAYOUT: [&str; 9] = [
    "      A   B      ",
    "      .   .      ",
    "      .   .      ",
    "H . . . . . . . C",
    "      .   .      ",
    "G . . . . . . . D",
    "      .   .      ",
    "      .   .      ",
    "      F   E      ",
];

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let mut board = Board::new(puzzle);
    let mut pictures = Vec::new();
    for step in answer.moves() {
        pictures.push(picture(board, Some(step), answer.symbol(), page));
        board = board.after(step);
    }
    pictures.push(picture(board, None, answer.symbol(), page));
    page.line(format!(
        "A letter marks the end that is pulled next. The {}s gather in the centre.",
        answer.symbol()
    ));
    page.sequence(&pictures);
    Flaw::unless(
        board.gathered() == Some(answer.symbol()),
        "the symbol does not fill the centre",
    )
}

fn picture(board: Board, next: Option<Move>, gathering: u8, page: &Page) -> Vec<String> {
    let letter = next.map(|step| char::from(b'A' + step as u8));
    let moving = |cell| next.map_or(false, |step| LINES[step as usize].contains(&cell));
    let ink = |cell| match board.0[cell] {
        symbol if symbol == gathering => Ink::Strong,
        _ if moving(cell) => Ink::Hue(5),
        _ => Ink::Faint,
    };
    let mut cell = 0;
    let rows = LAYOUT.map(|row| {
        let mut text = String::new();
        for mark in row.chars() {
            if mark == '.' {
                text += &page.paint(ink(cell), board.0[cell]);
                cell += 1;
            } else {
                text.push(if Some(mark) == letter { mark } else { ' ' });
            }
        }
        text
    });
    rows.into()
}
