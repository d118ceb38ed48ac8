//! The measurements as text.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::growth;
use super::race::{Race, mean_gain};
use super::sweep::{self, SEEDS, Sweep};
use crate::table;

/// Below this the page lists a problem as gaining little.
const LITTLE_GAIN: f64 = 3.0;
/// What no contest input should take.
const AIM: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Figures {
    pub hard: Vec<Race>,
    pub ordinary: Vec<Race>,
    pub sweeps: Vec<Sweep>,
    pub growth: Vec<Vec<String>>,
}

pub struct Headline {
    pub english: String,
    pub chinese: String,
}

impl Figures {
    pub fn headline(&self) -> Result<Headline> {
        let (ordinary, hard) = (mean_gain(&self.ordinary), mean_gain(&self.hard));
        let slowest = self.sweeps.iter().max_by_key(|sweep| sweep.worst);
        let slowest = slowest.context("there is no shape")?;
        let Sweep { problem, shape, .. } = slowest;
        let (inputs, time) = (
            table::count(SEEDS * self.sweeps.len() as u64),
            slowest.worst_text(),
        );
        Ok(Headline {
            english: format!(
                "In the geometric mean the tuned solvers are {ordinary:.0} times as fast as the classic ones on the\n\
                 contests' largest ordinary inputs, and {hard:.0} times on inputs chosen to be slow for the classic methods.\n\
                 The slowest of {inputs} generated contest inputs takes {time} ({problem}, shape `{shape}`)."
            ),
            chinese: format!(
                "按几何平均，在各题最大的普通数据上，优化解法的速度是经典解法的 {ordinary:.0} 倍；在专门卡经典解法的数据上是 {hard:.0} 倍。\
                 在生成的 {inputs} 份符合原题限制的数据中，最慢的一份用时 {time}（{problem}，形状 `{shape}`）。"
            ),
        })
    }

    pub fn page(&self) -> Result<String> {
        let compiler = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
        let system = format!("{} {}", std::env::consts::OS, std::env::consts::ARCH);
        let slow = self.sweeps.iter().filter(|sweep| sweep.worst > AIM);
        let slow = listed(slow.map(|sweep| format!("{} `{}`", sweep.problem, sweep.shape)));
        let parts = [
            format!(
                "Measured on {} ({system}) with {}.",
                processor(),
                compiler.trim()
            ),
            self.headline()?.english,
            "## The contests' largest ordinary inputs".into(),
            races(&self.ordinary),
            "## Inputs that are slow for the classic methods".into(),
            races(&self.hard),
            format!("## Every contest shape, on {SEEDS} seeds"),
            format!(
                "Shapes with an input over {}: {slow}.",
                table::milliseconds(AIM)
            ),
            table::markdown(&sweep::HEADINGS, self.sweeps.iter().map(Sweep::row)),
            "## Growth of the polynomial problems".into(),
            table::markdown(&growth::HEADINGS, self.growth.clone()),
        ];
        Ok(parts.join("\n\n"))
    }
}

fn races(races: &[Race]) -> String {
    let headings = [
        "Problem",
        "Shape",
        ">Classic",
        ">Tuned",
        ">Gain",
        ">Tuned memory",
    ];
    let little = races.iter().filter(|race| race.gain() < LITTLE_GAIN);
    format!(
        "{}\n\nWe gain less than {LITTLE_GAIN} times on: {}.",
        table::markdown(&headings, races.iter().map(Race::row)),
        listed(little.map(|race| race.problem.clone()))
    )
}

fn listed(mut names: impl Iterator<Item = String>) -> String {
    let names = names.join(", ");
    if names.is_empty() {
        "none".into()
    } else {
        names
    }
}

fn processor() -> String {
    #[cfg(target_os = "linux")]
    if let Ok(info) = <procfs::CpuInfo as procfs::Current>::current()
        && let Some(name) = info.model_name(0)
    {
        return format!("{name}, {} cores", info.num_cores());
    }
    "an unknown processor".into()
}
