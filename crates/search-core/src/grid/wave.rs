//! All the states within some number of moves of a start, grown several moves at a time.
//!
//! A window is 2 × 2 tiles, and is named by the first. Its middle 16 × 16 squares are its *core*,
//! and the cores cover the map once. The *front* lists the windows whose core holds a state at
//! exactly the wave's radius. Every shortest path leaves the wave through such a state, and needs
//! more than a margin of 8 squares to get out of that window. So each window on the front can
//! make 8 king's moves, or 4 knight's jumps, in registers and blind to the others.
//!
//! A wide front thus moves hundreds of squares at once, and a corridor costs a window or two,
//! never a pass over the map. A state that two windows reach is simply reached twice.

use std::mem;

use super::map::Map;
use super::moves::{Moves, State};
use super::tiles::{slot, Tile, Tiles, SIDE};
use super::window::Window;

/// The squares between a window's core and its edge.
pub const MARGIN: u32 = 8;

/// The patches of a window (see `gains`) that lie in its own core.
const CORE: u32 = 0x0066_6600;

/// What one window added to the wave.
struct Growth<const P: usize> {
    window: usize,
    /// The patches that its last move reached.
    rim: u32,
    tiles: [[Tile; 4]; P],
}

pub struct Wave<'a, const P: usize> {
    map: &'a Map,
    reached: Tiles<P>,
    pub radius: u32,
    front: Vec<usize>,
    /// Whether a window is on the front, at the index of its last tile.
    listed: Vec<bool>,
    /// The last advance that reached anything, and the radius before it.
    latest: Vec<Growth<P>>,
    earlier_radius: u32,
    spare: Vec<Growth<P>>,
}

impl<'a, const P: usize> Wave<'a, P> {
    pub fn new(map: &'a Map, starts: &[State]) -> Self {
        let mut wave = Self {
            map,
            reached: Tiles::empty(map.tiles.len()),
            radius: 0,
            front: Vec::with_capacity(16),
            listed: vec![false; map.tiles.len() + map.stride + 1],
            latest: Vec::new(),
            earlier_radius: 0,
            spare: Vec::new(),
        };
        for &State { square, plane } in starts {
            assert!(map.is_open(square), "a search starts on open squares");
            let tile = &mut wave.reached[map.tile_of(square)][plane];
            tile.0[slot(square.row)] |= 1 << (square.column % SIDE);
            let last_tile = map.tile_of(square.moved(MARGIN as isize, MARGIN as isize));
            wave.list(last_tile - map.stride - 1);
        }
        wave
    }

    /// How many windows are on the front.
    pub fn length(&self) -> usize {
        self.front.len()
    }

    /// Grows by `moves`, or by a multiple if that is more than 1. False if nothing was left.
    #[inline(always)]
    pub fn advance<M: Moves<P>, W: Window>(&mut self, moves: u32) -> bool {
        let mut growths = mem::take(&mut self.spare);
        let mut radius = self.radius + moves;
        let is_alone = self.front.len() == 1 && moves > 1;
        // No window may see what another adds, or it would get ahead of the radius.
        for &window in &self.front {
            let [a, b, c, d] = self.tiles_of(window);
            self.listed[d] = false;
            let (map, reached) = (&self.map.tiles, &self.reached);
            let open = W::join([map[a][0], map[b][0], map[c][0], map[d][0]]);
            let mut states = [open; P];
            for (p, states) in states.iter_mut().enumerate() {
                *states = W::join([reached[a][p], reached[b][p], reached[c][p], reached[d][p]]);
            }
            let mut rim = stride::<M, W, P>(&mut states, open, moves);
            // A window with no other to wait for goes on while the front stays in its core.
            while is_alone && rim != 0 && rim & !CORE == 0 {
                rim = stride::<M, W, P>(&mut states, open, moves);
                radius += moves;
            }
            let mut tiles = [[Tile::default(); 4]; P];
            for (tiles, states) in tiles.iter_mut().zip(&states) {
                *tiles = states.split();
            }
            growths.push(Growth { window, rim, tiles });
        }
        self.front.clear();
        for growth in &mut growths {
            self.merge(growth);
            self.list_cores(growth);
        }
        let has_grown = growths
            .iter()
            .any(|growth| growth.tiles != [[Tile::default(); 4]; P]);
        if has_grown {
            mem::swap(&mut self.latest, &mut growths);
            self.earlier_radius = mem::replace(&mut self.radius, radius);
        }
        growths.clear();
        self.spare = growths;
        has_grown
    }

    /// Adds `growth` to the wave, leaving in it only what was new.
    #[inline(always)]
    fn merge(&mut self, growth: &mut Growth<P>) {
        for (corner, &tile) in self.tiles_of(growth.window).iter().enumerate() {
            for (reached, tiles) in self.reached[tile].iter_mut().zip(&mut growth.tiles) {
                let new = tiles[corner].with(*reached, |new, old| new & !old);
                *reached = reached.with(new, |old, new| old | new);
                tiles[corner] = new;
            }
        }
    }

    /// Lists the windows whose cores the rim touches, out of the 3 × 3 that overlap this one.
    #[inline(always)]
    fn list_cores(&mut self, growth: &Growth<P>) {
        const ROWS: [u32; 3] = [0x0000_00ff, 0x00ff_ff00, 0xff00_0000];
        const COLUMNS: [u32; 3] = [0x1111_1111, 0x6666_6666, 0x8888_8888];
        let (mut rim, stride) = (growth.rim, self.map.stride);
        while rim != 0 {
            let patch = rim.trailing_zeros() as usize;
            let (row, column) = ((patch + 8) / 16, (patch % 4 + 1) / 2);
            rim &= !(ROWS[row] & COLUMNS[column]);
            self.list(growth.window + row * stride + column - stride - 1);
        }
    }

    #[inline(always)]
    fn list(&mut self, window: usize) {
        if !mem::replace(&mut self.listed[window + self.map.stride + 1], true) {
            self.front.push(window);
        }
    }

    /// Takes back the last advance that reached anything.
    pub fn undo(&mut self) {
        self.listed.fill(false);
        self.front.clear();
        self.radius = self.earlier_radius;
        for growth in mem::take(&mut self.latest) {
            for (corner, &tile) in self.tiles_of(growth.window).iter().enumerate() {
                for (reached, tiles) in self.reached[tile].iter_mut().zip(&growth.tiles) {
                    *reached = reached.with(tiles[corner], |all, new| all & !new);
                }
            }
            self.list(growth.window);
        }
    }

    /// Whether the last advance reached a state of `other`. A path into `other` crosses its
    /// front, so only windows that overlap one of those cores are worth a look.
    #[inline(always)]
    pub fn has_met(&self, other: &Self) -> bool {
        for growth in &self.latest {
            let nearby = |row: usize| &other.listed[growth.window + row * self.map.stride..][..3];
            let is_near = [nearby(0), nearby(1), nearby(2)] != [[false; 3]; 3];
            if is_near && other.overlaps(growth) {
                return true;
            }
        }
        false
    }

    fn overlaps(&self, growth: &Growth<P>) -> bool {
        let tiles = self.tiles_of(growth.window);
        (0..4 * P).any(|index| {
            let (corner, plane) = (index / P, index % P);
            let reached = self.reached[tiles[corner]][plane];
            reached.with(growth.tiles[plane][corner], |old, new| old & new) != Tile::default()
        })
    }

    #[inline(always)]
    fn tiles_of(&self, window: usize) -> [usize; 4] {
        let below = window + self.map.stride;
        [window, window + 1, below, below + 1]
    }
}

/// Makes `moves` moves within a window, and gives the patches that the last one reached.
#[inline(always)]
fn stride<M: Moves<P>, W: Window, const P: usize>(states: &mut [W; P], open: W, moves: u32) -> u32 {
    for _ in 1..moves {
        *states = M::spread(*states, open);
    }
    let earlier = mem::replace(states, M::spread(*states, open));
    let mut rim = 0;
    for (states, &earlier) in states.iter().zip(&earlier) {
        rim |= states.gains(earlier);
    }
    rim
}
