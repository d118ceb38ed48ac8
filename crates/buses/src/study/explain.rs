//! Draws each route on a line of sixty minutes, and checks that together they give the arrivals.

use itertools::Itertools;
use search_core::study::{Flaw, Ink, Page};

use crate::{Answer, Arrivals, Puzzle, MINUTES};

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let ruler = (0..MINUTES)
        .step_by(10)
        .map(|minute| format!("{minute:<10}"))
        .join("");
    page.line(format!("{:>16}  {ruler}", "minute"));
    let arrivals = timeline(&puzzle.arrivals, Ink::Strong, page);
    page.line(format!("{:>16}  {arrivals}", "arrivals"));
    let Some(routes) = answer.routes() else {
        page.line("No set of routes gives these arrivals.");
        return Ok(());
    };
    let mut all = [0; MINUTES];
    for (hue, (times, route)) in routes.iter().dedup_with_count().enumerate() {
        let (first, interval) = (usize::from(route.first()), usize::from(route.interval()));
        Flaw::unless(first < interval, "a route misses the start of the hour")?;
        Flaw::unless(first + interval < MINUTES, "a route arrives only once")?;
        let mut own = [0; MINUTES];
        for minute in (first..MINUTES).step_by(interval) {
            own[minute] = times as u16;
            all[minute] += times as u16;
        }
        let stops = timeline(&own, Ink::Hue(hue), page);
        page.line(format!("from {first:>2} every {interval:>2}  {stops}"));
    }
    if all.iter().any(|&count| count > 9) {
        page.line("A + is ten buses or more.");
    }
    Flaw::unless(all == puzzle.arrivals, "the routes give other arrivals")
}

fn timeline(arrivals: &Arrivals, ink: Ink, page: &Page) -> String {
    let cell = |&count: &u16| match count {
        0 => page.paint(Ink::Faint, '.'),
        1..=9 => page.paint(ink, count),
        _ => page.paint(ink, '+'),
    };
    arrivals.iter().map(cell).collect()
}
