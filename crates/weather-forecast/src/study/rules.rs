//! The rules as the statement gives them, with a dry spell for every square.

use search_core::study::Tokens;

use crate::{Cloud, Puzzle, Squares, SIDE};

pub const SQUARES: usize = SIDE * SIDE;
pub const CORNERS: [usize; 4] = [0, 3, 12, 15];
pub const LONGEST_SPELL: u8 = 6;

pub fn read(input: &mut Tokens) -> Puzzle {
    let mut days = vec![0; input.number()];
    for festivals in &mut days {
        for square in 0..SQUARES {
            *festivals |= Squares::from(input.symbol() == '1') << square;
        }
    }
    Puzzle { days }
}

/// For how many days running each square has been dry.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Country(pub [u8; SQUARES]);

impl Country {
    pub fn after(mut self, cloud: Cloud) -> Self {
        for (square, spell) in self.0.iter_mut().enumerate() {
            *spell = if has(rain(cloud), square) {
                0
            } else {
                *spell + 1
            };
        }
        self
    }

    pub fn has_drought(&self) -> bool {
        self.0.iter().any(|&spell| spell > LONGEST_SPELL)
    }
}

pub fn has(squares: Squares, square: usize) -> bool {
    squares >> square & 1 == 1
}

/// The squares under the cloud.
pub fn rain(cloud: Cloud) -> Squares {
    0b11_0011 << (SIDE * cloud.row() + cloud.column())
}

/// Where the cloud can be today, given where it was yesterday, if it has started.
pub fn places_after(yesterday: Option<Cloud>) -> impl Iterator<Item = Cloud> {
    (0..9).map(Cloud).filter(move |&today| match yesterday {
        None => today == Cloud::CENTRE,
        Some(from) => today.row() == from.row() || today.column() == from.column(),
    })
}
