//! Checks the completion and draws it.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{box_side, clash, side, BLANK};
use crate::{text, Answer, Puzzle};

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let givens = &puzzle.givens;
    let Some(grid) = answer.completion() else {
        let pair = clash(givens);
        page.line(match pair {
            Some(_) => "There is no completion, as the givens in brackets clash:",
            None => "No two givens clash, but they have no completion:",
        });
        draw_grid(givens, |cell| pair.iter().flatten().contains(&cell), page);
        return Ok(());
    };
    Flaw::unless(grid.len() == givens.len(), "the grid has another size")?;
    let keeps = |(&given, &digit): (&u8, &u8)| given == BLANK || given == digit;
    Flaw::unless(givens.iter().zip(grid).all(keeps), "a given has changed")?;
    let is_digit = |&digit: &u8| (1..=side(grid)).contains(&digit.into());
    Flaw::unless(grid.iter().all(is_digit), "a cell has no digit")?;
    Flaw::unless(clash(grid).is_none(), "two digits clash")?;
    page.line(if answer.is_unique() {
        "The only completion, with the givens in brackets:"
    } else {
        "The smallest of several completions, with the givens in brackets:"
    });
    draw_grid(grid, |cell| givens[cell] != BLANK, page);
    Ok(())
}

fn draw_grid(grid: &[u8], in_brackets: impl Fn(usize) -> bool, page: &mut Page) {
    let (small, side) = (box_side(grid), side(grid));
    let symbols = text(grid).replace('\n', "").chars().collect_vec();
    page.line("");
    for row in 0..side {
        if row > 0 && row % small == 0 {
            page.line(page.paint(Ink::Faint, vec!["---".repeat(small); small].join("+")));
        }
        let face = |cell: usize| match symbols[cell] {
            symbol if grid[cell] == BLANK => page.paint(Ink::Faint, format!(" {symbol} ")),
            symbol if in_brackets(cell) => page.paint(Ink::Strong, format!("[{symbol}]")),
            symbol => format!(" {symbol} "),
        };
        let firsts = (side * row..side * (row + 1)).step_by(small);
        let mut parts = firsts.map(|first| (first..first + small).map(face).join(""));
        let line = parts.join(&page.paint(Ink::Faint, "|"));
        page.line(line);
    }
}
