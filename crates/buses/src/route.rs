//! A route, and the 900 that there are.

/// Buses that come at a steady interval all through the hour, at least twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route {
    first: u8,
    interval: u8,
}

impl Route {
    /// The minute of the first arrival, which is less than the interval.
    pub fn first(self) -> u8 {
        self.first
    }

    /// The minutes from one arrival to the next.
    pub fn interval(self) -> u8 {
        self.interval
    }

    /// The minutes of all its arrivals, in order.
    pub fn stops(self) -> impl Iterator<Item = u8> {
        (self.first..60).step_by(usize::from(self.interval))
    }

    /// Every route, by interval and then by first arrival.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..60).flat_map(|interval: u8| {
            (0..interval.min(60 - interval)).map(move |first| Self { first, interval })
        })
    }
}
