//! All the states within some number of moves of a start, grown several moves at a time.
//!
//! A window lies on any 2 × 2 tiles, so windows overlap, and their cores cover the map once. The
//! *frontier* lists those whose core holds a state at exactly the wave's radius. Every shortest
//! path leaves the wave through such a state, so to grow these windows, each on its own, is to
//! grow the wave. A state that two of them reach is simply reached twice.
//!
//! A wide frontier thus moves hundreds of squares at once, and a corridor costs a window or two,
//! never a pass over the map.

use std::mem;

use super::growth::{Growth, Rule, HALO};
use super::map::Map;
use super::square::State;
use super::tiles::Tiles;
use super::window::{Window, SIDE};

/// How the last window that was alone on the frontier grew: a cache of one entry.
struct Memo<W, const P: usize> {
    before: Growth<W, P>,
    after: Growth<W, P>,
    moves: u32,
}

pub struct Wave<'a, W, const P: usize> {
    map: &'a Map,
    reached: [Tiles; P],
    pub radius: u32,
    /// Each window is given by its first tile.
    frontier: Vec<usize>,
    /// Whether a window is on the frontier, at the index of its last tile.
    listed: Vec<bool>,
    /// The windows of the frontier while they spread.
    growths: Vec<Growth<W, P>>,
    /// What each window added in the last advance that added anything, and the moves it made.
    latest: Vec<Growth<W, P>>,
    latest_moves: u32,
    memo: Memo<W, P>,
    /// The squares at least half a halo from the edge of a window.
    interior: W,
}

impl<'a, W: Window, const P: usize> Wave<'a, W, P> {
    #[inline(always)]
    pub fn new(map: &'a Map, starts: &[State]) -> Self {
        let mut interior = W::join([[u16::MAX; SIDE]; 4]);
        for _ in 0..HALO / 2 {
            interior = interior.up() & interior.down() & interior.left() & interior.right();
        }
        let blank = Growth::blank();
        let mut wave = Self {
            map,
            reached: [(); P].map(|()| Tiles::empty(map.rows(), map.columns())),
            radius: 0,
            frontier: Vec::with_capacity(16),
            listed: vec![false; map.tiles.count() + map.tiles.pitch + 1],
            growths: Vec::with_capacity(8),
            latest: Vec::with_capacity(8),
            latest_moves: 0,
            memo: Memo {
                before: blank,
                after: blank,
                moves: 0,
            },
            interior,
        };
        for &State { square, plane } in starts {
            assert!(map.is_open(square), "a search starts on open squares");
            wave.reached[plane].insert(square);
            // Half a tile down and to the right of any square of a core is that window's last tile.
            let in_last_tile = square.moved(HALO as isize, HALO as isize);
            wave.list(map.tiles.index_of(in_last_tile));
        }
        wave
    }

    /// How many windows are on the frontier.
    pub fn length(&self) -> usize {
        self.frontier.len()
    }

    /// Grows by as many moves as the halos allow. False if nothing was left to reach.
    #[inline(always)]
    pub fn stride<R: Rule<P>>(&mut self) -> bool {
        self.make_slots();
        if let [window] = self.frontier[..] {
            // Along a straight corridor each window sees what the one before it saw, and so grows
            // in the same way. That makes a winding path twice as fast.
            let view = self.view(window);
            if view.is_like(&self.memo.before) {
                self.growths[0] = Growth {
                    window,
                    ..self.memo.after
                };
                return self.merge(self.memo.moves);
            }
            self.memo.before = view;
        }
        let mut moves = R::STRIDE;
        self.spread_frontier::<R>(moves);
        // In a maze, moves cover little ground: go on while no window is near its edge.
        let more = R::STRIDE / 2;
        while self.has_room() {
            for growth in &mut self.growths {
                growth.spread::<R>(more);
            }
            moves += more;
        }
        if let [after] = self.growths[..] {
            (self.memo.after, self.memo.moves) = (after, moves);
        }
        self.merge(moves)
    }

    /// Grows by one move. False if nothing was left to reach.
    #[inline(always)]
    pub fn step<R: Rule<P>>(&mut self) -> bool {
        self.make_slots();
        self.spread_frontier::<R>(1);
        self.merge(1)
    }

    /// Nothing is merged yet: a window that saw what another has added would get ahead of time.
    #[inline(always)]
    fn spread_frontier<R: Rule<P>>(&mut self, moves: u32) {
        for (index, &window) in self.frontier.iter().enumerate() {
            let mut growth = self.view(window);
            growth.spread::<R>(moves);
            self.growths[index] = growth;
        }
    }

    /// Gives each window a slot beforehand: a `push` would spill every register to the stack.
    #[inline(always)]
    fn make_slots(&mut self) {
        self.growths.resize(self.frontier.len(), Growth::blank());
    }

    /// Whether anything still moves, and all of it in the interior.
    #[inline(always)]
    fn has_room(&self) -> bool {
        let mut is_moving = false;
        for growth in &self.growths {
            if growth.frontier.without(self.interior).patches() != 0 {
                return false;
            }
            is_moving |= growth.frontier.patches() != 0;
        }
        is_moving
    }

    /// Copies a window out of the map and the wave.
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
            frontier: open,
        }
    }

    /// Adds the growths to the wave, leaving in each only what was new. False if nothing was.
    #[inline(always)]
    fn merge(&mut self, moves: u32) -> bool {
        for window in self.frontier.drain(..) {
            self.listed[window + self.map.tiles.pitch + 1] = false;
        }
        let (mut growths, mut news) = (mem::take(&mut self.growths), 0);
        for growth in &mut growths {
            // Wherever the last move arrived, the next advance has to go on.
            self.list_cores(growth.window, growth.frontier.patches());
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
    ///
    /// A window is 8 patches high and 4 wide. Its own core is the middle 4 by 2 of them, and each
    /// side and corner of its halo belongs to the core of one neighbour.
    #[inline(always)]
    fn list_cores(&mut self, window: usize, mut patches: u32) {
        const ROWS: [u32; 3] = [0x0000_00ff, 0x00ff_ff00, 0xff00_0000];
        const COLUMNS: [u32; 3] = [0x1111_1111, 0x6666_6666, 0x8888_8888];
        while patches != 0 {
            let first = patches.trailing_zeros() as usize;
            // Patch 13 is in row 3 and column 1 of the patches, and so in the middle core, (1, 1).
            let (row, column) = ((first + 8) / 16, (first % 4 + 1) / 2);
            // The other patches of that core have nothing to add.
            patches &= !(ROWS[row] & COLUMNS[column]);
            self.list(window + row * self.map.tiles.pitch + column);
        }
    }

    /// Puts a window on the frontier, unless it is there.
    #[inline(always)]
    fn list(&mut self, last_tile: usize) {
        if !mem::replace(&mut self.listed[last_tile], true) {
            self.frontier.push(last_tile - self.map.tiles.pitch - 1);
        }
    }

    /// Takes back the last stride that reached anything.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.listed.fill(false);
        self.frontier.clear();
        self.radius -= self.latest_moves;
        for growth in mem::take(&mut self.latest) {
            for (tiles, &new) in self.reached.iter_mut().zip(&growth.reached) {
                tiles.write(growth.window, tiles.read::<W>(growth.window).without(new));
            }
            self.list(growth.window + self.map.tiles.pitch + 1);
        }
    }

    /// Whether the last advance reached a state of `other`. A path into `other` crosses its
    /// frontier, so only windows that overlap one of those cores are worth a look.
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
