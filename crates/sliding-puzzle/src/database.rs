//! A pattern database: how many moves a few tiles need to get home, when the others move for free.
//!
//! The idea is Culberson and Schaeffer's (1996). These tables also know the zone of the blank, the
//! cells that it reaches for free (Clausecker and Reinefeld's zero-aware databases, 2019). That
//! raises the distances where the pattern's tiles wall the blank in.
//!
//! With tiles 1 and 2 of the statement exchanged, their Manhattan distance is 2. But they cannot
//! pass through each other, and in the pattern 1, 2, 5, 6 the table says 8.
//!
//! An entry has a row, for the cells that the tiles take and the blank's zone, and a column, for
//! the order of the tiles on those cells. Which moves there are, and to which rows they lead, is
//! the same for a whole row. So that is worked out once for all 720 orders of six tiles. The
//! breadth-first search that fills the table takes a whole set of orders along each move, and
//! IDA* gets from one entry to the next in two look-ups.

use search_core::bits::ones;
use search_core::cpu;
use search_core::huge::HugeTable;

use crate::board::{Cell, Tray};
use crate::orders::{self, Order};
use crate::rows::{Edge, Row, Rows, GOAL};

/// Where a pattern's tiles stand, and in which zone the blank is.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    row: u16,
    order: Order,
}

pub struct Database {
    rows: Rows,
    /// The number of orders.
    columns: usize,
    distances: HugeTable<u8>,
}

impl Database {
    /// `goal` holds the tiles' homes, which they take in order 0.
    pub fn new(tray: Tray, goal: Row) -> Self {
        let rows = Rows::new(tray, goal);
        let columns = orders::factorial(goal.cells.count_ones() as usize);
        let mut distances = HugeTable::zeroed(rows.edges.len() * columns);
        cpu::fastest(
            #[inline(always)]
            || fill(&rows, columns, &mut distances),
        );
        Self {
            rows,
            columns,
            distances,
        }
    }

    /// `tiles` gives the pattern's tile on each of `row.cells`, by any numbers that rise with their
    /// homes. Of the zone, one cell is enough.
    pub fn entry(&self, row: Row, tiles: impl Fn(Cell) -> usize) -> Entry {
        let (mut in_order, mut count) = ([0; 8], 0);
        for cell in ones(row.cells) {
            in_order[count] = tiles(cell);
            count += 1;
        }
        Entry {
            row: self.rows.number(row),
            order: orders::rank(&in_order[..count]),
        }
    }

    /// The move of a tile across this [`border`](crate::rows::border). Like the distance below, it
    /// comes as a reference, so that the caller can ask for it long before reading it.
    #[inline(always)]
    pub fn edge(&self, entry: Entry, border: u8) -> &Edge {
        &self.rows.edges[usize::from(entry.row)][usize::from(border)]
    }

    #[inline(always)]
    pub fn follow(&self, entry: Entry, edge: Edge) -> Entry {
        Entry {
            row: edge.row,
            order: self.rows.shifts.apply(edge.shift, entry.order),
        }
    }

    #[inline(always)]
    pub fn distance(&self, entry: Entry) -> &u8 {
        &self.distances[usize::from(entry.row) * self.columns + usize::from(entry.order)]
    }
}

/// Breadth-first search from the goal, with a bit for each entry in place of a queue.
#[inline(always)]
fn fill(rows: &Rows, columns: usize, distances: &mut [u8]) {
    let (count, words) = (rows.edges.len(), columns / 64 + 1);
    // An entry is in the next layer if a move has reached it and it has no distance yet.
    let (mut reached, mut settled) = (vec![0_u64; count * words], vec![0; count * words]);
    reached[GOAL * words] = 1;
    let (mut fresh, mut orders) = (vec![0; words], Vec::new());
    // Colour the cells like a chessboard: every move takes one tile to the other colour. So no move
    // joins two rows of one layer, and what a layer reaches cannot be taken for a part of it.
    let (mut due, mut depth) = (vec![false; count], 0);
    due[GOAL] = true;
    while due.contains(&true) {
        let layer = std::mem::replace(&mut due, vec![false; count]);
        for row in (0..count).filter(|&row| layer[row]) {
            // This row's part of the layer, as a bit set in `fresh` and as a list in `orders`.
            orders.clear();
            for (word, fresh) in fresh.iter_mut().enumerate() {
                *fresh = reached[row * words + word] & !settled[row * words + word];
                settled[row * words + word] |= *fresh;
                orders.extend(ones(*fresh).map(|bit| 64 * word + bit));
            }
            if orders.is_empty() {
                continue;
            }
            for &order in &orders {
                distances[row * columns + order] = depth;
            }
            // Every move can be undone, so the distance from the goal is the distance to it.
            for border in ones(rows.open[row]) {
                let edge = rows.edges[row][border];
                due[usize::from(edge.row)] = true;
                let ends = &mut reached[usize::from(edge.row) * words..][..words];
                rows.shifts.apply_to_all(edge.shift, &fresh, &orders, ends);
            }
        }
        depth += 1;
    }
}
