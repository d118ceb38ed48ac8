//! Tries each length of stick that divides the total, shortest first.
//!
//! - Two pieces that make a stick may as well do so. If a 7 and a 3 lie in different sticks of 10,
//!   the 3 can change places with the rest of the 7's stick.
//! - After that every stick needs three pieces, so 11 pieces cannot make 4 sticks.
//!
//! What is left goes to a short direct search and, if that gives up, to the guided one.

use std::cmp::{Ordering, Reverse};

use crate::pile::{Outcome, Pile};
use crate::{direct, guided, Answer};

/// Sticks that the direct search may open: about the cost of setting up the guided one.
const DIRECT_BUDGET: usize = 150;

pub fn shortest(pieces: &[usize]) -> Answer {
    let mut pieces = pieces.to_vec();
    pieces.sort_unstable_by_key(|&piece| Reverse(piece));
    let total: usize = pieces.iter().sum();
    let most_sticks = pieces.first().map_or(0, |longest| total / longest);
    // The more sticks, the shorter. One stick always works.
    let counts = (2..=most_sticks).rev().filter(|sticks| total % sticks == 0);
    counts
        .map(|sticks| total / sticks)
        .find_map(|stick| Some(Answer::new(stick, &arrange(&pieces, stick)?)))
        .unwrap_or_else(|| Answer::new(total, &pieces))
}

/// An order in which `pieces`, now longest first, fill one stick after another.
fn arrange(mut pieces: &[usize], stick: usize) -> Option<Vec<usize>> {
    let mut order = Vec::with_capacity(pieces.len());
    let (whole, shorter) = pieces.split_at(pieces.partition_point(|&piece| piece == stick));
    order.extend(whole);
    pieces = shorter;
    // Pair them off from both ends. An end that has no partner goes to `rest`.
    let mut rest = Vec::with_capacity(pieces.len());
    while let [longest, middle @ .., shortest] = pieces {
        match (longest + shortest).cmp(&stick) {
            Ordering::Equal => {
                order.extend([longest, shortest]);
                pieces = middle;
            }
            Ordering::Less => {
                rest.push(*shortest);
                pieces = &pieces[..=middle.len()];
            }
            Ordering::Greater => {
                rest.push(*longest);
                pieces = &pieces[1..];
            }
        }
    }
    rest.extend(pieces);
    rest.sort_unstable_by_key(|&piece| Reverse(piece));

    let mut pile = Pile::new(&rest, stick);
    if rest.len() < 3 * pile.sticks_left {
        return None;
    }
    match direct::search(&mut pile, DIRECT_BUDGET) {
        Outcome::Split => {}
        Outcome::GaveUp if guided::splits(&mut pile) => {}
        _ => return None,
    }
    order.extend(pile.order());
    Some(order)
}
