//! Depth-first search in the order of the answer, a batch of positions at a time.
//!
//! Each depth meets its positions in the order of the moves that led there, so the first batch
//! that empties a board holds the answer. Working in batches lets [`Cascades`] run without
//! branches and lets table lookups overlap. No cut can lose the *first* solution:
//!
//! - A swap is skipped when the colours' debts could not be paid after it ([`Spreads`]).
//! - Two blocks are swapped only from the left one; the mirrored move is the same but later.
//! - Swaps of equal colours all just pass a move, so only the first is tried.
//! - A swap is *quiet* if nothing falls or vanishes. Two with no cell in common give the same board
//!   in either order, so the smaller never follows the larger. These are Godefroid's sleep sets.
//! - A position met before at the same depth had an earlier path: a transposition table ([`Seen`]).
//! - The last move must make blocks vanish, so it is no quiet swap.

use search_core::bits::ones;
use search_core::cpu;

use crate::board::{Board, Cells, ACROSS};
use crate::cascade::{Cascades, CAPACITY};
use crate::seen::{Position, Seen};
use crate::spread::Spreads;
use crate::{Direction, Move, Puzzle};

/// Leaves room in [`Cascades`] for all the moves of one more position.
const BATCH: usize = CAPACITY - 64;

pub fn first_solution(puzzle: &Puzzle) -> Option<Vec<Move>> {
    // Numbering the colours from 1 with no gaps needs the fewest planes.
    let mut palette: Vec<u8> = puzzle.columns.iter().flatten().copied().collect();
    palette.sort_unstable();
    palette.dedup();
    let mut renamed = puzzle.clone();
    for colour in renamed.columns.iter_mut().flatten() {
        *colour = palette.partition_point(|other| other <= colour) as u8;
    }
    let path = match palette.len() {
        colours @ 0..=3 => Search::<2>::run(&renamed, colours),
        colours @ 4..=7 => Search::<3>::run(&renamed, colours),
        colours => Search::<4>::run(&renamed, colours),
    };
    Some(path?.moves(puzzle.moves))
}

/// A byte for each move, the first on top, so that paths compare as the statement ranks them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Path(u64);

impl Path {
    #[inline(always)]
    fn then(self, cell: usize, leftwards: bool) -> Self {
        Self(self.0 << 8 | (2 * cell + usize::from(leftwards)) as u64)
    }

    fn moves(self, count: usize) -> Vec<Move> {
        let decode = |&code: &u8| Move {
            x: usize::from(code / 2) / ACROSS,
            y: usize::from(code / 2) % ACROSS,
            direction: [Direction::Right, Direction::Left][usize::from(code % 2)],
        };
        self.0.to_be_bytes()[8 - count..]
            .iter()
            .map(decode)
            .collect()
    }
}

#[derive(Clone, Copy)]
struct Node<const PLANES: usize> {
    board: Board<PLANES>,
    path: Path,
    /// Swaps whose result an earlier path reaches too.
    asleep: Cells,
}

/// The swaps worth trying in a position.
struct Swaps {
    open: Cells,
    /// Those of two blocks that start no cascade, open or not.
    quiet: Cells,
    /// Those whose left cell is empty, which only the right block can make.
    leftwards: Cells,
}

struct Search<const PLANES: usize> {
    colours: usize,
    spreads: Spreads,
    seen: Seen<PLANES>,
    cascades: Box<Cascades<PLANES>>,
    /// A batch for each number of moves left, kept for its allocation.
    batches: Vec<Vec<Node<PLANES>>>,
}

impl<const PLANES: usize> Search<PLANES> {
    fn run(puzzle: &Puzzle, colours: usize) -> Option<Path> {
        let mut search = Self {
            colours,
            spreads: Spreads::new(),
            seen: Seen::with_slots(1 << 8),
            cascades: Box::new(Cascades::new()),
            batches: vec![Vec::new(); puzzle.moves + 1],
        };
        let root = Node {
            board: Board::new(&puzzle.columns),
            path: Path(0),
            asleep: 0,
        };
        search.descend(&[root], puzzle.moves)
    }

    /// The first way to empty the board from any of `nodes`, which are in the order of their paths.
    fn descend(&mut self, mut nodes: &[Node<PLANES>], moves_left: usize) -> Option<Path> {
        if moves_left == 1 {
            return cpu::fastest(
                #[inline(always)]
                || self.last_move(nodes),
            );
        }
        let mut batch = std::mem::take(&mut self.batches[moves_left]);
        while !nodes.is_empty() {
            nodes = cpu::fastest(
                #[inline(always)]
                || self.fill(&mut batch, nodes, moves_left - 1),
            );
            if let Some(path) = self.descend(&batch, moves_left - 1) {
                return Some(path);
            }
        }
        self.batches[moves_left] = batch;
        None
    }

    #[inline(always)]
    fn swaps(&mut self, node: &Node<PLANES>, later: usize) -> Swaps {
        let (left, right) = (node.board.filled(), node.board.filled() >> ACROSS);
        let idle = node.board.alike(ACROSS);
        // Clearing the lowest bit leaves all swaps of equal colours but the first.
        let spare_idle = idle & idle.wrapping_sub(1);
        let affordable = self.spreads.affordable(node.board, self.colours, later);
        Swaps {
            open: (left | right) & affordable & !node.asleep & !spare_idle,
            quiet: left & right & !node.board.lining_up(),
            leftwards: !left,
        }
    }

    /// Makes a batch of the children of the first few `nodes`, and returns the other nodes.
    #[inline(always)]
    fn fill<'a>(
        &mut self,
        batch: &mut Vec<Node<PLANES>>,
        mut nodes: &'a [Node<PLANES>],
        later: usize,
    ) -> &'a [Node<PLANES>] {
        batch.clear();
        while let (Some((node, rest)), true) = (nodes.split_first(), batch.len() < BATCH) {
            self.expand(node, later, batch);
            nodes = rest;
        }
        self.cascades
            .finish(|board, index| batch[index as usize].board = board);
        // Trying the last move costs less than looking it up.
        if later > 1 {
            self.seen.grow_if_crowded();
            for child in batch.iter() {
                self.seen.prefetch(Position::new(child.board, later));
            }
            // Keep the new positions. Copying every one costs less than a branch for each.
            let mut kept = 0;
            for index in 0..batch.len() {
                batch[kept] = batch[index];
                kept += usize::from(self.seen.insert(Position::new(batch[index].board, later)));
            }
            batch.truncate(kept);
        }
        nodes
    }

    /// Adds the children of `node` to the batch, in the statement's order of moves.
    #[inline(always)]
    fn expand(&mut self, node: &Node<PLANES>, later: usize, batch: &mut Vec<Node<PLANES>>) {
        let Swaps {
            open,
            quiet,
            leftwards,
        } = self.swaps(node, later);
        // A move ranks by the cell of the dragged block, which for a left move is the right one.
        let (mut rights, mut lefts) = (open & !leftwards, (open & leftwards) << ACROSS);
        while rights | lefts != 0 {
            let is_left = lefts.trailing_zeros() < rights.trailing_zeros();
            let cell = (rights | lefts).trailing_zeros() as usize;
            let swap = 1 << (cell - ACROSS * usize::from(is_left));
            rights &= !swap;
            lefts &= !(swap << ACROSS);
            let board = node.board.swapped(swap);
            let is_quiet = quiet & swap != 0;
            // After a quiet swap, the quiet ones that share no cell with it sleep if they are
            // smaller or slept already. Any other move wakes them all.
            let commuting = quiet & !(swap >> ACROSS | swap | swap << ACROSS);
            let asleep =
                (node.asleep | (swap - 1)) & commuting & Cells::from(is_quiet).wrapping_neg();
            // The child is put right in `fill`, once its cascade is over.
            self.cascades.push_if(!is_quiet, board, batch.len() as u64);
            batch.push(Node {
                board,
                path: node.path.then(cell, is_left),
                asleep,
            });
        }
    }

    /// No children are kept here. Cascades end in any order, so the least winning path is taken.
    #[inline(always)]
    fn last_move(&mut self, nodes: &[Node<PLANES>]) -> Option<Path> {
        let mut first: Option<Path> = None;
        for (index, node) in nodes.iter().enumerate() {
            let Swaps {
                open,
                quiet,
                leftwards,
            } = self.swaps(node, 0);
            for cell in ones(open & !quiet) {
                let is_left = leftwards >> cell & 1 == 1;
                let path = node
                    .path
                    .then(cell + ACROSS * usize::from(is_left), is_left);
                self.cascades
                    .push_if(true, node.board.swapped(1 << cell), path.0);
            }
            if self.cascades.len >= BATCH || index + 1 == nodes.len() {
                self.cascades.finish(|board, path| {
                    if board.filled() == 0 {
                        first = Some(first.map_or(Path(path), |other| other.min(Path(path))));
                    }
                });
            }
        }
        first
    }
}
