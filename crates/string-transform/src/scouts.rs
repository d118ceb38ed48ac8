//! The plan of the search on demand: 0, 1, 2, … steps, in the cheaper of two directions.
//!
//! A puzzle and its mirror image have the same answer but often not the same cost. If no rule can
//! change the start's last letter and the target ends with another, the mirror image is over at
//! once. So a hard puzzle is searched both ways, and each way is the other's scout: see `cuts`.

use crate::cuts::Cuts;
use crate::meet::Meeting;
use crate::race::{Halt, Race};
use crate::reading::Reading;
use crate::{Word, MOST_STEPS};

/// With short rules a step multiplies the work by about four, so this many cost little beside ten.
const SCOUTED_STEPS: usize = 6;
/// A few milliseconds. A scout that has used them goes no deeper, and a search that has used them
/// is worth comparing with its mirror image.
const SOME_WORK: usize = 100_000;

/// A word strictly inside a shortest chain, given the puzzle from the left and from the right.
pub(crate) fn middle_word(readings: &[Reading; 2], race: &mut Race) -> Result<Option<Word>, Halt> {
    let mut searches: Vec<Meeting> = Vec::new();
    while race.fewest <= MOST_STEPS {
        // The search that has been cheaper goes a step deeper, and the other is put aside.
        searches.sort_by_key(Meeting::work);
        let next = searches.len();
        let wants_another = next == 0 || (next == 1 && searches[0].work() > SOME_WORK);
        race.bytes[3] = searches
            .iter()
            .skip(usize::from(!wants_another))
            .map(Meeting::bytes)
            .sum();
        if wants_another {
            match scouted(&readings[next], &readings[1 - next], race)? {
                Scouted::Middle(middle) => return Ok(Some(middle)),
                Scouted::Search(search) => searches.push(*search),
            }
        } else if let Some(middle) = searches[0].try_next(race)? {
            return Ok(Some(middle));
        }
    }
    Ok(None)
}

enum Scouted<'a> {
    /// The scout has found a chain by itself.
    Middle(Word),
    /// The search that goes on where the scout stopped, with what it has learnt.
    Search(Box<Meeting<'a>>),
}

fn scouted<'a>(
    reading: &'a Reading,
    mirror: &Reading,
    race: &mut Race,
) -> Result<Scouted<'a>, Halt> {
    let mut scout = Meeting::new(mirror, [0, 0], Cuts::NONE);
    let mut cuts = Cuts::by_weight(&reading.rules[0]);
    for steps in 0..=MOST_STEPS {
        if let Some(middle) = scout.try_next(race)? {
            return Ok(Scouted::Middle(middle));
        }
        let seen = |end: usize| mirror.words[end].len() as u16 + 1 - scout.ends[end].nearest;
        cuts.learn_ending(steps, [seen(0), seen(1)]);
        // Past the usual depth, only a scout that is finding it very easy goes on.
        let allowed = if steps < SCOUTED_STEPS {
            SOME_WORK
        } else {
            SOME_WORK / 16
        };
        if scout.work() > allowed {
            break;
        }
    }
    Ok(Scouted::Search(Box::new(Meeting::new(
        reading,
        scout.steps,
        cuts,
    ))))
}
