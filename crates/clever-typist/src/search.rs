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

use crate::arithmetic::{fewest_presses, presses};
use crate::words::{Word, Words, ORDERS};
use crate::{Key, Puzzle, LAST, PLACES};

const MOVES: [Key; 4] = [Key::Swap0, Key::Swap1, Key::Left, Key::Right];

#[derive(Clone, Copy)]
struct State {
    /// Its number among the [`Words`].
    word: u16,
    cursor: u8,
    /// A bit for each place whose digit has been touched.
    touched: u8,
    /// Where in the queue the state before it is.
    earlier: u16,
}

impl State {
    /// The same state if the key can do nothing here.
    #[inline(always)]
    fn after(mut self, key: Key, words: &mut Words) -> State {
        let cursor = usize::from(self.cursor);
        match key {
            Key::Swap0 => self.word = words.number(words.word(self.word).swapped(cursor, 0)),
            Key::Swap1 => self.word = words.number(words.word(self.word).swapped(cursor, LAST)),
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
    let mut words = Words::new();
    let mut queue = Vec::with_capacity(ORDERS * PLACES * 2);
    queue.push(State {
        word: words.number(Word::new(puzzle.start)),
        cursor: 0,
        touched: 1,
        earlier: 0,
    });
    // For each word, all that the states in the queue cover.
    let mut covered = [0_u64; 1 + ORDERS];
    // For each word, the Ups and Downs that make the target of it.
    let mut arithmetic = Vec::with_capacity(1 + ORDERS);
    let (mut best_total, mut best, mut layer, mut moves) = (usize::MAX, 0, 0..1, 0);
    while !layer.is_empty() {
        let unpriced = words.since(arithmetic.len());
        arithmetic.extend(unpriced.map(|word| presses(word.digits(), puzzle.target) as u8));
        // A state that has touched every wrong digit is a solution, once the arithmetic is added.
        for at in layer
            .clone()
            .filter(|&at| to_touch & !queue[at].touched == 0)
        {
            let total = moves + usize::from(arithmetic[usize::from(queue[at].word)]);
            (best_total, best) = (best_total, best).min((total, at));
        }
        moves += 1;
        if moves + least_arithmetic >= best_total {
            break;
        }
        // Whether a state is new is unpredictable, so each is written and only the new are counted.
        let mut kept = 0;
        queue.resize(layer.end + MOVES.len() * layer.len(), queue[0]);
        let (old, new) = queue.split_at_mut(layer.end);
        for at in layer.clone() {
            let state = State {
                earlier: at as u16,
                ..old[at]
            };
            let mut offer = |next: State| {
                let known = &mut covered[usize::from(next.word)];
                new[kept] = next;
                kept += usize::from(next.covers() & !*known != 0);
                *known |= next.covers();
            };
            // Written out, so that the search never has to look at which key it is.
            offer(state.after(Key::Swap0, &mut words));
            offer(state.after(Key::Swap1, &mut words));
            offer(state.after(Key::Left, &mut words));
            offer(state.after(Key::Right, &mut words));
        }
        queue.truncate(layer.end + kept);
        layer = layer.end..queue.len();
    }
    keys_to(&queue, best, &mut words)
}

/// The keys that led to the state `at` a place in the queue. States keep no key, so each is found
/// again by trying all four.
fn keys_to(queue: &[State], mut at: usize, words: &mut Words) -> Vec<Key> {
    let mut keys = Vec::new();
    while at > 0 {
        let state = queue[at];
        at = state.earlier.into();
        let leads_here = |key: &&Key| {
            let next = queue[at].after(**key, words);
            next.word == state.word && next.covers() == state.covers()
        };
        keys.extend(MOVES.iter().find(leads_here));
    }
    keys.reverse();
    keys
}
