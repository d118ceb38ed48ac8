//! The Ups and Downs, put in among keys that only move the cursor and the digits.

use crate::{Digits, Key, Puzzle, LAST, PLACES};

/// The Ups and Downs that make one word of the other, place by place.
pub(crate) fn presses(word: Digits, target: Digits) -> usize {
    (0..PLACES)
        .map(|place| usize::from(word[place].abs_diff(target[place])))
        .sum()
}

/// The fewest Ups and Downs in any order of the digits. They are needed when both words are sorted,
/// as uncrossing two pairs never adds any: from 190000 to 000082 it is |1 − 2| + |9 − 8| = 2.
pub(crate) fn fewest_presses(mut word: Digits, mut target: Digits) -> usize {
    word.sort_unstable();
    target.sort_unstable();
    presses(word, target)
}

/// Sets each digit to its final value when the cursor is first on it. `moves` must bring the
/// cursor to every digit that needs it.
pub(crate) fn complete(puzzle: &Puzzle, moves: &[Key]) -> Vec<Key> {
    // A digit is named by the place where it starts.
    let mut names: [usize; PLACES] = std::array::from_fn(|place| place);
    let (mut cursor, mut under_cursor) = (0, vec![0]);
    for key in moves {
        match key {
            Key::Swap0 => names.swap(cursor, 0),
            Key::Swap1 => names.swap(cursor, LAST),
            Key::Left => cursor -= 1,
            Key::Right => cursor += 1,
            Key::Up | Key::Down => {}
        }
        under_cursor.push(names[cursor]);
    }
    // Where a digit ends says how far it has to go up or down.
    let mut owed = [0; PLACES];
    for (&name, wanted) in names.iter().zip(puzzle.target) {
        owed[name] = isize::from(wanted) - isize::from(puzzle.start[name]);
    }
    let mut keys = Vec::new();
    for (done, &name) in under_cursor.iter().enumerate() {
        let change = std::mem::take(&mut owed[name]);
        let key = if change > 0 { Key::Up } else { Key::Down };
        keys.resize(keys.len() + change.unsigned_abs(), key);
        keys.extend(moves.get(done));
    }
    keys
}
