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

use super::growth::{Growth, MARGIN};
use super::map::Map;
use super::moves::{Moves, State};
use super::tiles::{Tiles, SIDE};
use super::window::Window;

/// The last window that was alone on the front.
struct Lone<W, const P: usize> {
    before: Growth<W, P>,
    after: Growth<W, P>,
    moves: u32,
}

pub struct Wave<'a, W, const P: usize> {
    map: &'a Map,
    reached: [Tiles; P],
    pub radius: u32,
    front: Vec<usize>,
    /// Whether a window is on the front, at the index of its last tile.
    listed: Vec<bool>,
    growths: Vec<Growth<W, P>>,
    /// What each window added in the last advance that added anything, and the moves it made.
    latest: Vec<Growth<W, P>>,
    latest_moves: u32,
    lone: Lone<W, P>,
    /// The squares at least half a margin from the edge of a window.
    inland: W,
}

impl<'a, W: Window, const P: usize> Wave<'a, W, P> {
    #[inline(always)]
    pub fn new(map: &'a Map, starts: &[State]) -> Self {
        let mut inland = W::join([[u16::MAX; SIDE]; 4]);
        for _ in 0..MARGIN / 2 {
            inland = inland.up() & inland.down() & inland.left() & inland.right();
        }
        let blank = Growth::blank();
        let mut wave = Self {
            map,
            reached: [(); P].map(|()| Tiles::empty(map.rows(), map.columns())),
            radius: 0,
            front: Vec::with_capacity(16),
            listed: vec![false; map.tiles.count() + map.tiles.pitch + 1],
            growths: Vec::with_capacity(8),
            latest: Vec::with_capacity(8),
            latest_moves: 0,
            lone: Lone {
                before: blank,
                after: blank,
                moves: 0,
            },
            inland,
        };
        for &State { square, plane } in starts {
            assert!(map.is_open(square), "a search starts on open squares");
            wave.reached[plane].insert(square);
            wave.list(
                map.tiles
                    .index_of(square.moved(MARGIN as isize, MARGIN as isize)),
            );
        }
        wave
    }

    /// How many windows are on the front.
    pub fn length(&self) -> usize {
        self.front.len()
    }

    /// Grows by as many moves as the margins allow. False if nothing was left to reach.
    #[inline(always)]
    pub fn stride<M: Moves<P>>(&mut self) -> bool {
        self.make_slots();
        if let [window] = self.front[..] {
            // Along a straight corridor each window sees what the one before it saw, and so grows
            // in the same way. That makes a winding path twice as fast.
            let view = self.view(window);
            if view.is_like(&self.lone.before) {
                self.growths[0] = Growth {
                    window,
                    ..self.lone.after
                };
                return self.merge(self.lone.moves);
            }
            self.lone.before = view;
        }
        let mut moves = MARGIN / M::REACH;
        self.spread_front::<M>(moves);
        // In a maze, moves cover little ground: go on while no window is near its edge.
        let more = MARGIN / 2 / M::REACH;
        while self.has_room() {
            for growth in &mut self.growths {
                growth.spread::<M>(more);
            }
            moves += more;
        }
        if let [after] = self.growths[..] {
            (self.lone.after, self.lone.moves) = (after, moves);
        }
        self.merge(moves)
    }

    /// Grows by one move. False if nothing was left to reach.
    #[inline(always)]
    pub fn step<M: Moves<P>>(&mut self) -> bool {
        self.make_slots();
        self.spread_front::<M>(1);
        self.merge(1)
    }

    /// Nothing is merged yet: a window that saw what another has added would get ahead of time.
    #[inline(always)]
    fn spread_front<M: Moves<P>>(&mut self, moves: u32) {
        for (index, &window) in self.front.iter().enumerate() {
            let mut growth = self.view(window);
            growth.spread::<M>(moves);
            self.growths[index] = growth;
        }
    }

    /// Gives each window a slot beforehand: a `push` would spill every register to the stack.
    #[inline(always)]
    fn make_slots(&mut self) {
        self.growths.resize(self.front.len(), Growth::blank());
    }

    /// Whether anything still moves, and all of it inland.
    #[inline(always)]
    fn has_room(&self) -> bool {
        let mut is_moving = false;
        for growth in &self.growths {
            if growth.rim.without(self.inland).patches() != 0 {
                return false;
            }
            is_moving |= growth.rim.patches() != 0;
        }
        is_moving
    }

    #[inline(always)]
    fn view(&self, window: usize) -> Growth<W, P> {
        let open = self.map.tiles.read(window);
        let mut reached = [open; P];
        for (reached, tiles) in reached.iter_mut().zip(&self.reached) {
            *reached = tiles.read(window);
        }
        Growth {
            window,
            open,
            reached,
            rim: open,
        }
    }

    /// Adds the growths to the wave, leaving in each only what was new. False if nothing was.
    #[inline(always)]
    fn merge(&mut self, moves: u32) -> bool {
        for window in self.front.drain(..) {
            self.listed[window + self.map.tiles.pitch + 1] = false;
        }
        let (mut growths, mut news) = (mem::take(&mut self.growths), 0);
        for growth in &mut growths {
            self.list_cores(growth.window, growth.rim.patches());
            for (tiles, reached) in self.reached.iter_mut().zip(&mut growth.reached) {
                let old: W = tiles.read(growth.window);
                tiles.write(growth.window, old | *reached);
                *reached = reached.without(old);
                news |= reached.patches();
            }
        }
        if news != 0 {
            self.radius += moves;
            self.latest_moves = moves;
            mem::swap(&mut self.latest, &mut growths);
        }
        self.growths = growths;
        news != 0
    }

    /// Lists the windows whose cores hold these patches, out of the 3 × 3 that overlap `window`.
    #[inline(always)]
    fn list_cores(&mut self, window: usize, mut patches: u32) {
        const ROWS: [u32; 3] = [0x0000_00ff, 0x00ff_ff00, 0xff00_0000];
        const COLUMNS: [u32; 3] = [0x1111_1111, 0x6666_6666, 0x8888_8888];
        while patches != 0 {
            let first = patches.trailing_zeros() as usize;
            let (row, column) = ((first + 8) / 16, (first % 4 + 1) / 2);
            patches &= !(ROWS[row] & COLUMNS[column]);
            self.list(window + row * self.map.tiles.pitch + column);
        }
    }

    #[inline(always)]
    fn list(&mut self, last_tile: usize) {
        if !mem::replace(&mut self.listed[last_tile], true) {
            self.front.push(last_tile - self.map.tiles.pitch - 1);
        }
    }

    /// Takes back the last stride that reached anything.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.listed.fill(false);
        self.front.clear();
        self.radius -= self.latest_moves;
        for growth in mem::take(&mut self.latest) {
            for (tiles, &new) in self.reached.iter_mut().zip(&growth.reached) {
                tiles.write(growth.window, tiles.read::<W>(growth.window).without(new));
            }
            self.list(growth.window + self.map.tiles.pitch + 1);
        }
    }

    /// Whether the last advance reached a state of `other`. A path into `other` crosses its
    /// front, so only windows that overlap one of those cores are worth a look.
    #[inline(always)]
    pub fn has_met(&self, other: &Self) -> bool {
        let mut shared = 0;
        for growth in &self.latest {
            let nearby =
                |row: usize| &other.listed[growth.window + row * self.map.tiles.pitch..][..3];
            if [nearby(0), nearby(1), nearby(2)] != [[false; 3]; 3] {
                for (tiles, &new) in other.reached.iter().zip(&growth.reached) {
                    shared |= (new & tiles.read(growth.window)).patches();
                }
            }
        }
        shared != 0
    }
}
