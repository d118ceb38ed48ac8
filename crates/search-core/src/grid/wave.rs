//! All the states within some number of moves of a start, grown several moves at a time.
//!
//! A window lies on any 2 × 2 tiles, and is named by the first, so the cores of the windows cover
//! the map once. The *front* lists those whose core holds a state at exactly the wave's radius.
//! Every shortest path leaves the wave through such a state, so to grow these windows, each on its
//! own, is to grow the wave. A state that two of them reach is simply reached twice.
//!
//! A wide front thus moves hundreds of squares at once, and a corridor costs a window or two,
//! never a pass over the map.

use std::mem;

use super::map::Map;
use super::moves::{Moves, State};
use super::tile::{self, slot, Tiles, EMPTY, SIDE};
use super::view::{Growth, View, MARGIN};
use super::window::Window;

pub struct Wave<'a, const P: usize> {
    map: &'a Map,
    /// For each tile of the map, one for each plane.
    reached: Tiles,
    pub radius: u32,
    front: Vec<usize>,
    /// Whether a window is on the front, at the index of its last tile.
    listed: Vec<bool>,
    /// What each window added in the last advance that added anything.
    latest: Vec<Growth<P>>,
    spare: Vec<Growth<P>>,
    /// The last window that was alone on the front.
    lone_view: View<P>,
    lone_growth: Growth<P>,
}

impl<'a, const P: usize> Wave<'a, P> {
    pub fn new(map: &'a Map, starts: &[State]) -> Self {
        let mut wave = Self {
            map,
            reached: Tiles::empty(P * map.tiles.count()),
            radius: 0,
            front: Vec::with_capacity(16),
            listed: vec![false; map.tiles.count() + map.pitch + 1],
            latest: Vec::new(),
            spare: Vec::new(),
            lone_view: View::NONE,
            lone_growth: Growth::NONE,
        };
        for &State { square, plane } in starts {
            assert!(map.is_open(square) && plane < P, "no such state");
            let tile = &mut wave.reached[P * map.tile_of(square) + plane];
            tile[slot(square.row)] |= 1 << (square.column % SIDE);
            let last_tile = map.tile_of(square.moved(MARGIN as isize, MARGIN as isize));
            wave.list(last_tile - map.pitch - 1);
        }
        wave
    }

    /// How many windows are on the front.
    pub fn length(&self) -> usize {
        self.front.len()
    }

    /// Grows by as many moves as the margin allows. False if nothing was left to reach.
    #[inline(always)]
    pub fn stride<M: Moves<P>, W: Window>(&mut self) -> bool {
        let moves = MARGIN / M::REACH;
        if let [window] = self.front[..] {
            // Along a straight corridor each window sees what the one before it saw, and so grows
            // in the same way. That makes a winding path over twice as fast.
            let view = self.view(window);
            if !view.is_like(&self.lone_view) {
                self.lone_view = view;
                view.grow::<M, W>(moves, true, &mut self.lone_growth);
            }
            self.spare.clear();
            self.spare.push(self.lone_growth);
            self.spare[0].window = window;
        } else {
            self.grow_each::<M, W>(moves);
        }
        self.merge()
    }

    /// Grows by one move. False if nothing was left to reach.
    #[inline(always)]
    pub fn step<M: Moves<P>, W: Window>(&mut self) -> bool {
        self.grow_each::<M, W>(1);
        self.merge()
    }

    /// Nothing is merged yet: a window that saw what another has added would get ahead of time.
    #[inline(always)]
    fn grow_each<M: Moves<P>, W: Window>(&mut self, moves: u32) {
        self.spare.resize(self.front.len(), Growth::NONE);
        for (index, &window) in self.front.iter().enumerate() {
            let view = self.view(window);
            let growth = &mut self.spare[index];
            growth.window = window;
            view.grow::<M, W>(moves, false, growth);
        }
    }

    #[inline(always)]
    fn view(&self, window: usize) -> View<P> {
        let mut view = View::NONE;
        for (corner, &tile) in self.tiles_of(window).iter().enumerate() {
            view.open[corner] = self.map.tiles[tile];
            for plane in 0..P {
                view.reached[plane][corner] = self.reached[P * tile + plane];
            }
        }
        view
    }

    /// Adds the growths to the wave, leaving in each only what was new. False if nothing was.
    #[inline(always)]
    fn merge(&mut self) -> bool {
        for window in self.front.drain(..) {
            self.listed[window + self.map.pitch + 1] = false;
        }
        let (mut growths, mut has_grown) = (mem::take(&mut self.spare), false);
        for growth in &mut growths {
            self.list_cores(growth.window, growth.rim);
            let mut news = EMPTY;
            for (corner, &tile) in self.tiles_of(growth.window).iter().enumerate() {
                for (plane, tiles) in growth.reached.iter_mut().enumerate() {
                    let reached = &mut self.reached[P * tile + plane];
                    let new = tile::without(tiles[corner], *reached);
                    tile::add(reached, new);
                    tile::add(&mut news, new);
                    tiles[corner] = new;
                }
            }
            has_grown |= !tile::is_empty(news);
        }
        if has_grown {
            self.radius += growths[0].moves;
            mem::swap(&mut self.latest, &mut growths);
        }
        self.spare = growths;
        has_grown
    }

    /// Lists the windows whose cores `rim` touches, out of the 3 × 3 that overlap `window`.
    #[inline(always)]
    fn list_cores(&mut self, window: usize, mut rim: u32) {
        const ROWS: [u32; 3] = [0x0000_00ff, 0x00ff_ff00, 0xff00_0000];
        const COLUMNS: [u32; 3] = [0x1111_1111, 0x6666_6666, 0x8888_8888];
        let pitch = self.map.pitch;
        while rim != 0 {
            let first = rim.trailing_zeros() as usize;
            let (row, column) = ((first + 8) / 16, (first % 4 + 1) / 2);
            rim &= !(ROWS[row] & COLUMNS[column]);
            self.list(window + row * pitch + column - pitch - 1);
        }
    }

    #[inline(always)]
    fn list(&mut self, window: usize) {
        if !mem::replace(&mut self.listed[window + self.map.pitch + 1], true) {
            self.front.push(window);
        }
    }

    /// Takes back the last stride that reached anything.
    pub fn undo(&mut self) {
        self.listed.fill(false);
        self.front.clear();
        self.radius -= self.latest.first().map_or(0, |growth| growth.moves);
        for growth in mem::take(&mut self.latest) {
            for (corner, &tile) in self.tiles_of(growth.window).iter().enumerate() {
                for (plane, tiles) in growth.reached.iter().enumerate() {
                    let reached = &mut self.reached[P * tile + plane];
                    *reached = tile::without(*reached, tiles[corner]);
                }
            }
            self.list(growth.window);
        }
    }

    /// Whether the last advance reached a state of `other`. A path into `other` crosses its
    /// front, so only windows that overlap one of those cores are worth a look.
    #[inline(always)]
    pub fn has_met(&self, other: &Self) -> bool {
        let mut shared = EMPTY;
        for growth in &self.latest {
            let nearby = |row: usize| &other.listed[growth.window + row * self.map.pitch..][..3];
            if [nearby(0), nearby(1), nearby(2)] != [[false; 3]; 3] {
                for (corner, &tile) in self.tiles_of(growth.window).iter().enumerate() {
                    for (plane, ours) in growth.reached.iter().enumerate() {
                        let theirs = other.reached[P * tile + plane];
                        tile::add(
                            &mut shared,
                            tile::combine(theirs, ours[corner], |a, b| a & b),
                        );
                    }
                }
            }
        }
        !tile::is_empty(shared)
    }

    #[inline(always)]
    fn tiles_of(&self, window: usize) -> [usize; 4] {
        let below = window + self.map.pitch;
        [window, window + 1, below, below + 1]
    }
}
