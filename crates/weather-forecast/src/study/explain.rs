//! Replays the plan, drawing a map for each day and a strip of maps for each week.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use super::rules::{has, places_after, rain, Country};
use crate::{solve, Answer, Cloud, Puzzle, Squares, SIDE};

const WEEK: usize = 7;
/// Weeks drawn at each end of a plan that is too long to read.
const ENDS: usize = 4;
/// A blank line, the heading and the rows.
const STRIP_HEIGHT: usize = 2 + SIDE;
const MAP_WIDTH: usize = 11;

/// The country on the evening of a day.
struct Map {
    day: usize,
    festivals: Squares,
    country: Country,
}

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let maps = if let Some(plan) = answer.plan() {
        Flaw::unless(
            plan.len() == puzzle.days.len(),
            "the plan has the wrong number of days",
        )?;
        replay(plan, puzzle)?
    } else {
        let plan = longest_plan(puzzle)?;
        Flaw::unless(plan.len() < puzzle.days.len(), "there is a plan after all")?;
        page.line(format!("No plan gets through day {}.", plan.len() + 1));
        if plan.is_empty() {
            page.line("The cloud starts over the centre, where there is a festival.");
            return Ok(());
        }
        page.line("This is one that lasts until the day before.");
        replay(&plan, puzzle)?
    };
    page.line(
        "# is the cloud and F a festival. A digit counts the days that a square has been dry.",
    );
    let weeks = maps.chunks(WEEK).collect_vec();
    let too_long = weeks.len() * STRIP_HEIGHT > Page::HEIGHT;
    let hidden = if too_long {
        ENDS..weeks.len() - ENDS
    } else {
        0..0
    };
    for (index, week) in weeks.iter().enumerate() {
        if !hidden.contains(&index) {
            draw_week(week, page);
        } else if index == hidden.start {
            page.line("");
            page.line(format!("… {} more weeks …", hidden.len()));
        }
    }
    Ok(())
}

fn replay(plan: &[Cloud], puzzle: &Puzzle) -> Result<Vec<Map>, Flaw> {
    let (mut maps, mut country, mut yesterday) = (Vec::new(), Country::default(), None);
    for ((day, &cloud), &festivals) in (1..).zip(plan).zip(&puzzle.days) {
        country = country.after(cloud);
        Flaw::unless(
            places_after(yesterday).contains(&cloud),
            "the cloud cannot move so",
        )?;
        Flaw::unless(rain(cloud) & festivals == 0, "it rains on a festival")?;
        Flaw::unless(!country.has_drought(), "a square is dry for a week")?;
        maps.push(Map {
            day,
            festivals,
            country,
        });
        yesterday = Some(cloud);
    }
    Ok(maps)
}

/// A plan for as many of the first days as have one, by bisection.
fn longest_plan(puzzle: &Puzzle) -> Result<Vec<Cloud>, Flaw> {
    let (mut longest, mut too_many) = (Vec::new(), puzzle.days.len() + 1);
    while longest.len() + 1 < too_many {
        let count = (longest.len() + too_many) / 2;
        let days = puzzle.days[..count].to_vec();
        match solve(&Puzzle { days }).map_err(Flaw::new)?.plan {
            Some(plan) => longest = plan,
            None => too_many = count,
        }
    }
    Ok(longest)
}

fn draw_week(maps: &[Map], page: &mut Page) {
    page.line("");
    page.line(
        maps.iter()
            .map(|map| format!("{:MAP_WIDTH$}", format!("Day {}", map.day)))
            .join(""),
    );
    for row in 0..SIDE {
        let text = |map| {
            (0..SIDE)
                .map(|column| square(map, SIDE * row + column, page))
                .join(" ")
        };
        page.line(maps.iter().map(text).join("    "));
    }
}

fn square(map: &Map, square: usize, page: &Page) -> String {
    match map.country.0[square] {
        0 => page.paint(Ink::Hue(5), '#'),
        _ if has(map.festivals, square) => page.paint(Ink::Strong, 'F'),
        spell => page.paint(Ink::Faint, spell),
    }
}
