//! The rules as the statement gives them, on a plain array.

use search_core::study::Tokens;

use crate::board::MOVES;
use crate::{Move, Puzzle};

pub fn read(input: &mut Tokens) -> Puzzle {
    let (mut tiles, mut width) = ([0; 16], 3);
    let number = |word: &str| word.parse().unwrap_or(0);
    let mut place = 0;
    while place < width * width {
        tiles[place] = number(input.word());
        // A board is 4 × 4 if one of its first ten tiles is over 8.
        if tiles[place] > 8 || number(input.peek()) > 8 {
            width = 4;
        }
        place += 1;
    }
    Puzzle { width, tiles }
}

/// A board, and the place of its blank in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub width: usize,
    pub tiles: [u8; 16],
    pub blank: usize,
}

impl Position {
    pub fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { width, tiles } = *puzzle;
        let blank = tiles.iter().take_while(|&&tile| tile != 0).count();
        Self {
            width,
            tiles,
            blank,
        }
    }

    pub fn goal(width: usize) -> Self {
        let mut tiles = [0; 16];
        for tile in 1..width * width {
            tiles[tile - 1] = tile as u8;
        }
        Self::new(&Puzzle { width, tiles })
    }

    pub fn puzzle(self) -> Puzzle {
        let Self { width, tiles, .. } = self;
        Puzzle { width, tiles }
    }

    pub fn numbers(&self) -> &[u8] {
        &self.tiles[..self.width * self.width]
    }

    /// `None` if the blank would leave the board.
    pub fn after(self, step: Move) -> Option<Self> {
        let (row, column) = (self.blank / self.width, self.blank % self.width);
        let place = match step {
            Move::Down if row + 1 < self.width => self.blank + self.width,
            Move::Left if column > 0 => self.blank - 1,
            Move::Right if column + 1 < self.width => self.blank + 1,
            Move::Up if row > 0 => self.blank - self.width,
            _ => return None,
        };
        Some(self.with_blank_at(place))
    }

    pub fn with_blank_at(mut self, blank: usize) -> Self {
        self.tiles.swap(self.blank, blank);
        Self { blank, ..self }
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        MOVES.iter().filter_map(move |&step| self.after(step))
    }

    /// The move that takes the blank to where `next` has it.
    pub fn move_to(&self, next: &Self) -> Move {
        match next.blank as isize - self.blank as isize {
            -1 => Move::Left,
            1 => Move::Right,
            2.. => Move::Down,
            _ => Move::Up,
        }
    }

    /// The rows and columns between each tile and its place in the goal, added up. The blank is no
    /// tile: with it, one move could bring the sum down by two.
    pub fn manhattan(&self) -> usize {
        let (mut sum, width) = (0, self.width);
        for (place, &tile) in self.numbers().iter().enumerate() {
            if tile != 0 {
                let home = usize::from(tile) - 1;
                sum +=
                    (place / width).abs_diff(home / width) + (place % width).abs_diff(home % width);
            }
        }
        sum
    }

    /// The pairs of tiles that reading order meets the larger first.
    pub fn inversions(&self) -> usize {
        let mut count = 0;
        for (place, &tile) in self.numbers().iter().enumerate() {
            let larger = self.tiles[..place].iter().filter(|&&other| other > tile);
            count += if tile == 0 { 0 } else { larger.count() };
        }
        count
    }

    /// A move along a row changes no inversion, and one along a column takes a tile past
    /// `width - 1` others. So this sum stays even or odd, and the goal's is 0.
    pub fn is_solvable(&self) -> bool {
        let rows_up = self.width - 1 - self.blank / self.width;
        (self.inversions() + (self.width - 1) * rows_up) % 2 == 0
    }
}

pub fn opposite(step: Move) -> Move {
    MOVES[3 - step as usize]
}
