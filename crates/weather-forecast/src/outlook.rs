//! From where each corner can still be watered in time, for every day, in one backward sweep.
//!
//! Take one corner and forget the other three. If it has been dry for six days, the cloud must be
//! on it today. If for five, the cloud must be on it, or one move from a place that will do for
//! six tomorrow; and so on down to none. Today's festivals rule out places from all seven sets.
//! Forgetting corners only allows more, so no plan uses a place outside these sets.
//!
//! Seven sets of nine places fill a word, so a day of the sweep is a shift for each of the cloud's
//! nine moves, and the four corners go side by side in one vector.

use search_core::cpu;

use crate::{Cloud, Squares};

/// Seven sets of places, nine bits apart. In octal a digit is a row of places, the top one last.
pub type Sets = u64;

/// For each corner, set s has the places that will do today if it has been dry for s days.
pub type Outlook = [Sets; 4];

/// The first place of every set.
pub const EACH: Sets = 0o001_001_001_001_001_001_001;
pub const CORNERS: [u8; 4] = [0, 2, 6, 8];

/// How far each move carries a place's bit, and the places that it can start from.
const MOVES: [(i32, Sets); 9] = [
    (0, 0o777),
    (1, 0o333),
    (2, 0o111),
    (-1, 0o666),
    (-2, 0o444),
    (3, 0o077),
    (6, 0o007),
    (-3, 0o770),
    (-6, 0o700),
];

/// How long each corner has been dry: a byte each, counting nine a day, so as to shift [`Sets`].
#[derive(Clone, Copy)]
pub struct Spells(u32);

impl Spells {
    pub const FRESH: Self = Self(0);

    /// A day later. `still_dry` comes from [`Self::missed_by`].
    #[inline(always)]
    pub fn after(self, still_dry: u32) -> Self {
        Self((self.0 + 0x0909_0909) & still_dry)
    }

    /// The bytes of the corners on which this cloud does not rain.
    pub fn missed_by(cloud: Cloud) -> u32 {
        u32::from_le_bytes(CORNERS.map(|corner| if corner == cloud.0 { 0 } else { 255 }))
    }

    /// Whether every corner is at least as dry as in `other`: no byte's subtraction borrows.
    #[inline(always)]
    pub fn no_better_than(self, other: Self) -> bool {
        const GUARDS: u32 = 0x8080_8080;
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// Set s has the places that would suit all four corners even if they were s days drier.
    #[inline(always)]
    pub fn places_by_slack(self, outlook: &Outlook) -> Sets {
        let sets = |corner: usize| outlook[corner] >> (self.0 >> (8 * corner) & 63);
        sets(0) & sets(1) & sets(2) & sets(3)
    }
}

/// Fills in an outlook for each of the days. False if it stopped at a day on which some corner has
/// no place at all, however lately it was watered.
pub fn sweep(days: &[Squares], outlooks: &mut [Outlook]) -> bool {
    cpu::fastest(
        #[inline(always)]
        || {
            let mut later = [EACH * 0o777; 4];
            for (outlook, &festivals) in outlooks.iter_mut().zip(days).rev() {
                later = day_before(later, festivals);
                *outlook = later;
                if later.contains(&0) {
                    return false;
                }
            }
            outlooks[0] = later.map(|sets| sets & EACH << Cloud::CENTRE.0);
            true
        },
    )
}

#[inline(always)]
fn day_before(mut outlook: Outlook, festivals: Squares) -> Outlook {
    let open = EACH * open_places(festivals);
    for (sets, corner) in outlook.iter_mut().zip(CORNERS) {
        let mut earlier = EACH << corner;
        for (distance, starts) in MOVES {
            earlier |= *sets >> (9 + distance) & ((EACH >> 9) * starts);
        }
        *sets = earlier & open;
    }
    outlook
}

/// The places whose four squares have no festival.
#[inline(always)]
fn open_places(festivals: Squares) -> Sets {
    let pairs = festivals | festivals >> 1;
    let open = !(pairs | pairs >> 4);
    Sets::from(open & 0o007 | open >> 1 & 0o070 | open >> 2 & 0o700)
}
