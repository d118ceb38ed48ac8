//! What the searches share: the values of the letters, sets of digits, and how a search ends.

/// A value for each letter, padded to fill vector registers.
pub type Values = [i32; 32];

/// A set of digits: bit d stands for the digit d.
pub type Digits = u32;

/// Says which solutions will do. Refusing the first is how a second is found.
pub type Wanted<'a> = &'a dyn Fn(&Values) -> bool;

/// How a search with a budget ended.
#[derive(Clone, Copy)]
pub enum Outcome {
    Found(Values),
    Impossible,
    OutOfBudget,
}

impl Outcome {
    /// The outcome at a solution: the search goes on unless it is wanted.
    pub fn at(solution: &Values, wanted: Wanted) -> Self {
        if wanted(solution) {
            Self::Found(*solution)
        } else {
            Self::Impossible
        }
    }
}

/// Whether `value`, which may be any number, is one of the digits.
pub fn holds(digits: Digits, value: i32) -> bool {
    (value as u32) < 32 && (digits >> value) & 1 == 1
}

/// Takes `amount` from each digit, and keeps what is in 0..32: {1, 4, 6} less 3 is {1, 3}.
pub fn slide(digits: Digits, amount: i32) -> Digits {
    (u64::from(digits) << 32)
        .checked_shr((amount + 32) as u32)
        .unwrap_or(0) as u32
}
