//! The candidates of every cell, laid out so that all the boxes are worked on at once.
//!
//! `N` is the side of a box, 3 or 4. There is a vector for each place in a box, and in it a lane
//! for each box (`lanes`). So `vectors[0][2]` holds the top right cell of all nine boxes of a
//! 9 × 9 grid, and the OR of `vectors[0]` tells for every box what its top row can take.
#![allow(clippy::needless_range_loop)] // Rows and columns are coordinates, not just indices.

use crate::lanes::Lanes;

/// A set of digits: bit 0 stands for 1 or A, bit 1 for 2 or B, and so on.
pub type Digits = u16;

/// Where a cell is kept: its row and its column within its box, and the lane of that box.
#[derive(Clone, Copy)]
pub struct Place {
    pub row: usize,
    pub column: usize,
    pub lane: usize,
}

impl Place {
    /// Of the cell that has this number in reading order.
    #[inline(always)]
    pub fn of<const N: usize>(cell: usize) -> Self {
        let (row, column) = (cell / (N * N), cell % (N * N));
        Self {
            row: row % N,
            column: column % N,
            lane: row / N * 4 + column / N,
        }
    }
}

/// The digits that each cell may still take. The unused lanes have none.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
pub struct Board<const N: usize>([[[Digits; 16]; N]; N]);

impl<const N: usize> Board<N> {
    /// Every digit, in each lane that has a box.
    pub const ALL: [Digits; 16] = {
        let mut lanes = [0; 16];
        let mut square = 0;
        while square < N * N {
            lanes[square / N * 4 + square % N] = u16::MAX >> (16 - N * N);
            square += 1;
        }
        lanes
    };

    /// Takes the cells in reading order, each a digit from 1, or 0 for a blank.
    #[inline(always)]
    pub fn new(givens: &[u8]) -> Self {
        let mut board = Self([[Self::ALL; N]; N]);
        board.for_each_cell(|cell, digits| {
            let given = (1_u32 << givens[cell] >> 1) as Digits;
            *digits = if given == 0 { Self::ALL[0] } else { given };
        });
        board
    }

    /// The digits in reading order, once every cell is down to one.
    #[inline(always)]
    pub fn completion(mut self) -> Vec<u8> {
        let mut grid = vec![0; N * N * N * N];
        self.for_each_cell(|cell, digits| grid[cell] = digits.trailing_zeros() as u8 + 1);
        grid
    }

    /// Four loops in place of `Place::of`, which divides.
    #[inline(always)]
    fn for_each_cell(&mut self, mut visit: impl FnMut(usize, &mut Digits)) {
        for band in 0..N {
            for row in 0..N {
                for stack in 0..N {
                    for column in 0..N {
                        let cell = ((band * N + row) * N + stack) * N + column;
                        visit(cell, &mut self.0[row][column][4 * band + stack]);
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn get(&self, place: Place) -> Digits {
        self.0[place.row][place.column][place.lane]
    }

    /// Takes these digits from a cell. The whole vector is rewritten, because a processor stalls
    /// on loading one that was stored in part.
    #[inline(always)]
    pub fn remove<L: Lanes>(&mut self, place: Place, digits: Digits) {
        const NUMBERS: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let lane = L::load(&NUMBERS).xor(L::splat(place.lane as u16));
        let vector = &mut self.0[place.row][place.column];
        let removed = L::splat(digits).and(lane.where_zero());
        *vector = L::load(vector).without(removed).store();
    }

    #[inline(always)]
    pub fn vectors<L: Lanes>(&self) -> [[L; N]; N] {
        let mut vectors = [[L::splat(0); N]; N];
        for row in 0..N {
            for column in 0..N {
                vectors[row][column] = L::load(&self.0[row][column]);
            }
        }
        vectors
    }

    #[inline(always)]
    pub fn set_vectors<L: Lanes>(&mut self, vectors: &[[L; N]; N]) {
        for row in 0..N {
            for column in 0..N {
                self.0[row][column] = vectors[row][column].store();
            }
        }
    }
}
