//! The classic solver, run in three ways: to record it, to picture some states, and to count.

use search_core::study::trace::Trace;
use search_core::study::{Probe, Stop, Study};
use serde_json::{Value, json};

use crate::input::Input;
use crate::record::Record;
use crate::request::{Fault, Request, find};
use crate::scene;

pub const RECORDED_NODES: u64 = 100_000;
/// A search with a queue meets more states than it visits.
const RECORDED_STATES: usize = 300_000;
/// The default of `--budget`.
const COUNTED_NODES: u64 = 100_000_000;

fn probe<P: Study>(request: &Request) -> Result<Probe, Fault> {
    let method = find("method", &request.method, P::METHODS, |it| it.name)?;
    let mut probe = Probe::new::<P>(0).by(*method);
    for name in &request.without {
        probe = probe.without(*find("pruning", name, P::PRUNINGS, |it| it.name)?);
    }
    Ok(probe)
}

/// Searches the chosen case until the trace is full.
fn traced<P: Study>(request: &Request, trace: Trace) -> Result<Trace, Fault> {
    let until_full = |probe: &Probe| {
        let has_room = probe.trace().is_some_and(|trace| !trace.is_cut_short);
        u64::from(has_room && probe.nodes() < RECORDED_NODES)
    };
    let mut probe = probe::<P>(request)?
        .recording(trace)
        .with_overtime(until_full);
    let stopped = P::classic(Input::<P>::of(request)?.puzzle(), &mut probe).is_err();
    let mut trace = probe.take_trace().unwrap_or_default();
    trace.is_cut_short |= stopped;
    Ok(trace)
}

pub fn record<P: Study>(request: &Request) -> Result<Record, Fault> {
    let trace = Trace::new(RECORDED_STATES).picturing(Vec::new());
    Ok(Record::of(&traced::<P>(request, trace)?))
}

/// The search goes the same way every time, so it is run again as far as the last state wanted.
pub fn scenes<P: Study>(request: &Request) -> Result<Value, Fault> {
    let last = request.states.iter().max().unwrap_or(&0);
    let trace = Trace::new(RECORDED_STATES.min(last + 1)).picturing(request.states.clone());
    let states = traced::<P>(request, trace)?.states;
    let picture = |&index: &usize| states.get(index).map(|it| scene::to_json(&it.frame.scene));
    Ok(request.states.iter().map(picture).collect())
}

/// Of all the cases, as `--stats` counts.
pub fn count<P: Study>(request: &Request) -> Result<Value, Fault> {
    const BETWEEN_REPORTS: u64 = 10_000;
    let reporting = |probe: &Probe| {
        #[cfg(target_family = "wasm")]
        crate::host::send(
            crate::host::Channel::Progress,
            &counts::<P>(probe).to_string(),
        );
        BETWEEN_REPORTS.min(COUNTED_NODES - probe.nodes())
    };
    let mut probe = probe::<P>(request)?.with_overtime(reporting);
    let puzzles = Input::<P>::of(request)?.puzzles;
    let stop = puzzles
        .iter()
        .find_map(|puzzle| P::classic(puzzle, &mut probe).err());
    let Some(stop) = stop else {
        return Ok(counts::<P>(&probe));
    };
    #[cfg(target_family = "wasm")]
    crate::host::send(
        crate::host::Channel::LastProgress,
        &counts::<P>(&probe).to_string(),
    );
    Err(match stop {
        Stop::Budget(nodes) => format!("no answer within {nodes} nodes").into(),
        Stop::Memory => stop.into(),
    })
}

fn counts<P: Study>(probe: &Probe) -> Value {
    let fired = P::PRUNINGS.iter().map(|&pruning| probe.fired(pruning));
    json!({
        "nodes": probe.nodes(),
        "stored": probe.peak_stored(),
        "fired": fired.collect::<Value>(),
    })
}
