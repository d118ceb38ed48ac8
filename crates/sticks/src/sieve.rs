//! Where the pieces only just have a fractional cover, nearly every filling leaves a pile that has
//! none, and a search would find that out for each in turn. The sieve has two cuts:
//!
//! - If 4 sticks are worth 10 and no filling is worth over 3, each stick is worth at least 1.
//!   This is reduced-cost fixing, and holds for any prices.
//!   Those of a pile with no cover often drop thousands of fillings.
//! - If each filling left has an even number of 7s and 9s, and the pile an odd number, there is
//!   no split. Elimination modulo 2 tries every such set of kinds at once.

use search_core::simplex::{Offer, Simplex};

use crate::pile::{Kind, Pile, Prices};
use crate::MOST_PIECES;

/// Of all the fillings, some that include those of every split. `None` if the linear programs
/// would go through more than `patience` fillings between them.
pub fn survivors(pile: &Pile, all: &[Vec<Kind>], mut patience: usize) -> Option<Vec<Vec<Kind>>> {
    let mut simplex = Simplex::new(pile.counts.len());
    let offer = |filling: &Vec<Kind>| Offer {
        column: simplex.add(filling),
        most: u8::MAX,
    };
    let mut offers: Vec<Offer> = all.iter().map(offer).collect();
    let mut tried = vec![false; all.len()];
    // A filling of many pieces is the likeliest to use up what the others need.
    let untried = |offers: &[Offer], tried: &[bool]| {
        let columns = offers.iter().map(|offer| offer.column);
        columns
            .filter(|&at| !tried[at])
            .max_by_key(|&at| all[at].len())
    };
    while let Some(column) = untried(&offers, &tried) {
        tried[column] = true;
        // If what this filling leaves has no cover, the prices that show it make it worth little.
        let mut rest = pile.counts.clone();
        for &kind in &all[column] {
            rest[usize::from(kind)] -= 1;
        }
        let prices = Prices::new(pile, &simplex.solve_any(&rest, &offers).prices);
        let worth = |offer: &Offer| prices.worth(&all[offer.column]);
        let best = offers.iter().map(worth).max().unwrap_or(0);
        let least = prices.total - best * (pile.sticks_left as i32 - 1);
        offers.retain(|offer| worth(offer) >= least);
        patience = patience.checked_sub(offers.len())?;
    }
    let left: Vec<_> = offers
        .iter()
        .map(|offer| all[offer.column].clone())
        .collect();
    Some(if parity_allows(pile, &left) {
        left
    } else {
        Vec::new()
    })
}

/// Whether, modulo 2, the pile is a sum of fillings.
fn parity_allows(pile: &Pile, fillings: &[Vec<Kind>]) -> bool {
    // Sets of kinds as bits. Entry k is a sum of fillings whose lowest kind is k, or else 0.
    let mut sums = [0; MOST_PIECES];
    let mut is_new = |mut odd: u128| {
        while odd != 0 {
            let sum = &mut sums[odd.trailing_zeros() as usize];
            if *sum == 0 {
                *sum = odd;
                return true;
            }
            odd ^= *sum;
        }
        false
    };
    for filling in fillings {
        is_new(filling.iter().fold(0, |odd, &kind| odd ^ 1 << kind));
    }
    !is_new(
        pile.counts
            .iter()
            .rev()
            .fold(0, |odd, &count| odd << 1 | u128::from(count % 2)),
    )
}
