//! Two searches in turns (an algorithm portfolio), as nothing tells beforehand which will win.
//!
//! Rewriting on demand leads, and reports here as it goes. Each time that it has done a turn's
//! worth of work, the search by whole layers may catch up. An easy puzzle is over before the layers
//! begin. If they were the first to rule out the last length, they are the likelier to win, and get
//! a greater share of the time.

use std::ops::Range;

use search_core::OutOfMemory;

use crate::layer::Pause;
use crate::layered::Layered;
use crate::reading::Reading;
use crate::Word;

/// The work of a turn: about a millisecond.
const TURN: usize = 1 << 15;
/// The leader fills memory several times faster than the layers do. While it holds this much they
/// get the greater share too, so that they can win within a judge's 256 MB.
const TIGHT_MEMORY: Range<usize> = 24 << 20..128 << 20;
const GREATER_SHARE: usize = 8;

/// Why the leader need not go on, or cannot.
pub(crate) enum Halt {
    /// The layers have found a word in the middle, or that there is none.
    Beaten(Option<Word>),
    OutOfMemory,
}

pub(crate) struct Race<'a> {
    /// No chain has fewer steps than this.
    pub fewest: usize,
    /// The leader's memory: that of its two ends, of its failures, and of a search put aside.
    pub bytes: [usize; 4],
    reading: &'a Reading,
    work: usize,
    next_turn: usize,
    layered: Option<Layered<'a>>,
    /// Whether the layers were the first to rule out the longest chain so far.
    is_overtaken: bool,
    /// Whether the layers have had to give up their memory.
    is_alone: bool,
}

impl<'a> Race<'a> {
    /// The words must be more than one step apart.
    pub fn new(reading: &'a Reading) -> Self {
        Race {
            fewest: 2,
            bytes: [0; 4],
            reading,
            work: 0,
            next_turn: TURN,
            layered: None,
            is_overtaken: false,
            is_alone: false,
        }
    }

    /// Notes some `work` of the leader.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work += work;
        if self.work < self.next_turn {
            return Ok(());
        }
        self.next_turn = self.work + TURN;
        self.take_turn()
    }

    #[cold]
    fn take_turn(&mut self) -> Result<(), Halt> {
        let held: usize = self.bytes.iter().sum();
        while !self.is_alone {
            let (reading, fewest) = (self.reading, self.fewest);
            let layered = self
                .layered
                .get_or_insert_with(|| Layered::new(reading, fewest));
            if layered.total != fewest {
                self.is_overtaken = layered.total > fewest;
            }
            layered.skip_to(fewest);
            let is_favoured = self.is_overtaken || TIGHT_MEMORY.contains(&held);
            let share = if is_favoured { GREATER_SHARE } else { 1 };
            if OutOfMemory::check(held + layered.bytes()).is_err() {
                (self.layered, self.is_alone) = (None, true);
            } else if layered.work() >= share * self.work {
                break;
            } else if let Ok(middle) = run_a_turn(layered) {
                return Err(Halt::Beaten(middle));
            }
        }
        OutOfMemory::check(held).map_err(|OutOfMemory| Halt::OutOfMemory)
    }

    /// With the leader out of memory and gone, the layers may have all of it.
    pub fn finish_by_layers(self) -> Result<Option<Word>, OutOfMemory> {
        let layered = &mut Layered::new(self.reading, self.fewest);
        loop {
            if let Ok(middle) = run_a_turn(layered) {
                return Ok(middle);
            }
            OutOfMemory::check(layered.bytes())?;
        }
    }
}

/// After a pause the layers must find their place again, so a long search takes longer turns.
fn run_a_turn(layered: &mut Layered) -> Result<Option<Word>, Pause> {
    layered.run(TURN + layered.work() / 64)
}
