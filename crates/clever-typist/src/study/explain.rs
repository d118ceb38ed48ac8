//! Presses the keys, showing the screen after each run of one key.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::Screen;
use crate::{Answer, Puzzle};

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let mut screen = Screen::new(puzzle.start);
    page.line("Brackets mark the cursor, and the last column counts the keys.");
    page.line("");
    page.line(format!("{:<10}{}", "start", picture(screen, page)));
    let mut pressed = 0;
    for (times, &key) in answer.keys().iter().dedup_with_count() {
        screen = (0..times).fold(screen, |screen, _| screen.after(key));
        pressed += times;
        let name = if times == 1 {
            format!("{key:?}")
        } else {
            format!("{key:?} x {times}")
        };
        page.line(format!("{name:<10}{} {pressed:>3}", picture(screen, page)));
    }
    Flaw::unless(
        screen.digits == puzzle.target,
        "the screen does not show the target",
    )
}

fn picture(screen: Screen, page: &Page) -> String {
    let cell = |(place, digit)| {
        if place == screen.cursor {
            page.paint(Ink::Strong, format!("[{digit}]"))
        } else {
            format!(" {digit} ")
        }
    };
    screen.digits.iter().enumerate().map(cell).join("")
}
