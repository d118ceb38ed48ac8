//! The arguments.

use std::ffi::OsString;
use std::time::Duration;

use itertools::Itertools;
use lexopt::prelude::*;

use super::failure::Failure;
use super::memory_limit;
use crate::study::{Probe, Study};

pub const DEFAULT_BUDGET: u64 = 100_000_000;

pub enum Request {
    Help,
    Version,
    Answer(Options),
    /// A hidden subcommand.
    Tool(String, Options),
}

pub struct Options {
    /// The input file or, for a hidden subcommand, its arguments.
    pub operands: Vec<OsString>,
    pub classic: bool,
    pub probe: Probe,
    pub stats: bool,
    pub explain: bool,
    /// How long all the searches may take together.
    pub time_limit: Option<Duration>,
    /// The value given for each of the problem's own settings.
    settings: Vec<Option<u32>>,
}

impl Options {
    pub fn problem<P: Study>(&self) -> P {
        let mut problem = P::default();
        for (setting, value) in P::SETTINGS.iter().zip(&self.settings) {
            if let Some(value) = *value {
                (setting.apply)(&mut problem, value);
            }
        }
        problem
    }
}

pub fn parse<P: Study>(mut parser: lexopt::Parser) -> Result<Request, Failure> {
    let mut options = Options {
        operands: Vec::new(),
        classic: false,
        probe: Probe::new::<P>(DEFAULT_BUDGET),
        stats: false,
        explain: false,
        time_limit: None,
        settings: vec![None; P::SETTINGS.len()],
    };
    let mut tool = None;
    while let Some(argument) = parser.next()? {
        options.classic |= matches!(argument, Long("without" | "method" | "budget" | "stats"));
        match argument {
            Short('h') | Long("help") => return Ok(Request::Help),
            Short('V') | Long("version") => return Ok(Request::Version),
            Long("classic") => options.classic = true,
            Long("explain") => options.explain = true,
            Long("stats") => options.stats = true,
            Long("budget") => options.probe.budget = parser.value()?.parse()?,
            Long("without") => {
                for name in parser.value()?.string()?.split(',') {
                    let pruning = find("pruning", name, P::PRUNINGS, |pruning| pruning.name)?;
                    options.probe.enabled[pruning.index] = false;
                }
            }
            Long("method") => {
                let name = parser.value()?.string()?;
                options.probe.method = *find("method", &name, P::METHODS, |method| method.name)?;
            }
            Long("tool") => tool = Some(parser.value()?.string()?),
            Long(name) => match P::SETTINGS.iter().position(|setting| setting.name == name) {
                Some(index) => options.settings[index] = Some(parser.value()?.parse()?),
                // These give way to a problem's own setting of the same name.
                None if name == "seconds" => {
                    options.time_limit = Some(parser.value()?.parse_with(seconds)?);
                }
                None if name == "memory-limit" => {
                    memory_limit::set(parser.value()?.parse_with(megabytes)?);
                }
                None => return Err(argument.unexpected().into()),
            },
            Value(value) if tool.is_some() || options.operands.is_empty() => {
                options.operands.push(value);
            }
            _ => return Err(argument.unexpected().into()),
        }
    }
    Ok(match tool {
        Some(name) => Request::Tool(name, options),
        None => Request::Answer(options),
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|n| (0.001..=1e6).contains(n));
    let seconds = seconds.ok_or("expected 0.001 to 1000000 seconds")?;
    Ok(Duration::from_secs_f64(seconds))
}

fn megabytes(text: &str) -> Result<usize, &'static str> {
    let megabytes = text.parse().ok().filter(|n| (1..=2048_usize).contains(n));
    Ok(megabytes.ok_or("expected 1 to 2048 MB")? << 20)
}

/// The choice called `wanted`, or a complaint that lists them all.
pub fn find<'a, T>(
    kind: &str,
    wanted: &str,
    choices: &'a [T],
    name: impl Fn(&T) -> &'static str,
) -> Result<&'a T, Failure> {
    choices
        .iter()
        .find(|choice| name(choice) == wanted)
        .ok_or_else(|| {
            let names = choices.iter().map(&name).join(", ");
            Failure::Usage(format!(
                "no {kind} is called {wanted:?} (there are: {names})"
            ))
        })
}
