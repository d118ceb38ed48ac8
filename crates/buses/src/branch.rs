//! Branch and bound on how often each route runs.
//!
//! Let routes run a fraction of a time, and the fewest that cover the arrivals is a linear
//! program: 60 rows and at most 900 columns. Its answer is a lower bound, and is nearly a schedule.
//! Where it runs a route 1.4 times, try "at least twice" and "at most once". The budget of routes
//! rises from the bound one at a time, so the first schedule found is a shortest one.
//!
//! The simplex method only advises. Its prices are rounded, and each cut is proved in integers:
//!
//! - **The bound.** Give each minute any price, and call 1 less the price of a route's stops its
//!   *reduced cost*. A schedule then has as many routes as the price of all arrivals plus the reduced
//!   costs of its routes. If the arrivals cost 16.2 and none of those is negative, 16 are too few.
//! - **Reduced-cost fixing.** With those prices a budget of 17 has 0.8 to spare, so a route with a
//!   reduced cost of 0.3 runs at most twice, and one with 0.9 never.

use search_core::simplex::{Offer, Share, Simplex};

use crate::{Arrivals, Route, MINUTES};

/// The cost of one route in rounded prices.
const UNIT: i64 = 1 << 30;

/// What is still to be decided.
#[derive(Clone)]
struct Node {
    arrivals: [u8; MINUTES],
    /// The routes that may still run, and how often.
    offers: Vec<Offer>,
    /// How many routes may be added to those `running`.
    budget: i64,
    running: Vec<Route>,
}

/// What the linear program says of a node that it cannot refute.
struct Advice {
    /// The budget less the bound, in routes.
    spare: i64,
    cover: Vec<Share>,
}

struct Search {
    /// The route of each column, and its stops.
    routes: Vec<Route>,
    stops: Vec<Vec<u8>>,
    simplex: Simplex,
}

/// The fewest routes that make exactly so many arrivals in each minute.
pub fn fewest_routes(arrivals: Arrivals) -> Option<Vec<Route>> {
    // Every route stops at least twice, and at most once in a minute. So counts fit in a byte.
    let most = arrivals.iter().sum::<u16>() / 2;
    if arrivals.iter().any(|&count| count > most) {
        return None;
    }
    let (arrivals, most) = (arrivals.map(|count| count as u8), i64::from(most));
    let arrives = |route: &Route| {
        route
            .stops()
            .all(|minute| arrivals[usize::from(minute)] > 0)
    };
    // A route with a stop at which no bus came is no column at all.
    let routes: Vec<Route> = Route::all().filter(arrives).collect();
    let stops: Vec<Vec<u8>> = routes.iter().map(|route| route.stops().collect()).collect();
    let mut simplex = Simplex::new(MINUTES);
    let offer = |stops: &Vec<u8>| Offer {
        column: simplex.add(stops),
        most: room(stops, &arrivals),
    };
    let offers = stops.iter().map(offer).collect();
    let mut search = Search {
        routes,
        stops,
        simplex,
    };

    let mut root = Node {
        arrivals,
        offers,
        budget: most,
        running: Vec::new(),
    };
    // One solve with the largest budget gives the bound, and the basis for every later budget.
    let least = most - search.relax(&mut root)?.spare;
    let basis = search.simplex.basis().clone();
    (least..=most).find_map(|budget| {
        search.simplex.basis().clone_from(&basis);
        search.schedule(Node {
            budget,
            ..root.clone()
        })
    })
}

impl Node {
    /// Lowers each offer to `most(its place, it)`, and drops those that come to 0.
    fn tighten(&mut self, mut most: impl FnMut(usize, Offer) -> u8) {
        let mut at = 0;
        self.offers.retain_mut(|offer| {
            offer.most = offer.most.min(most(at, *offer));
            at += 1;
            offer.most > 0
        });
    }
}

impl Search {
    /// Any schedule within the node's budget.
    fn schedule(&mut self, mut node: Node) -> Option<Vec<Route>> {
        loop {
            let cover = self.relax(&mut node)?.cover;
            if let Some(schedule) = self.rounded(&node, &cover) {
                return Some(schedule);
            }
            let Share { column, amount } = self.most_fractional(&node, &cover)?;
            // One branch runs the route at least `times`, and the other less often.
            let times = amount.ceil() as u8;
            let mut nearer = self.after_running(&node, column, times);
            node.tighten(|_, offer| {
                if offer.column == column {
                    times - 1
                } else {
                    offer.most
                }
            });
            // Try the nearer whole number first. The other then goes on from this basis.
            if amount.fract() < 0.5 {
                std::mem::swap(&mut nearer, &mut node);
            }
            let basis = self.simplex.basis().clone();
            if let Some(schedule) = self.schedule(nearer) {
                return Some(schedule);
            }
            *self.simplex.basis() = basis;
        }
    }

    /// The share to branch on: far from a whole number, and of a long route, as those move the
    /// bound most. Routes of two stops come last: they match early minutes with late ones, which
    /// comes out whole once the rest is. Should the cover be no help, any route will do.
    fn most_fractional(&self, node: &Node, cover: &[Share]) -> Option<Share> {
        let distance = |share: &Share| share.amount.fract() * (1.0 - share.amount.fract());
        let score =
            |share: &Share| distance(share) * (self.stops[share.column].len() as f64 - 1.99);
        let any = node.offers.first().map(|offer| Share {
            column: offer.column,
            amount: 0.5,
        });
        let fractions = cover.iter().copied().filter(|share| distance(share) > 1e-4);
        fractions
            .max_by(|a, b| score(a).total_cmp(&score(b)))
            .or(any)
    }

    /// Makes both cuts. `None` proves that the budget is too small.
    fn relax(&mut self, node: &mut Node) -> Option<Advice> {
        let found = self
            .simplex
            .solve(&node.arrivals, &node.offers, node.budget as f64 + 0.001);
        // Prices within ±10,000 keep every sum below inside 63 bits.
        let round = |price: &f64| (price.clamp(-1e4, 1e4) * UNIT as f64) as i64;
        let prices: Vec<i64> = found.prices.iter().map(round).collect();
        let reduced_cost = |offer: &Offer| {
            let stops = self.stops[offer.column].iter();
            UNIT - stops
                .map(|&minute| prices[usize::from(minute)])
                .sum::<i64>()
        };
        let reduced_costs: Vec<i64> = node.offers.iter().map(reduced_cost).collect();
        let arrivals = prices
            .iter()
            .zip(node.arrivals)
            .map(|(price, n)| price * i64::from(n));
        // A negative reduced cost lowers the bound, at worst as often as its route may run.
        let bargains = reduced_costs
            .iter()
            .zip(&node.offers)
            .map(|(&cost, offer)| cost.min(0) * i64::from(offer.most));
        let spare = node.budget * UNIT - arrivals.chain(bargains).sum::<i64>();
        if spare < 0 {
            return None;
        }
        node.tighten(|at, _| (spare / reduced_costs[at].max(1)).min(255) as u8);
        Some(Advice {
            spare: spare / UNIT,
            cover: found.cover,
        })
    }

    /// The schedule that `cover` rounds to, if that fits the arrivals and the budget exactly.
    fn rounded(&self, node: &Node, cover: &[Share]) -> Option<Vec<Route>> {
        let (mut arrivals, mut added) = (node.arrivals, Vec::new());
        for share in cover {
            for _ in 0..(share.amount + 0.5) as u8 {
                added.push(self.routes[share.column]);
                for &minute in &self.stops[share.column] {
                    let left = &mut arrivals[usize::from(minute)];
                    *left = left.checked_sub(1)?;
                }
            }
        }
        let fits = arrivals == [0; MINUTES] && added.len() as i64 <= node.budget;
        fits.then(|| [&node.running[..], &added].concat())
    }

    /// The node with a route run so many `times` more, and only the offers that still fit.
    fn after_running(&self, node: &Node, column: usize, times: u8) -> Node {
        let mut next = node.clone();
        next.budget -= i64::from(times);
        next.running.extend((0..times).map(|_| self.routes[column]));
        for &minute in &self.stops[column] {
            next.arrivals[usize::from(minute)] -= times;
        }
        let arrivals = next.arrivals;
        next.tighten(|_, offer| {
            let used = if offer.column == column { times } else { 0 };
            room(&self.stops[offer.column], &arrivals).min(offer.most.saturating_sub(used))
        });
        next
    }
}

/// How often a route with these stops fits into the arrivals.
fn room(stops: &[u8], arrivals: &[u8; MINUTES]) -> u8 {
    stops
        .iter()
        .map(|&minute| arrivals[usize::from(minute)])
        .fold(u8::MAX, u8::min)
}
