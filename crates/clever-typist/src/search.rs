//! The tuned solver: breadth-first search on the order of the digits, leaving out Up and Down.
//!
//! A digit that starts as a 4 and ends as a 7 takes three Ups, whenever they are pressed. All that
//! matters is that the cursor is on it at some time. So the search only moves things, and notes
//! which digits have been touched: 720 orders in place of a million words.
//!
//! - The cursor walks from the left, so the touched digits are the first few, and perhaps the last
//!   by way of Swap1. That is 10 sets and not 64.
//! - To have touched more never hurts. A state is dropped if one with the same digits and cursor,
//!   and at least its touched digits, was reached no later.
//! - No order needs fewer Ups and Downs than when both words are sorted, as uncrossing two pairs
//!   never adds any. From 190000 to 000082 that is |1 − 2| + |9 − 8| = 2, so once some way takes 12
//!   keys, there is no need to look at 10 moves or more.

use rustc_hash::FxHashMap;

use crate::arithmetic::presses;
use crate::{Digits, Key, Puzzle, LAST, PLACES};

const ORDERS: usize = 720;

/// Four bits a digit, the first lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Word(u32);

impl Word {
    fn new(digits: Digits) -> Word {
        Word(
            digits
                .iter()
                .rev()
                .fold(0, |word, &digit| word << 4 | u32::from(digit)),
        )
    }

    fn digits(self) -> Digits {
        std::array::from_fn(|place| (self.0 >> (4 * place)) as u8 & 15)
    }

    fn swapped(self, a: usize, b: usize) -> Word {
        let change = (self.0 >> (4 * a) ^ self.0 >> (4 * b)) & 15;
        Word(self.0 ^ change << (4 * a) ^ change << (4 * b))
    }
}

#[derive(Clone, Copy)]
struct State {
    word: Word,
    cursor: u8,
    /// The digits up to this place have been touched. The last place is left to `last_touched`.
    furthest: u8,
    last_touched: bool,
    moves: u8,
}

impl State {
    /// `None` if the key can do nothing here.
    #[inline(always)]
    fn after(mut self, key: Key) -> Option<State> {
        let cursor = usize::from(self.cursor);
        match key {
            Key::Swap0 if cursor > 0 => self.word = self.word.swapped(cursor, 0),
            Key::Swap1 if cursor < LAST => self.word = self.word.swapped(cursor, LAST),
            Key::Left if cursor > 0 => self.cursor -= 1,
            Key::Right if cursor < LAST => self.cursor += 1,
            _ => return None,
        }
        self.furthest = self.furthest.max(self.cursor).min(LAST as u8 - 1);
        self.last_touched |= key == Key::Swap1 || usize::from(self.cursor) == LAST;
        self.moves += 1;
        Some(self)
    }

    /// Whether all digits that differ from the target's have been touched.
    fn can_become(self, target: Word) -> bool {
        let end = PLACES - usize::from(self.last_touched);
        let untouched = (1 << (4 * end)) - (16 << (4 * self.furthest));
        (self.word.0 ^ target.0) & untouched == 0
    }

    /// Among the states with this word, a bit for this one and for each that it makes needless.
    fn covers(self) -> u64 {
        let prefixes = (2 << self.furthest) - 1;
        let sets = prefixes | prefixes << (LAST * usize::from(self.last_touched));
        sets << (2 * LAST * usize::from(self.cursor))
    }
}

/// A state, and how it was first reached.
#[derive(Clone, Copy)]
struct Visit {
    state: State,
    earlier: u16,
    key: Key,
}

/// The keys other than Up and Down of a shortest solution.
pub(crate) fn best_moves(puzzle: &Puzzle) -> Vec<Key> {
    let fewest_presses = presses(sorted(puzzle.start), sorted(puzzle.target));
    let (word, target) = (Word::new(puzzle.start), Word::new(puzzle.target));
    let state = State {
        word,
        cursor: 0,
        furthest: 0,
        last_touched: false,
        moves: 0,
    };
    let mut queue = Vec::with_capacity(ORDERS * PLACES * 2);
    queue.push(Visit {
        state,
        earlier: 0,
        key: Key::Left,
    });
    let mut covered = FxHashMap::default();
    covered.reserve(ORDERS);
    let (mut best_total, mut best, mut head) = (usize::MAX, 0, 0);
    while let Some(&Visit { state, .. }) = queue.get(head) {
        let moves = usize::from(state.moves);
        if state.can_become(target) {
            let total = moves + presses(state.word.digits(), puzzle.target);
            (best_total, best) = (best_total, best).min((total, head));
        }
        if moves + 1 + fewest_presses < best_total {
            for key in [Key::Swap0, Key::Swap1, Key::Left, Key::Right] {
                let Some(next) = state.after(key) else {
                    continue;
                };
                let known = covered.entry(next.word).or_insert(0);
                if next.covers() & !*known != 0 {
                    *known |= next.covers();
                    queue.push(Visit {
                        state: next,
                        earlier: head as u16,
                        key,
                    });
                }
            }
        }
        head += 1;
    }
    let mut keys = Vec::new();
    while best > 0 {
        keys.push(queue[best].key);
        best = queue[best].earlier.into();
    }
    keys.reverse();
    keys
}

fn sorted(mut digits: Digits) -> Digits {
    digits.sort_unstable();
    digits
}
