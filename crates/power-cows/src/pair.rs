//! The two exponents, and the steps that the tuned solver takes from them.

/// `high >= low >= 1`: which variable holds which makes no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub high: u32,
    pub low: u32,
}

impl Pair {
    /// In place of (1, 0). The first step that gains anything makes 2, from either.
    pub const START: Self = Self { high: 1, low: 1 };

    pub fn new(one: u32, other: u32) -> Self {
        Self {
            high: one.max(other),
            low: one.min(other),
        }
    }

    /// The pairs one step on: (2a, b), (a, 2b), and (c, a), (c, b), (c, c) for c = a ± b.
    ///
    /// The rules differ in two ways that change no answer. They have no (c, c), but all that a step
    /// can make of it, (c, 2c), it can make of (c, anything). And they have a step from (a, b) to
    /// (a, 2a), which here starts from (a, a), reached as soon as a was.
    #[inline]
    pub fn for_each_next(self, mut visit: impl FnMut(Self)) {
        let (a, b) = (self.high, self.low);
        visit(Self::new(2 * a, b));
        visit(Self::new(a, 2 * b));
        // An exponent of 0 adds nothing to another, so no shortest program makes one.
        for c in [a + b, a - b] {
            if c > 0 {
                visit(Self::new(c, a));
                visit(Self::new(c, b));
                visit(Self::new(c, c));
            }
        }
    }
}
