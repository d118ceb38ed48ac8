//! The sum as the playground draws, plays and edits it: three rows of letters that turn into digits.

use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid, Look, Scene, Stage, Tile};

use super::rules::{is_wrong, letters_from_the_right, name, UNSET};
use crate::{Answer, Puzzle};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| node(puzzle, &vec![UNSET; puzzle.columns.len()], &[]).scene,
    film,
    &[
        Brush::new("next letter", |puzzle, square| turned(puzzle, square, 1)),
        Brush::new("previous letter", |puzzle, square| {
            turned(puzzle, square, puzzle.columns.len() - 1)
        }),
    ],
);

/// The letters of `guessed` have their digits, the last of them just now.
pub fn node(puzzle: &Puzzle, digits: &[u8], guessed: &[usize]) -> Frame {
    let base = puzzle.columns.len();
    let grid = Grid::new(3, base + 1, |Square { row, column }| {
        if column == 0 {
            return Tile::new(Look::Floor)
                .symbol([' ', '+', '='][row])
                .accent(Accent::Faint, true);
        }
        let column = puzzle.columns[base - column];
        let letter = column.letters()[row];
        let tile = match digits[letter] {
            UNSET => Tile::new(Look::Floor).symbol(name(letter)),
            digit => Tile::new(Look::Block).number(digit),
        };
        tile.hue(letter)
            .accent(Accent::Strong, guessed.last() == Some(&letter))
            .accent(Accent::Wrong, is_wrong(column, digits))
    });
    let step = |&letter: &usize| format!("{} = {}", name(letter), digits[letter]);
    Frame::new(Scene::Grid(grid)).after(guessed.last().map(step))
}

fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let order = letters_from_the_right(puzzle);
    let frames = |solution: &[u8]| {
        let frame = |known: usize| {
            let mut digits = vec![UNSET; solution.len()];
            for &letter in &order[..known] {
                digits[letter] = solution[letter];
            }
            node(puzzle, &digits, &order[..known])
        };
        (0..=order.len()).map(frame).collect()
    };
    answer.digits().map(frames).unwrap_or_default()
}

/// With the letter on a square moved on through the alphabet, and round from its end.
fn turned(puzzle: &Puzzle, square: Square, places: usize) -> Option<Puzzle> {
    let (mut puzzle, base) = (puzzle.clone(), puzzle.columns.len());
    let column = puzzle.columns.get_mut(base.checked_sub(square.column)?)?;
    let letters = [&mut column.first, &mut column.second, &mut column.sum];
    let letter = letters.into_iter().nth(square.row)?;
    *letter = (*letter + places) % base;
    Some(puzzle)
}
