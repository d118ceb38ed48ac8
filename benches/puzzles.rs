//! Three puzzles for the general searches, in each of which every move can be undone.

use std::hash::Hash;

use search_core::search::Step;
use search_core::study::Rng;

pub trait Puzzle {
    type State: Copy + Eq + Hash;
    fn start(&self) -> Self::State;
    fn goal(&self) -> Self::State;
    fn moves(&self, state: Self::State) -> impl Iterator<Item = Step<Self::State>>;
    /// Never too high.
    fn estimate(&self, state: Self::State) -> u64;
}

/// The cells next to `cell` on a square board.
fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / side, cell % side);
    let cells = [
        (row > 0).then(|| cell - side),
        (column > 0).then(|| cell - 1),
        (column + 1 < side).then_some(cell + 1),
        (row + 1 < side).then_some(cell + side),
    ];
    cells.into_iter().flatten()
}

fn manhattan(from: usize, to: usize, side: usize) -> u64 {
    ((from / side).abs_diff(to / side) + (from % side).abs_diff(to % side)) as u64
}

/// A state is the tile on each cell. Tile 8 is the blank.
pub struct EightPuzzle([u8; 9]);

impl EightPuzzle {
    /// One of the two boards that take 31 moves.
    pub const HARDEST: Self = Self([7, 5, 6, 1, 4, 3, 2, 8, 0]);
}

impl Puzzle for EightPuzzle {
    type State = [u8; 9];

    fn start(&self) -> [u8; 9] {
        self.0
    }

    fn goal(&self) -> [u8; 9] {
        [0, 1, 2, 3, 4, 5, 6, 7, 8]
    }

    fn moves(&self, tiles: [u8; 9]) -> impl Iterator<Item = Step<[u8; 9]>> {
        let blank = tiles.iter().position(|&tile| tile == 8).unwrap_or(0);
        neighbours(blank, 3).map(move |cell| {
            let mut next = tiles;
            next.swap(blank, cell);
            Step::new(next, 1)
        })
    }

    fn estimate(&self, tiles: [u8; 9]) -> u64 {
        let cells = (0..9).filter(|&cell| tiles[cell] != 8);
        cells
            .map(|cell| manhattan(cell, tiles[cell].into(), 3))
            .sum()
    }
}

/// The Tower of Hanoi with four pegs. A state has 16 bits for each peg: its discs, smallest lowest.
pub struct Hanoi {
    pub discs: u32,
}

impl Puzzle for Hanoi {
    type State = u64;

    fn start(&self) -> u64 {
        self.goal() << 48
    }

    fn goal(&self) -> u64 {
        (1 << self.discs) - 1
    }

    fn moves(&self, pegs: u64) -> impl Iterator<Item = Step<u64>> {
        let tops = [0, 16, 32, 48].map(|shift| ((pegs >> shift) as u16).trailing_zeros());
        let pairs = (0..16).map(|pair| (pair / 4, pair % 4));
        pairs
            .filter(move |&(from, to)| tops[from] < tops[to])
            .map(move |(from, to)| {
                let disc = 1 << tops[from];
                Step::new(pegs ^ disc << (16 * from) ^ disc << (16 * to), 1)
            })
    }

    fn estimate(&self, pegs: u64) -> u64 {
        (pegs >> 16).count_ones().into()
    }
}

/// From corner to corner of a square map, where a cell costs 1 to 9 to enter.
pub struct Terrain {
    side: usize,
    costs: Vec<u8>,
}

impl Terrain {
    pub fn rough(side: usize) -> Self {
        let mut rng = Rng::with_seed(1);
        let costs = (0..side * side).map(|_| rng.u8(1..=9)).collect();
        Self { side, costs }
    }
}

impl Puzzle for Terrain {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn goal(&self) -> usize {
        self.costs.len() - 1
    }

    fn moves(&self, cell: usize) -> impl Iterator<Item = Step<usize>> {
        neighbours(cell, self.side).map(|next| Step::new(next, self.costs[next].into()))
    }

    fn estimate(&self, cell: usize) -> u64 {
        manhattan(cell, self.goal(), self.side)
    }
}
