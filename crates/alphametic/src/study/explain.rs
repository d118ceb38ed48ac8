//! Does the addition by hand, and draws it in letters and then in digits.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{carries, name};
use crate::{Answer, Puzzle};

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let base = puzzle.columns.len();
    let Some(digits) = answer.digits() else {
        page.line(format!("No digits make this sum right in base {base}:"));
        page.line("");
        draw_sum(puzzle, |letter| name(letter).to_string(), page);
        return Ok(());
    };
    let carries = carries(puzzle, digits).ok_or_else(|| Flaw::new("the digits are no solution"))?;
    draw_sum(puzzle, |letter| name(letter).to_string(), page);
    page.line("");
    let key = |letter: usize| {
        page.paint(
            Ink::Hue(letter),
            format!("{}={}", name(letter), digits[letter]),
        )
    };
    page.line((0..base).map(key).join(" "));
    page.line("");
    page.line(format!("In base {base}, with any carries on top:"));
    let marks = carries
        .iter()
        .rev()
        .map(|&carry| if carry == 1 { "  1" } else { "   " });
    page.line(page.paint(Ink::Faint, format!(" {}", marks.format(""))));
    draw_sum(puzzle, |letter| digits[letter].to_string(), page);
    Ok(())
}

fn draw_sum(puzzle: &Puzzle, text: impl Fn(usize) -> String, page: &mut Page) {
    for (word, sign) in [' ', '+', ' '].into_iter().enumerate() {
        if word == 2 {
            page.line(page.paint(Ink::Faint, "-".repeat(1 + 3 * puzzle.columns.len())));
        }
        let letters = puzzle
            .columns
            .iter()
            .rev()
            .map(|column| column.letters()[word]);
        let cell = |letter| page.paint(Ink::Hue(letter), format!("{:>3}", text(letter)));
        page.line(format!("{sign}{}", letters.map(cell).join("")));
    }
}
