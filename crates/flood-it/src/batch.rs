//! 256 games played at once, one in each bit lane (bit slicing): a move and then the lower bound.
//!
//! The bound comes from a relaxation, an easier game in which an advance is colour-blind: it floods
//! every touched region. That touches all that any real advance would, and touching more never
//! hurts, so the easier game needs no more advances than the real one. It also has no choices,
//! which lets all lanes run in step.
//!
//! A row of bits stands for a region, with a lane for each game. If region 5 borders on 2 and 3:
//!
//! ```text
//! flooding[2]   1 0 0 1 …
//! flooding[3]   0 0 1 1 …
//! touched[5]    1 0 1 1 …      one OR for each neighbour plays all the games
//! ```

use search_core::front::Lanes;

use crate::matrix::Matrix;
use crate::regions::{Graph, Regions};
use crate::vector::Vector;
use crate::COLOURS;

/// A region and up to five of its neighbours. A region with more has several links, which keeps
/// the inner loop free of branches.
#[derive(Clone, Copy)]
struct Link {
    region: u8,
    colour: u8,
    /// A bit for each colour that the region borders on.
    colours_around: u8,
    neighbours: [u8; 5],
}

pub struct Batch {
    /// For each region, the games in which it is touched.
    touched: Matrix,
    /// For each region, the games in which the next advance floods it.
    flooding: Matrix,
    /// For each colour, the games that have finished it.
    finished: [Lanes; COLOURS],
    /// For each set of colours, the games that have finished one of them.
    finished_any: [Lanes; 1 << COLOURS],
    links: Vec<Link>,
    /// The links of the regions that some game has yet to touch.
    open: Vec<Link>,
}

impl Batch {
    pub fn new(graph: &Graph) -> Self {
        let mut links = Vec::new();
        for (region, around) in graph.neighbours.iter().enumerate() {
            let colours_around = around.iter().fold(0, |set, r| set | 1 << graph.colour[r]);
            let mut around = around.iter().map(|neighbour| neighbour as u8);
            while let Some(first) = around.next() {
                // Spare slots repeat the first neighbour, which changes no OR.
                let mut neighbours = [first; 5];
                for (slot, neighbour) in neighbours[1..].iter_mut().zip(&mut around) {
                    *slot = neighbour;
                }
                links.push(Link {
                    region: region as u8,
                    colour: graph.colour[region],
                    colours_around,
                    neighbours,
                });
            }
        }
        Self {
            touched: Matrix::EMPTY,
            flooding: Matrix::EMPTY,
            finished: [Lanes::EMPTY; COLOURS],
            finished_any: [Lanes::EMPTY; 1 << COLOURS],
            links,
            open: Vec::new(),
        }
    }

    /// Sets up a game in each lane from the regions that it touches and the colour that it is to
    /// play next. Gives the lanes in use.
    #[inline(always)]
    pub fn start(&mut self, graph: &Graph, games: impl Iterator<Item = (Regions, u8)>) -> Lanes {
        let mut playing = [Lanes::EMPTY; COLOURS];
        // A spare lane holds a game that is over, so that it keeps no link open.
        self.touched.0.fill(Regions::FULL);
        for (lane, (touched, colour)) in games.enumerate() {
            self.touched.0[lane] = touched;
            playing[usize::from(colour)].insert(lane);
        }
        self.touched.turn_to_regions(graph.colour.len());
        // The real advance floods the touched regions of one colour.
        for (region, &colour) in graph.colour.iter().enumerate() {
            self.flooding.0[region] = self.touched.0[region] & playing[usize::from(colour)];
        }
        self.finished = [Lanes::EMPTY; COLOURS];
        self.finished_any = [Lanes::EMPTY; 1 << COLOURS];
        self.open.clone_from(&self.links);
        playing.iter().fold(Lanes::EMPTY, |all, &lanes| all | lanes)
    }

    /// Makes one advance, then finishes all the colours that can be. The first advance after
    /// [`Self::start`] is real and the later ones are colour-blind. Gives the games that are over.
    #[inline(always)]
    pub fn advance<V: Vector>(&mut self) -> Lanes {
        for link in &self.open {
            let row = &mut self.touched.0[usize::from(link.region)];
            let mut touched = V::load(row);
            for &neighbour in &link.neighbours {
                touched = touched | V::load(&self.flooding.0[usize::from(neighbour)]);
            }
            touched.store(row);
        }
        // Finishing one colour may touch the last region of another.
        while self.finish_colours::<V>() {}
        self.finished.iter().fold(Lanes::FULL, |all, &f| all & f)
    }

    /// Touches all that borders on a finished colour. True if that lets a game finish another.
    #[inline(always)]
    fn finish_colours<V: Vector>(&mut self) -> bool {
        let mut finished = [Lanes::FULL; COLOURS];
        let open = &mut self.open[..];
        let mut kept = 0;
        for at in 0..open.len() {
            let link = open[at];
            let region = usize::from(link.region);
            let beside_finished = &self.finished_any[usize::from(link.colours_around)];
            let touched = V::load(&self.touched.0[region]) | V::load(beside_finished);
            touched.store(&mut self.touched.0[region]);
            // The next advance is colour-blind.
            touched.store(&mut self.flooding.0[region]);
            // A colour is finished in the games that touch every one of its regions.
            let so_far = &mut finished[usize::from(link.colour)];
            (V::load(so_far) & touched).store(so_far);
            // Copying every link and counting only the open ones needs no branch.
            open[kept] = link;
            kept += usize::from(!touched.is_full());
        }
        self.open.truncate(kept);
        if finished == self.finished {
            return false;
        }
        self.finished = finished;
        // Each colour doubles the table: a set with it is the set without it, or that colour.
        for (colour, lanes) in finished.iter().enumerate() {
            for others in 0..1 << colour {
                let either = V::load(&self.finished_any[others]) | V::load(lanes);
                either.store(&mut self.finished_any[1 << colour | others]);
            }
        }
        true
    }

    /// For each region, the games in which it is touched.
    #[inline(always)]
    pub fn touched(&self, graph: &Graph) -> &[Lanes] {
        &self.touched.0[..graph.colour.len()]
    }
}
