//! Checks the chains and draws a row for each, with every missile in the column of its arrival.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::fits;
use crate::{Answer, Chain, Direction, Puzzle};

const LABEL_WIDTH: usize = "falling:".len();

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let heights = &puzzle.heights;
    let stopped = answer.chains().iter().flat_map(Chain::missiles).copied();
    let each_once = stopped.sorted().eq(0..heights.len());
    Flaw::unless(each_once, "the chains do not stop each missile once")?;

    let texts = heights.iter().map(i64::to_string).collect_vec();
    let width = LABEL_WIDTH + texts.iter().map(|text| 1 + text.len()).sum::<usize>();
    let in_columns = width <= Page::WIDTH;
    page.line(if in_columns {
        "A row for each chain, and a column for each missile as it arrives:"
    } else {
        "The heights in each chain:"
    });
    page.line("");
    for (hue, chain) in answer.chains().iter().enumerate() {
        let label = match chain.direction() {
            Direction::Rising => "rising:",
            Direction::Falling => "falling:",
        };
        let mut steps = chain.missiles().iter().tuple_windows();
        let monotone =
            steps.all(|(&a, &b)| a < b && fits(chain.direction(), heights[a], heights[b]));
        Flaw::unless(monotone, "a chain does not keep its direction")?;
        let cells = texts.iter().enumerate().filter_map(|(missile, text)| {
            if chain.missiles().contains(&missile) {
                return Some(page.paint(Ink::Hue(hue), text));
            }
            in_columns.then(|| page.paint(Ink::Faint, format!("{:>1$}", '.', text.len())))
        });
        let row = cells.collect_vec().join(" ");
        page.line(format!("{label:LABEL_WIDTH$} {row}"));
    }
    Ok(())
}
