//! Reading, generating and editing an input.

use catalogue::Entry;
use search_core::grid::Square;
use search_core::study::inputs::{Scope, draw_in, read_to_end, write_all};
use search_core::study::scene::Scene;
use search_core::study::{Dialect, Rng, Study};
use search_core::{Cases, InputError, Invalid};
use serde_json::{Value, json};

use crate::chinese::Glossary;
use crate::request::{Fault, Request, find};
use crate::scene;

/// A case of more bytes gets no picture: a map of 5000 × 5000 would take gigabytes.
const MOST_PICTURED: usize = 1 << 20;

/// The cases of a request, one at least.
pub struct Input<P: Study> {
    pub puzzles: Vec<P::Puzzle>,
    chosen: usize,
    leftover: Option<InputError>,
}

impl<P: Study> Input<P> {
    pub fn of(request: &Request) -> Result<Self, Fault> {
        let (puzzles, leftover) = read_to_end::<P>(&request.input)?;
        let last = puzzles
            .len()
            .checked_sub(1)
            .ok_or("the input holds no case")?;
        match leftover {
            // As in the terminal: after the only case, more text means that it was misread.
            Some(leftover) if P::CASES == Cases::One => Err(leftover.into()),
            _ => Ok(Self {
                puzzles,
                chosen: request.case.min(last),
                leftover,
            }),
        }
    }

    /// The case that the page shows.
    pub fn puzzle(&self) -> &P::Puzzle {
        &self.puzzles[self.chosen]
    }

    pub fn bytes_of_puzzle(&self) -> usize {
        P::write(self.puzzle(), Dialect::Original).len()
    }

    fn picture(&self) -> Option<Scene> {
        let stage = P::STAGE.filter(|_| self.bytes_of_puzzle() <= MOST_PICTURED)?;
        Some((stage.picture)(self.puzzle()))
    }
}

pub fn read<P: Study>(request: &Request, entry: &Entry) -> Result<Value, Fault> {
    let input = Input::<P>::of(request)?;
    let warn = |leftover| Fault::from(format!("{leftover}; the rest is ignored"));
    let in_contest =
        input.puzzles.len() <= P::CONTEST_CASES && input.puzzles.iter().all(P::in_contest);
    Ok(json!({
        "cases": input.puzzles.len(),
        "case": input.chosen,
        "picture": input.picture().as_ref().map(scene::to_json),
        "inContest": in_contest,
        "leftover": input.leftover.map(|it| warn(it).told(&Glossary::of(entry))),
    }))
}

/// What `generate --shape --size --seed --dialect` prints.
pub fn generate<P: Study>(request: &Request) -> Result<String, Fault> {
    let shape = find("shape", &request.shape, P::SHAPES, |shape| shape.name)?;
    let sizes = *shape.sizes.start() as u64..=*shape.sizes.end() as u64;
    let size = match &request.size {
        Some(size) => number("a size", sizes, size)? as usize,
        None => shape.size,
    };
    let rng = &mut Rng::with_seed(number("a seed", 0..=u64::MAX, &request.seed)?);
    let dialect = request.dialect::<P>()?;
    let cases = if dialect == Dialect::Luogu {
        1
    } else {
        shape.cases
    };
    let drawn = (0..cases).map(|_| draw_in::<P>(dialect, shape, rng, size, Scope::Contest));
    let puzzles = drawn.collect::<Option<Vec<_>>>();
    let puzzles =
        puzzles.ok_or_else(|| format!("`{}` makes no valid input of size {size}", shape.name))?;
    Ok(write_all::<P>(&puzzles, dialect))
}

fn number(what: &str, range: std::ops::RangeInclusive<u64>, text: &str) -> Result<u64, Invalid> {
    let value = text.parse().ok().filter(|value| range.contains(value));
    let (least, most) = range.into_inner();
    value.ok_or_else(|| Invalid::new(format!("{what} ({least} to {most})"), format!("`{text}`")))
}

/// The input after a click on its picture, in the dialect that it had. `None` if that is no input.
pub fn edit<P: Study>(request: &Request) -> Result<Option<String>, Fault> {
    let mut input = Input::<P>::of(request)?;
    let is_written_in = |&&dialect: &&Dialect| {
        let text = write_all::<P>(&input.puzzles, dialect);
        text.split_whitespace().eq(request.input.split_whitespace())
    };
    let dialect = *P::DIALECTS
        .iter()
        .find(is_written_in)
        .unwrap_or(&Dialect::Original);
    let brush = P::STAGE.and_then(|stage| stage.brushes.get(request.brush));
    let square = Square::new(request.row, request.column);
    // The click may have been made on the picture of an earlier input.
    let Some((Scene::Grid(grid), brush)) = input.picture().zip(brush) else {
        return Ok(None);
    };
    if square.column >= grid.columns || square.row >= grid.tiles.len() / grid.columns {
        return Ok(None);
    }
    Ok((brush.paint)(input.puzzle(), square).map(|edited| {
        input.puzzles[input.chosen] = edited;
        write_all::<P>(&input.puzzles, dialect)
    }))
}
