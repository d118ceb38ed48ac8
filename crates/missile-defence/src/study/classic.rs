//! The textbook solution: allow one chain, then two, and so on, and place the missiles in turn.

use search_core::study::{Method, Probe, Pruning, Stop};

use crate::{Answer, Chain, Direction, Puzzle};

pub const DEEPENING: Method = Method {
    name: "deepening",
    about: "Depth-first search with a limit on the chains, raised by one until it succeeds",
};

pub const BEST_FIT: Pruning = Pruning {
    index: 0,
    name: "best-fit",
    why: "In each direction try only the chain that ends closest: the others can take more later",
};
pub const OPEN_LATE: Pruning = Pruning {
    index: 1,
    name: "open-late",
    why: "Open a chain only if none of its direction fits: an unused chain can take anything",
};

pub fn solve(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
    let mut search = Search {
        heights: &puzzle.heights,
        chains: Vec::new(),
        limit: 1,
        probe,
    };
    while !search.place(0)? {
        search.limit += 1;
    }
    Ok(Answer {
        chains: search.chains,
    })
}

struct Search<'a> {
    heights: &'a [i64],
    chains: Vec<Chain>,
    limit: usize,
    probe: &'a mut Probe,
}

impl Search<'_> {
    /// Whether this missile and all after it can be placed.
    fn place(&mut self, missile: usize) -> Result<bool, Stop> {
        self.probe.visit(missile)?;
        self.probe
            .stores(missile + 1, std::mem::size_of::<usize>())?;
        if missile == self.heights.len() {
            return Ok(true);
        }
        for direction in [Direction::Rising, Direction::Falling] {
            let chains = 0..self.chains.len();
            let closest = chains
                .clone()
                .filter_map(|chain| self.gap(chain, direction, missile))
                .min();
            let mut tried_closest = false;
            for chain in chains {
                let Some(gap) = self.gap(chain, direction, missile) else {
                    continue;
                };
                if self
                    .probe
                    .fires(BEST_FIT, || tried_closest || Some(gap) != closest)
                {
                    continue;
                }
                tried_closest = true;
                if self.join(chain, missile)? {
                    return Ok(true);
                }
            }
            if self.chains.len() < self.limit && !self.probe.fires(OPEN_LATE, || closest.is_some())
            {
                self.chains.push(Chain {
                    direction,
                    missiles: Vec::new(),
                });
                if self.join(self.chains.len() - 1, missile)? {
                    return Ok(true);
                }
                self.chains.pop();
            }
        }
        Ok(false)
    }

    /// Adds the missile to a chain, and takes it out again unless the rest can then be placed.
    fn join(&mut self, chain: usize, missile: usize) -> Result<bool, Stop> {
        self.chains[chain].missiles.push(missile);
        let placed = self.place(missile + 1)?;
        if !placed {
            self.chains[chain].missiles.pop();
        }
        Ok(placed)
    }

    /// How far the missile is from the end of a chain, if that goes in `direction` and can take it.
    fn gap(&self, chain: usize, direction: Direction, missile: usize) -> Option<u64> {
        let chain = &self.chains[chain];
        let (end, height) = (self.heights[*chain.missiles.last()?], self.heights[missile]);
        let fits = match direction {
            Direction::Rising => end < height,
            Direction::Falling => end > height,
        };
        (chain.direction == direction && fits).then_some(end.abs_diff(height))
    }
}
