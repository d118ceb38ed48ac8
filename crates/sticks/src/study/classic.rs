//! The textbook solution: for each length that divides the total, fill one stick after another.

use search_core::study::{Method, Probe, Pruning, Stop};

use crate::{Answer, Puzzle};

pub const DFS: Method = Method {
    name: "dfs",
    about: "Depth-first search, a piece at a time, for each length from the shortest up",
};

pub const IN_ORDER: Pruning = Pruning {
    index: 0,
    name: "in-order",
    why: "Within a stick, take pieces in the order of the list: any other makes the same stick",
};
pub const LONGEST_FIRST: Pruning = Pruning {
    index: 1,
    name: "longest-first",
    why: "List the longest pieces first: only the order changes, and they have fewest places to go",
};
pub const EQUAL_PIECES: Pruning = Pruning {
    index: 2,
    name: "equal-pieces",
    why: "Skip a piece as long as the one that just failed in this place: it would fail alike",
};
pub const FIRST_PIECE: Pruning = Pruning {
    index: 3,
    name: "first-piece",
    why: "Try no other piece to open a stick: this one must go in some stick, and all are alike",
};
pub const EXACT_FIT: Pruning = Pruning {
    index: 4,
    name: "exact-fit",
    why:
        "Try no other piece after one that closes a stick: it could change places with any that do",
};

struct Search<'a> {
    pieces: &'a [usize],
    stick: usize,
    used: Vec<bool>,
    order: Vec<usize>,
    probe: &'a mut Probe,
}

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let mut pieces = puzzle.pieces.clone();
    if probe.fires(LONGEST_FIRST, || true) {
        pieces.sort_unstable_by(|a, b| b.cmp(a));
    }
    let total: usize = pieces.iter().sum();
    let longest = pieces.iter().copied().max().unwrap_or(0);
    for stick in (longest..total).filter(|stick| total % stick == 0) {
        let (used, order) = (vec![false; pieces.len()], Vec::new());
        let mut search = Search {
            pieces: &pieces,
            stick,
            used,
            order,
            probe,
        };
        if search.fill(stick, 0)? {
            return Ok(Answer::new(stick, &search.order));
        }
    }
    Ok(Answer::new(total, &pieces))
}

impl Search<'_> {
    /// Whether the unused pieces fill `gap` and then whole sticks. `next` follows the last used.
    fn fill(&mut self, gap: usize, next: usize) -> Result<bool, Stop> {
        if gap == 0 {
            return Ok(self.order.len() == self.pieces.len() || self.fill(self.stick, 0)?);
        }
        self.probe.visit(self.order.len())?;
        self.probe
            .stores(self.order.len() + 1, std::mem::size_of::<usize>())?;
        let opening = gap == self.stick;
        let start = if self.probe.fires(IN_ORDER, || !opening) {
            next
        } else {
            0
        };
        let mut failed = None;
        for (at, &piece) in self.pieces.iter().enumerate().skip(start) {
            if self.used[at]
                || piece > gap
                || self.probe.fires(EQUAL_PIECES, || failed == Some(piece))
            {
                continue;
            }
            self.used[at] = true;
            self.order.push(piece);
            if self.fill(gap - piece, at + 1)? {
                return Ok(true);
            }
            self.order.pop();
            self.used[at] = false;
            failed = Some(piece);
            if self.probe.fires(FIRST_PIECE, || opening)
                || self.probe.fires(EXACT_FIT, || piece == gap)
            {
                break;
            }
        }
        Ok(false)
    }
}
