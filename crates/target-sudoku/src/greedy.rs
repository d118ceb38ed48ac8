//! A first try: branch and bound with a rough bound that costs next to nothing.
//!
//! With two dozen givens a few hundred such nodes settle most grids, sooner than `search` could
//! find its prices. Where they do not, they leave it a score to beat.

use crate::boards::{first, Boards, Cells};
use crate::grid::{Grid, BASE_SCORE};

/// About as much work as `search` does on an easy grid.
pub const BUDGET: u32 = 800;

const CENTRE: Cells = 1 << 40;
const CORNERS: Cells = 1 | 1 << 8 | 1 << 72 | 1 << 80;
/// The 2 × 2 block in each corner.
const BLOCKS: [Cells; 4] = [0o3003, 0o3003 << 7, 0o3003 << 63, 0o3003 << 70];
/// The 17 cells that the score depends on (`grid`).
const SCORING: Cells = CENTRE | BLOCKS[0] | BLOCKS[1] | BLOCKS[2] | BLOCKS[3];

/// A search that has run, to its end or to that of its budget.
pub struct Greedy {
    pub best: Option<Grid>,
    /// Whether all was searched, so that nothing beats `best`.
    pub is_proved: bool,
    best_score: i32,
    nodes_left: u32,
}

impl Greedy {
    pub fn run(givens: &Grid, budget: u32) -> Self {
        let mut search = Greedy {
            best: None,
            is_proved: false,
            best_score: 0,
            nodes_left: budget,
        };
        search.is_proved = search.visit(Boards::new(givens)).is_some();
        search
    }

    /// `None` if the nodes run out.
    fn visit(&mut self, mut boards: Boards) -> Option<()> {
        loop {
            self.nodes_left = self.nodes_left.checked_sub(1)?;
            if boards.fill_singles().is_none() {
                return Some(());
            }
            // No completion scores more than the bound, and a full grid scores just that.
            let bound = bound(&boards);
            if bound <= self.best_score {
                return Some(());
            }
            if boards.blanks == 0 {
                (self.best, self.best_score) = (Some(boards.completion()), bound);
                return Some(());
            }
            // The highest digit goes where it counts most, or else it does not go there.
            let cells = match boards.blanks & SCORING {
                0 => boards.tight_blank(),
                scoring => scoring,
            };
            let digit = boards.highest(cells);
            let places = boards.places[digit] & cells;
            let cell = first(if places & CORNERS == 0 {
                places
            } else {
                places & CORNERS
            });
            let mut child = boards;
            child.fill(digit, cell);
            self.visit(child)?;
            boards.places[digit] &= !cell;
        }
    }
}

/// The score if the centre, each block and each corner could choose its digits by itself.
fn bound(boards: &Boards) -> i32 {
    let alone = |cell: Cells| boards.highest(cell) as i32 + 1;
    let mut bound = BASE_SCORE + alone(CENTRE);
    for &block in &BLOCKS {
        bound += block_bound(boards, block) + alone(block & CORNERS);
    }
    bound
}

/// The sum of a block, if its blanks got the highest digits that any of them may take.
#[inline(always)]
fn block_bound(boards: &Boards, block: Cells) -> i32 {
    // A block fits a short word, where the tests are quicker.
    let within = |cells: Cells| ((cells & block) >> block.trailing_zeros()) as u16;
    let blanks = within(boards.blanks);
    let (mut sum, mut room) = (0, blanks.count_ones());
    for (digit, &places) in (1..10).zip(&boards.places).rev() {
        let is_written = within(places) & !blanks != 0;
        let is_taken = within(places) & blanks != 0 && room > 0;
        room -= u32::from(is_taken);
        sum += if is_written | is_taken { digit } else { 0 };
    }
    sum
}
