//! Replays the moves, drawing the board after each.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{Cell, Game};
use crate::{Answer, Puzzle};

/// Boards go side by side up to this many characters.
const STRIP_WIDTH: usize = 100;
const GAP: &str = "   ";

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let mut game = Game::new(puzzle);
    let mut frames = vec![frame(puzzle, "Start", &game, &game, puzzle.cells[0], page)];
    for (number, &colour) in (1..).zip(answer.moves()) {
        let next = game.after(colour);
        Flaw::unless(next.dry_cells() < game.dry_cells(), "a move floods nothing")?;
        let title = format!("{number}: play {colour}");
        frames.push(frame(puzzle, &title, &game, &next, colour, page));
        game = next;
    }
    Flaw::unless(game.dry_cells() == 0, "some cells are left dry")?;

    page.line("The flood is drawn as #, and what a move adds to it as +.");
    let mut lines = Vec::new();
    for strip in frames.chunks(STRIP_WIDTH / (frame_width(puzzle) + GAP.len())) {
        lines.push(String::new());
        lines.extend((0..=puzzle.size).map(|row| strip.iter().map(|frame| &frame[row]).join(GAP)));
    }
    page.list(lines.len(), |_, line| lines[line].clone());
    Ok(())
}

fn frame_width(puzzle: &Puzzle) -> usize {
    (2 * puzzle.size - 1).max("10: play 5".len())
}

/// A title and the rows of `after`, whose flood has the colour `played`, all equally wide.
fn frame(
    puzzle: &Puzzle,
    title: &str,
    before: &Game,
    after: &Game,
    played: u8,
    page: &Page,
) -> Vec<String> {
    let width = frame_width(puzzle);
    let padding = " ".repeat(width - (2 * puzzle.size - 1));
    let paint = |((old, _), (new, colour)): (_, (_, u8))| match (old, new) {
        (Cell::Flooded, _) => page.paint(Ink::Hue(played.into()), '#'),
        (_, Cell::Flooded) => page.paint(Ink::Hue(played.into()), '+'),
        _ => page.paint(Ink::Hue(colour.into()), colour),
    };
    let cells = before.cells().zip(after.cells()).map(paint).collect_vec();
    let rows = cells
        .chunks(puzzle.size)
        .map(|row| row.join(" ") + &padding);
    [format!("{title:width$}")]
        .into_iter()
        .chain(rows)
        .collect()
}
