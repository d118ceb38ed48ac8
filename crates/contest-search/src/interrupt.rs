//! Ctrl-C, which ends every program on trial and leaves us to finish in good order.

use std::collections::BTreeMap;
use std::process::{Child, ChildStdin};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// Each running meter's stdin. When it closes, even because we were killed, the meter cleans up.
fn lifelines() -> MutexGuard<'static, BTreeMap<u32, Option<ChildStdin>>> {
    static LIFELINES: Mutex<BTreeMap<u32, Option<ChildStdin>>> = Mutex::new(BTreeMap::new());
    LIFELINES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on Ctrl-C does not end this process.
pub fn catch() -> Result<()> {
    let handled = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::SeqCst);
        lifelines().clear();
    });
    match handled {
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        handled => Ok(handled?),
    }
}

/// Keeps a meter's stdin open until it is dropped, or until Ctrl-C.
pub struct Lifeline(u32);

impl Lifeline {
    pub fn to(meter: &mut Child) -> Self {
        let mut held = lifelines();
        held.insert(meter.id(), meter.stdin.take().filter(|_| !interrupted()));
        Self(meter.id())
    }
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        lifelines().remove(&self.0);
    }
}
