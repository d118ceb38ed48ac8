//! The screen as the playground draws, plays and edits it: the word, the cursor, and the target.

use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid, Look, Scene, Stage, Tile};

use super::rules::Screen;
use crate::{Answer, Key, Puzzle, PLACES};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| named(puzzle, Screen::new(puzzle.start), UNMOVED, None).scene,
    film,
    &[
        Brush::new("+1", |puzzle, square| turned(puzzle, square, 1)),
        Brush::new("−1", |puzzle, square| turned(puzzle, square, 9)),
    ],
);

const WORD_ROW: usize = 0;
const TARGET_ROW: usize = 2;
/// Each digit is named by the place where it starts.
const UNMOVED: [u8; PLACES] = [0, 1, 2, 3, 4, 5];

/// For a search that knows the digits only by their values.
pub fn node(puzzle: &Puzzle, screen: Screen, key: Option<Key>) -> Frame {
    let digit = |place: usize| Tile::new(Look::Block).number(screen.digits[place]);
    frame(puzzle, digit, screen.cursor, key)
}

/// For a search that moves the digits' `names` about. Those not yet `touched` are faint.
pub fn order(puzzle: &Puzzle, names: Screen, touched: u8, key: Option<Key>) -> Frame {
    let digit = |place: usize| {
        let name = usize::from(names.digits[place]);
        block(name, puzzle.start[name]).accent(Accent::Faint, touched >> name & 1 == 0)
    };
    frame(puzzle, digit, names.cursor, key)
}

fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let (mut screen, mut names) = (Screen::new(puzzle.start), Screen::new(UNMOVED));
    let mut frames = vec![named(puzzle, screen, names.digits, None)];
    for &key in answer.keys() {
        screen = screen.after(key);
        if !matches!(key, Key::Up | Key::Down) {
            names = names.after(key);
        }
        frames.push(named(puzzle, screen, names.digits, Some(key)));
    }
    frames
}

fn named(puzzle: &Puzzle, screen: Screen, names: [u8; PLACES], key: Option<Key>) -> Frame {
    let digit = |place: usize| block(names[place].into(), screen.digits[place]);
    frame(puzzle, digit, screen.cursor, key)
}

/// A digit keeps its colour wherever it goes.
fn block(name: usize, digit: u8) -> Tile {
    Tile::new(Look::Block).hue(name).number(digit).piece(name)
}

fn frame(puzzle: &Puzzle, digit: impl Fn(usize) -> Tile, cursor: usize, key: Option<Key>) -> Frame {
    let grid = Grid::new(3, PLACES, |Square { row, column }| match row {
        WORD_ROW => digit(column).accent(Accent::Strong, column == cursor),
        TARGET_ROW => Tile::new(Look::Floor).number(puzzle.target[column]),
        _ if column == cursor => Tile::new(Look::Void).symbol('▲'),
        _ => Tile::new(Look::Void),
    });
    Frame::new(Scene::Grid(grid)).after(key.map(|key| format!("{key:?}")))
}

/// Turns a digit of either word like a wheel, on which 0 follows 9.
fn turned(puzzle: &Puzzle, Square { row, column }: Square, by: u8) -> Option<Puzzle> {
    let mut puzzle = puzzle.clone();
    let word = match row {
        WORD_ROW => &mut puzzle.start,
        TARGET_ROW => &mut puzzle.target,
        _ => return None,
    };
    word[column] = (word[column] + by) % 10;
    Some(puzzle)
}
