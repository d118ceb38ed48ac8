use fastrand::Rng;
use itertools::Itertools;

use super::*;

struct Program {
    simplex: Simplex,
    columns: Vec<Vec<u8>>,
}

impl Program {
    fn new(rows: usize, columns: Vec<Vec<u8>>) -> Self {
        let mut simplex = Simplex::new(rows);
        for (number, column) in columns.iter().enumerate() {
            assert_eq!(simplex.add(column), number);
        }
        Self { simplex, columns }
    }

    fn some_offers(&self, rng: &mut Rng) -> Vec<Offer> {
        let offer = |column| Offer {
            column,
            most: rng.u8(..=2),
        };
        (0..self.columns.len())
            .map(offer)
            .filter(|offer| offer.most > 0)
            .collect()
    }

    fn covered(&self, rows: usize, shares: impl Iterator<Item = Share>) -> Vec<f64> {
        let mut covered = vec![0.0; rows];
        for share in shares {
            for &row in &self.columns[share.column] {
                covered[usize::from(row)] += share.amount;
            }
        }
        covered
    }

    /// The bound that `prices` prove when every column costs `cost`.
    fn bound(&self, demands: &[u8], offers: &[Offer], prices: &[f64], cost: f64) -> f64 {
        let demanded = demands
            .iter()
            .zip(prices)
            .map(|(&n, price)| f64::from(n) * price);
        let bargains = offers.iter().map(|offer| {
            let rows = self.columns[offer.column].iter();
            let price: f64 = rows.map(|&row| prices[usize::from(row)]).sum();
            (cost - price).min(0.0) * f64::from(offer.most)
        });
        demanded.chain(bargains).sum()
    }

    fn assert_covers(&self, demands: &[u8], offers: &[Offer], cover: &[Share]) {
        let covered = self.covered(demands.len(), cover.iter().copied());
        for (&demand, covered) in demands.iter().zip(covered) {
            assert!((f64::from(demand) - covered).abs() < 1e-4);
        }
        for share in cover {
            let offer = offers.iter().find(|offer| offer.column == share.column);
            assert!(share.amount < f64::from(offer.unwrap().most) + 1e-4);
        }
    }
}

fn size(cover: &[Share]) -> f64 {
    cover.iter().map(|share| share.amount).sum()
}

/// A 0-1 matrix of three rows has no determinant over 2, so some least cover is in halves.
#[test]
fn three_rows_agree_with_trying_every_half() {
    let mut rng = Rng::with_seed(1);
    let mut program = Program::new(3, (0..3).powerset().skip(1).collect());
    let mut covers = 0;
    for _ in 0..150 {
        let demands = [rng.u8(1..=3), rng.u8(..=3), rng.u8(..=3)];
        let offers = program.some_offers(&mut rng);
        let halves = |&Offer { column, most }: &Offer| {
            (0..=2 * most).map(move |n| Share {
                column,
                amount: f64::from(n) / 2.0,
            })
        };
        let least = (offers.iter().map(halves).multi_cartesian_product())
            .filter(|mix| program.covered(3, mix.iter().copied()) == demands.map(f64::from))
            .map(|mix| size(&mix))
            .min_by(f64::total_cmp);
        let cover = program.simplex.solve(&demands, &offers, 20.0).cover;
        assert!((size(&cover) - least.unwrap_or(0.0)).abs() < 1e-4);
        covers += usize::from(least.is_some());
    }
    assert!((30..140).contains(&covers), "{covers}");
}

/// A cover and prices that meet prove each other best. Each solve goes on from the last, for long
/// enough that the basis is renewed.
#[test]
fn large_programs_prove_their_answers() {
    let mut rng = Rng::with_seed(2);
    let mut renewed = false;
    for rows in [17, 60, MAX_ROWS] {
        let column = |_| {
            (0..rng.usize(1..10))
                .map(|_| rng.u8(..rows as u8))
                .collect()
        };
        let mut program = Program::new(rows, (0..3 * rows).map(column).collect());
        let (mut covers, mut proofs) = (0, 0);
        for _ in 0..40 {
            let offers = program.some_offers(&mut rng);
            let some = offers.iter().filter(|_| rng.u8(..4) == 0);
            let planted = some.map(|&Offer { column, .. }| Share {
                column,
                amount: 1.0,
            });
            let covered = program.covered(rows, planted);
            let mut demands = covered.iter().map(|&n| n as u8).collect_vec();
            demands[0] += rng.u8(..3);
            let limit = rows as f64 * (0.2 + rng.f64());
            renewed |= program.simplex.basis.pivots >= MAX_PIVOTS;
            let mut twin = program.simplex.clone();
            let found = program.simplex.solve(&demands, &offers, limit);
            let plain = cpu::plainly(|| twin.solve(&demands, &offers, limit));
            assert_eq!(plain.prices, found.prices);
            let bound = program.bound(&demands, &offers, &found.prices, 1.0);
            if found.cover.is_empty() {
                assert!(bound > limit - 1e-4);
                proofs += 1;
            } else {
                program.assert_covers(&demands, &offers, &found.cover);
                assert!((size(&found.cover) - bound).abs() < 0.02);
                covers += 1;
            }

            let any = twin.solve_any(&demands, &offers);
            if any.cover.is_empty() {
                assert!(program.bound(&demands, &offers, &any.prices, 0.0) > 1e9);
            } else {
                program.assert_covers(&demands, &offers, &any.cover);
            }
        }
        assert!(covers > 0 && proofs > 0, "{covers} and {proofs}");
    }
    assert!(renewed);
}
