//! From where each corner can still be watered in time, for every day, in one backward sweep.
//!
//! This is a relaxation: take one corner and forget the other three. Forgetting only allows more,
//! so no plan uses a place that is too late even for the one corner.
//!
//! A place *will do* for a corner if it has no festival today, and either rains on that corner or
//! is a move from a place that will do tomorrow, when the corner is a day drier. That is dynamic
//! programming from the last day back. Let the top left corner have a festival tomorrow:
//!
//! ```text
//! dry so far     6 days    5 days    4 days
//!                . . .     . # #     . # #
//! tomorrow       . . .     # . .     # # #      # will do
//!                . . .     # . .     # # #
//!
//!                # . .     # . .     # # #
//! today          . . .     . . .     # # #
//!                . . .     . . .     # # #
//! ```
//!
//! Tomorrow is too late for a corner that has by then been dry for 6 days. So if it has been dry
//! for 5 this morning, only the corner itself will do today. After 4 any place will, as each is a
//! move from one of the four that will do tomorrow after 5.

use search_core::cpu;

use crate::places::{self, Sets, ANYWHERE, CORNERS, EACH};
use crate::{Cloud, Squares};

/// For each corner, set s has the places that will do today if it has been dry for s days.
pub type Outlook = [Sets; 4];

/// Fills in an outlook for each of the days. False if it stopped at a day on which some corner has
/// no place at all, however lately it was watered.
pub fn sweep(days: &[Squares], outlooks: &mut [Outlook]) -> bool {
    cpu::fastest(
        #[inline(always)]
        || {
            // After the last day nothing more is asked.
            let mut later = [EACH * ANYWHERE; 4];
            for (outlook, &festivals) in outlooks.iter_mut().zip(days).rev() {
                later = day_before(later, festivals);
                *outlook = later;
                if later.contains(&0) {
                    return false;
                }
            }
            // On the first day the cloud is over the centre.
            outlooks[0] = later.map(|sets| sets & EACH << Cloud::CENTRE.0);
            true
        },
    )
}

/// Today's outlook from tomorrow's. The four corners go side by side in one vector.
#[inline(always)]
fn day_before(mut outlook: Outlook, festivals: Squares) -> Outlook {
    let clear = EACH * places::clear_of(festivals);
    for (sets, corner) in outlook.iter_mut().zip(&CORNERS) {
        let rains_on_it = EACH << corner.0;
        *sets = (rains_on_it | places::a_move_before(*sets)) & clear;
    }
    outlook
}
