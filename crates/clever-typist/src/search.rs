//! The tuned solver: breadth-first search on the order of the digits, leaving out Up and Down.
//!
//! A digit that starts as a 4 and ends as a 7 takes three Ups, whenever they are pressed. All that
//! matters is that the cursor is on it at some time. So the search only moves things, and notes
//! which digits have been touched: 720 orders in place of a million words.
//!
//! - The cursor walks from the left, so the touched digits are the first few, and perhaps the last
//!   by way of Swap1. That is 10 sets and not 64.
//! - Dominance: to have touched more never hurts. A state is dropped if one with the same digits
//!   and cursor, and at least its touched digits, was reached no later.
//! - A lower bound: from 190000 to 000082 any order needs at least 2 Ups and Downs. So once some
//!   way takes 12 keys, there is no need to look at 10 moves or more.

use rustc_hash::FxHashMap;

use crate::arithmetic::{fewest_presses, presses};
use crate::{Digits, Key, Puzzle, LAST, PLACES};

const ORDERS: usize = 720;
const MOVES: [Key; 4] = [Key::Swap0, Key::Swap1, Key::Left, Key::Right];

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
        // A delta swap: flipping the bits in which two digits differ exchanges them.
        let change = (self.0 >> (4 * a) ^ self.0 >> (4 * b)) & 15;
        Word(self.0 ^ change << (4 * a) ^ change << (4 * b))
    }
}

#[derive(Clone, Copy)]
struct State {
    word: Word,
    cursor: u8,
    /// A bit for each place whose digit has been touched.
    touched: u8,
    /// Where in the queue the state before it is.
    earlier: u16,
}

impl State {
    /// The same state if the key can do nothing here.
    #[inline(always)]
    fn after(mut self, key: Key) -> State {
        let cursor = usize::from(self.cursor);
        match key {
            Key::Swap0 => self.word = self.word.swapped(cursor, 0),
            Key::Swap1 => self.word = self.word.swapped(cursor, LAST),
            Key::Left => self.cursor -= u8::from(cursor > 0),
            Key::Right => self.cursor += u8::from(cursor < LAST),
            Key::Up | Key::Down => {}
        }
        // Swap1 takes the touched digit under the cursor to the end, and brings the last one here.
        self.touched |= 1 << self.cursor | u8::from(key == Key::Swap1) << LAST;
        self
    }

    /// Among the states with this word, a bit for this one and for each that it makes needless:
    /// ten bits for each place of the cursor, five without the last digit and five with it.
    #[inline(always)]
    fn covers(self) -> u64 {
        // Having touched places 0 to 2 is 0b111, which is also a bit for each of the prefixes of
        // 1, 2 and 3 places. If the last place is touched too, the product repeats them 5 bits up.
        let prefixes = u64::from(self.touched) % (1 << LAST);
        let sets = prefixes | (prefixes * (u64::from(self.touched) & 1 << LAST));
        sets << (2 * LAST * usize::from(self.cursor))
    }
}

/// The keys other than Up and Down of a shortest solution.
pub(crate) fn best_moves(puzzle: &Puzzle) -> Vec<Key> {
    let least_arithmetic = fewest_presses(puzzle.start, puzzle.target);
    // An untouched digit is still where it started, so it must be right already.
    let is_wrong = |place: usize| u8::from(puzzle.start[place] != puzzle.target[place]) << place;
    let to_touch: u8 = (0..PLACES).map(is_wrong).sum();
    let mut queue = Vec::with_capacity(ORDERS * PLACES * 2);
    queue.push(State {
        word: Word::new(puzzle.start),
        cursor: 0,
        touched: 1,
        earlier: 0,
    });
    // For each word, all that the states in the queue cover.
    let mut covered = FxHashMap::default();
    covered.reserve(ORDERS);
    let (mut best_total, mut best, mut layer, mut moves) = (usize::MAX, 0, 0..1, 0);
    while !layer.is_empty() {
        // A state that has touched every wrong digit is a solution, once the arithmetic is added.
        for at in layer
            .clone()
            .filter(|&at| to_touch & !queue[at].touched == 0)
        {
            let total = moves + presses(queue[at].word.digits(), puzzle.target);
            (best_total, best) = (best_total, best).min((total, at));
        }
        moves += 1;
        if moves + least_arithmetic >= best_total {
            break;
        }
        for at in layer.clone() {
            let state = State {
                earlier: at as u16,
                ..queue[at]
            };
            for key in MOVES {
                let next = state.after(key);
                let known = covered.entry(next.word).or_insert(0);
                // Whether it is new is unpredictable, so it is pushed in any case.
                queue.push(next);
                queue.truncate(queue.len() - usize::from(next.covers() & !*known == 0));
                *known |= next.covers();
            }
        }
        layer = layer.end..queue.len();
    }
    keys_to(&queue, best)
}

/// The keys that led to the state `at` a place in the queue. States keep no key, so each is found
/// again by trying all four.
fn keys_to(queue: &[State], mut at: usize) -> Vec<Key> {
    let mut keys = Vec::new();
    while at > 0 {
        let state = queue[at];
        at = state.earlier.into();
        let leads_here = |key: &&Key| {
            let next = queue[at].after(**key);
            next.word == state.word && next.covers() == state.covers()
        };
        keys.extend(MOVES.iter().find(leads_here));
    }
    keys.reverse();
    keys
}
