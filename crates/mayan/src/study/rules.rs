//! The rules as the statement gives them, on a plain array.

use search_core::study::Tokens;

use crate::{Column, Direction, Move, Puzzle, HEIGHT, WIDTH};

pub const EMPTY: u8 = 0;

pub fn read(input: &mut Tokens) -> Puzzle {
    let moves = input.number();
    let mut columns: [Column; WIDTH] = Default::default();
    for column in &mut columns {
        while let colour @ 1.. = input.number::<u8>() {
            column.push(colour);
        }
    }
    Puzzle { moves, columns }
}

/// Colours by column, then height.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Grid(pub [[u8; HEIGHT]; WIDTH]);

/// For each cell, in how many directions it is part of a run.
pub type Runs = [[u8; HEIGHT]; WIDTH];

impl Grid {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut grid = Self::default();
        for (cells, column) in grid.0.iter_mut().zip(&puzzle.columns) {
            cells[..column.len()].copy_from_slice(column);
        }
        grid
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The legal moves, in the statement's order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let cells = (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y)));
        let blocks = cells.filter(move |&(x, y)| self.0[x][y] != EMPTY);
        let moves = blocks.flat_map(|(x, y)| {
            [Direction::Right, Direction::Left].map(|direction| Move { x, y, direction })
        });
        moves.filter(|&step| destination(step) < WIDTH)
    }

    /// What the dragged block finds in its way.
    pub fn met_by(&self, step: Move) -> u8 {
        self.0[destination(step)][step.y]
    }

    /// The board at rest after a move. `watch` sees it just before each vanishing.
    pub fn after(mut self, step: Move, mut watch: impl FnMut(&Self, &Runs)) -> Self {
        self.drag(step);
        loop {
            self.fall();
            let runs = self.runs();
            if runs == Runs::default() {
                return self;
            }
            watch(&self, &runs);
            self.erase(&runs);
        }
    }

    pub fn erase(&mut self, runs: &Runs) {
        for (cell, &run) in self.0.iter_mut().flatten().zip(runs.iter().flatten()) {
            if run > 0 {
                *cell = EMPTY;
            }
        }
    }

    pub fn drag(&mut self, step: Move) {
        let met = self.met_by(step);
        self.0[destination(step)][step.y] = std::mem::replace(&mut self.0[step.x][step.y], met);
    }

    pub fn fall(&mut self) {
        for column in &mut self.0 {
            let mut top = 0;
            for y in 0..HEIGHT {
                if column[y] != EMPTY {
                    column.swap(top, y);
                    top += 1;
                }
            }
        }
    }

    /// All runs are marked before any vanishes, since two may share a block.
    pub fn runs(&self) -> Runs {
        let mut runs = Runs::default();
        for (dx, dy) in [(1, 0), (0, 1)] {
            let mut marked = Runs::default();
            for x in 0..WIDTH - 2 * dx {
                for y in 0..HEIGHT - 2 * dy {
                    let colour = |k: usize| self.0[x + k * dx][y + k * dy];
                    if colour(0) != EMPTY && colour(0) == colour(1) && colour(1) == colour(2) {
                        (0..3).for_each(|k| marked[x + k * dx][y + k * dy] = 1);
                    }
                }
            }
            for (run, mark) in runs.iter_mut().flatten().zip(marked.iter().flatten()) {
                *run += mark;
            }
        }
        runs
    }
}

/// The column that the block goes to, which is past the last if it would leave the board.
pub fn destination(step: Move) -> usize {
    match step.direction {
        Direction::Right => step.x + 1,
        Direction::Left => step.x.wrapping_sub(1),
    }
}
