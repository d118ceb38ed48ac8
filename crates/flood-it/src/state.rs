//! A state of the search.

use crate::regions::Regions;

/// What the flood touches after some advances.
#[derive(Clone, Copy)]
pub struct State {
    pub touched: Regions,
    /// The advance that led here, as its place in its layer's list.
    pub step: u32,
    /// The beam keeps the lowest: 256 × the lower bound + the untouched regions. 0 is a win.
    pub rank: u32,
}
