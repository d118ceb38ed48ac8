//! The plan of the search on demand: 0, 1, 2, … steps, in the cheaper of two directions.
//!
//! A puzzle and its mirror image have the same answer but often not the same cost, so a hard one
//! is searched both ways until the last steps. Each way is the other's scout: see `cuts`.

use crate::cuts::Cuts;
use crate::meet::Meeting;
use crate::race::{Halt, Race};
use crate::reading::Reading;
use crate::{Word, MOST_STEPS};

/// A step multiplies the work by about four, so this many cost little beside ten.
const SCOUTED_STEPS: usize = 6;
/// Past this many steps, only the cheaper of the two readings goes on.
const COMPARED_STEPS: usize = 8;
/// A reading that gets that far in less work than this will finish in milliseconds anyway.
const WORTH_COMPARING: usize = 150_000;

/// A word strictly inside a shortest chain, given the puzzle from the left and from the right.
pub(crate) fn middle_word(readings: &[Reading; 2], race: &mut Race) -> Result<Option<Word>, Halt> {
    let mut cheapest: Option<Meeting> = None;
    for (reading, mirror) in readings.iter().zip(readings.iter().rev()) {
        let mut scout = Meeting::new(mirror, [0, 0], Cuts::NONE);
        let mut cuts = Cuts::by_weight(&reading.rules[0]);
        for steps in 0..=SCOUTED_STEPS {
            if let Some(middle) = scout.run(steps, race)? {
                return Ok(Some(middle));
            }
            let seen = |end: usize| mirror.words[end].len() as u16 + 1 - scout.ends[end].nearest;
            cuts.learn_ending(steps, [seen(0), seen(1)]);
        }
        let mut search = Meeting::new(reading, scout.steps, cuts);
        drop(scout);
        if let Some(middle) = search.run(COMPARED_STEPS, race)? {
            return Ok(Some(middle));
        }
        let work = search.work();
        cheapest = cheapest
            .filter(|other| other.work() <= work)
            .or(Some(search));
        if work < WORTH_COMPARING {
            break;
        }
        race.bytes[3] = race.bytes[..3].iter().sum();
    }
    race.bytes[3] = 0;
    cheapest.map_or(Ok(None), |mut search| search.run(MOST_STEPS, race))
}
