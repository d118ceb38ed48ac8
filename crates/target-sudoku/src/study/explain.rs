//! Checks the completion, draws it, and adds up its score ring by ring.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{clash, ring_weight, BLANK};
use crate::grid::{Grid, CELLS};
use crate::{Answer, Puzzle};

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let givens = &puzzle.givens;
    let Some(best) = &answer.best else {
        draw_failure(givens, page);
        return Ok(());
    };
    let keeps = |cell: usize| givens[cell] == BLANK || givens[cell] == best[cell];
    Flaw::unless((0..CELLS).all(keeps), "a given has changed")?;
    Flaw::unless(
        best.iter().all(|digit| (1..=9).contains(digit)),
        "a cell has no digit",
    )?;
    Flaw::unless(clash(best).is_none(), "two digits clash")?;
    page.line("A best completion, with the givens in brackets:");
    draw_grid(best, |cell| givens[cell] != BLANK, page);
    page.line("");
    page.line("weight   digits   points");
    let mut score = 0;
    for weight in (6..=10).rev() {
        let ring = (0..CELLS).filter(|&cell| ring_weight(cell) == weight);
        let digits: u32 = ring.map(|cell| u32::from(best[cell])).sum();
        score += weight * digits;
        let label = page.paint(ink(weight), format!("{weight:6}"));
        page.line(format!("{label} × {digits:6} = {:6}", weight * digits));
    }
    page.line(format!("{:>17} {score:6}", "score"));
    Flaw::unless(answer.score() == Some(score), "the score is wrong")
}

fn draw_failure(givens: &Grid, page: &mut Page) {
    let pair = clash(givens);
    page.line(match pair {
        Some(_) => "There is no completion, as the givens in brackets clash:",
        None => "No two givens clash, but they have no completion:",
    });
    draw_grid(givens, |cell| pair.iter().flatten().contains(&cell), page);
}

fn ink(weight: u32) -> Ink {
    Ink::Hue(10 - weight as usize)
}

fn draw_grid(grid: &Grid, in_brackets: impl Fn(usize) -> bool, page: &mut Page) {
    page.line("");
    for row in 0..9 {
        if row == 3 || row == 6 {
            page.line(page.paint(Ink::Faint, "---------+---------+---------"));
        }
        let text = |cell: usize| match grid[cell] {
            BLANK => page.paint(Ink::Faint, " . "),
            digit if in_brackets(cell) => page.paint(ink(ring_weight(cell)), format!("[{digit}]")),
            digit => page.paint(ink(ring_weight(cell)), format!(" {digit} ")),
        };
        let three = |first: usize| (first..first + 3).map(text).join("");
        let line = [0, 3, 6].map(|column| three(9 * row + column));
        page.line(line.join(&page.paint(Ink::Faint, "|")));
    }
}
