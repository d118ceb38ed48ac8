//! Draws each stick to scale, and checks that the sticks are equal and use every piece.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules;
use crate::{Answer, Puzzle};

/// Longer sticks are scaled down to this many characters.
const BAR: usize = 60;
/// Pieces in a line of a stick's sum.
const TERMS: usize = 12;

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let (length, sticks) = (answer.length(), answer.sticks());
    Flaw::unless(
        rules::uses_every_piece(puzzle, sticks),
        "the sticks are not made of the pieces",
    )?;
    Flaw::unless(
        rules::are_equal(sticks, length),
        "a stick has another length",
    )?;

    let plural = if sticks.len() == 1 { "" } else { "s" };
    page.line(format!(
        "{} stick{plural} of length {length}:",
        sticks.len()
    ));
    for stick in sticks {
        let term = |(hue, piece)| page.paint(Ink::Hue(hue), piece);
        let terms = stick.iter().enumerate().map(term).collect_vec();
        let mut lines = terms.chunks(TERMS).map(|terms| terms.join(" + "));
        let sum = lines.join(&format!("\n{:1$}+ ", "", length.min(BAR) + 2));
        page.line(format!("{}  {sum}", bar(stick, length, page)));
    }
    Ok(())
}

/// Neighbouring pieces differ in both colour and character.
fn bar(stick: &[usize], length: usize, page: &Page) -> String {
    let (mut bar, mut start) = (String::new(), 0);
    let column = |distance: usize| distance * length.min(BAR) / length;
    for (index, piece) in stick.iter().enumerate() {
        let width = column(start + piece) - column(start);
        bar += &page.paint(Ink::Hue(index), ["#", "="][index % 2].repeat(width));
        start += piece;
    }
    bar
}
