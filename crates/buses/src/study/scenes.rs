//! The hour as the playground draws, plays and edits it: ten minutes to a row, and on each minute
//! the buses that are still to be explained.

use search_core::grid::Square;
use search_core::study::scene::{Accent, Brush, Frame, Grid, Look, Scene, Stage, Tile};

use crate::{Answer, Arrivals, Puzzle, Route, MINUTES, MOST_ARRIVALS};

pub const STAGE: Stage<Puzzle, Answer> = Stage::new(
    |puzzle| frame(&puzzle.arrivals, &[]).scene,
    film,
    &[
        Brush::new("one bus more", |puzzle, square| {
            changed(puzzle, square, |count| count.checked_add(1))
        }),
        Brush::new("one bus fewer", |puzzle, square| {
            changed(puzzle, square, |count| count.checked_sub(1))
        }),
    ],
);

const ROW: usize = 10;

/// No schedule from here has under `least` routes, and only one that beats the `best` is of use.
pub fn node(left: &Arrivals, chosen: &[Route], least: usize, best: Option<&[Route]>) -> Frame {
    let limit = best.map(|best| best.len().saturating_sub(1) as u64);
    frame(left, chosen).bound(least as u64, limit)
}

fn film(puzzle: &Puzzle, answer: &Answer) -> Vec<Frame> {
    let frames = |routes: &[Route]| {
        let mut left = puzzle.arrivals;
        let mut frames = vec![frame(&left, &[])];
        for (at, route) in routes.iter().enumerate() {
            route
                .stops()
                .for_each(|minute| left[usize::from(minute)] -= 1);
            frames.push(frame(&left, &routes[..=at]));
        }
        frames
    };
    answer.routes().map(frames).unwrap_or_default()
}

/// The stops of the last route chosen are in its colour.
fn frame(left: &Arrivals, chosen: &[Route]) -> Frame {
    let is_stop = |minute| matches!(chosen.last(), Some(route) if route.stops().any(|stop| usize::from(stop) == minute));
    let ruler = Tile::new(Look::Floor).accent(Accent::Faint, true);
    let grid = Grid::new(MINUTES / ROW + 1, ROW + 1, |square| match minute(square) {
        Some(minute) if is_stop(minute) => {
            let tile = Tile::new(Look::Block)
                .hue(chosen.len() + 1)
                .number(left[minute]);
            tile.accent(Accent::Strong, true)
        }
        Some(minute) if left[minute] > 0 => Tile::new(Look::Disc).hue(0).number(left[minute]),
        Some(_) => Tile::new(Look::Floor),
        None if square.row > 0 => ruler.number(ROW * (square.row - 1)),
        None if square.column > 0 => ruler.number(square.column - 1),
        None => Tile::new(Look::Void),
    });
    let step = |route: &Route| format!("{} + {}k", route.first(), route.interval());
    Frame::new(Scene::Grid(grid)).after(chosen.last().map(step))
}

/// The top row and the left column are rulers.
fn minute(Square { row, column }: Square) -> Option<usize> {
    Some(ROW * row.checked_sub(1)? + column.checked_sub(1)?)
}

fn changed(puzzle: &Puzzle, square: Square, change: fn(u16) -> Option<u16>) -> Option<Puzzle> {
    let mut arrivals = puzzle.arrivals;
    let count = arrivals.get_mut(minute(square)?)?;
    *count = change(*count)?;
    (usize::from(arrivals.iter().sum::<u16>()) <= MOST_ARRIVALS).then_some(Puzzle { arrivals })
}
