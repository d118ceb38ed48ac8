//! The rules as the statement gives them.

use search_core::study::Tokens;

use crate::{Digits, Key, Puzzle, LAST, PLACES};

pub const KEYS: [Key; 6] = [
    Key::Swap0,
    Key::Swap1,
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
];

pub fn read(input: &mut Tokens) -> Puzzle {
    let mut word = || [(); PLACES].map(|()| input.symbol() as u8 - b'0');
    let (start, target) = (word(), word());
    Puzzle { start, target }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Screen {
    pub digits: Digits,
    pub cursor: usize,
}

impl Screen {
    pub fn new(digits: Digits) -> Self {
        Self { digits, cursor: 0 }
    }

    /// A key that would go past 0, 9 or an end of the word does nothing.
    pub fn after(mut self, key: Key) -> Self {
        let digit = &mut self.digits[self.cursor];
        match key {
            Key::Swap0 => self.digits.swap(self.cursor, 0),
            Key::Swap1 => self.digits.swap(self.cursor, LAST),
            Key::Up => *digit = 9.min(*digit + 1),
            Key::Down => *digit = digit.saturating_sub(1),
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = LAST.min(self.cursor + 1),
        }
        self
    }
}
