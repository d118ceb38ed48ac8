//! How long each corner has been dry, as four bytes that are all counted and compared at once.

use crate::outlook::Outlook;
use crate::places::{Sets, CORNERS, PLACES};
use crate::Cloud;

/// A number times this is that number in each byte.
const EACH_CORNER: u32 = 0x0101_0101;

/// A byte for each corner. It counts 9 a day, so that it is the shift to its set of an outlook:
/// spells of 0, 1, 2 and 6 days are the bytes 0, 9, 18 and 54.
#[derive(Clone, Copy)]
pub struct Spells(u32);

impl Spells {
    /// It rained everywhere yesterday.
    pub const FRESH: Self = Self(0);

    /// A mask of the bytes of the corners on which this cloud does not rain.
    pub fn missed_by(cloud: Cloud) -> u32 {
        u32::from_le_bytes(CORNERS.map(|corner| if corner == cloud { 0 } else { 255 }))
    }

    /// A day later. `still_dry` comes from [`Self::missed_by`].
    #[inline(always)]
    pub fn after(self, still_dry: u32) -> Self {
        Self((self.0 + EACH_CORNER * PLACES) & still_dry)
    }

    /// Whether every corner is at least as dry as in `other`.
    #[inline(always)]
    pub fn no_better_than(self, other: Self) -> bool {
        // The top bit of a byte survives unless it is borrowed: 128 + 18 − 9 has it, 128 + 9 − 18 not.
        const GUARDS: u32 = EACH_CORNER * 0x80;
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// Set 0 has the places that will do for all four corners today. Set s has those with s days
    /// of slack, which would still do if every corner were s days drier.
    #[inline(always)]
    pub fn places_by_slack(self, outlook: &Outlook) -> Sets {
        // For a corner that has been dry for 2 days, its set 2 becomes set 0, 3 becomes 1, and so on.
        let sets = |corner: usize| outlook[corner] >> (self.0 >> (8 * corner) & 63);
        sets(0) & sets(1) & sets(2) & sets(3)
    }
}
