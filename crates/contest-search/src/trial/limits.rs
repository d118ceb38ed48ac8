//! The time and memory that a program may use.

use std::fmt::{self, Display};
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

const MOST_SECONDS: f64 = 1e6;

#[derive(Clone, Copy, PartialEq, Hash, clap::Args)]
pub struct Limits {
    /// CPU time for a test
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    pub time_limit: Duration,
    /// Peak resident memory for a test
    #[arg(long, value_name = "MB", default_value_t = Self::USUAL.memory_limit, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: u32,
}

/// Limits that a user or a stored test set may state.
#[derive(Clone, Copy, Default, Hash, clap::Args, Serialize, Deserialize)]
#[serde(default)]
pub struct StatedLimits {
    /// CPU time for a test [default: the package's, or 1]
    #[arg(long = "time-limit", value_name = "SECONDS", value_parser = |text: &str| seconds(text).map(|it| it.as_millis() as u64))]
    #[serde(skip_serializing_if = "Option::is_none")]
    time_limit_ms: Option<u64>,
    /// Peak resident memory for a test [default: the package's, or 256]
    #[arg(long = "memory-limit", value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    #[serde(skip_serializing_if = "Option::is_none")]
    memory_limit_mb: Option<u32>,
}

impl StatedLimits {
    /// With `others` for what is not stated.
    pub fn or(self, others: Limits) -> Limits {
        Limits {
            time_limit: self
                .time_limit_ms
                .map_or(others.time_limit, Duration::from_millis),
            memory_limit: self.memory_limit_mb.unwrap_or(others.memory_limit),
        }
    }
}

impl From<Limits> for StatedLimits {
    fn from(limits: Limits) -> Self {
        Self {
            time_limit_ms: Some(limits.time_limit.as_millis() as u64),
            memory_limit_mb: Some(limits.memory_limit),
        }
    }
}

impl Limits {
    pub const USUAL: Self = Self {
        time_limit: Duration::from_secs(1),
        memory_limit: 256,
    };
    /// For our own solvers, which stop themselves at 2 GiB.
    pub const GENEROUS: Self = Self {
        time_limit: Duration::from_mins(1),
        memory_limit: 4096,
    };

    #[must_use]
    pub fn longer(self, factor: f64) -> Self {
        Self {
            time_limit: self.time_limit.mul_f64(factor).clamp(
                Duration::from_millis(1),
                Duration::from_secs_f64(MOST_SECONDS),
            ),
            ..self
        }
    }

    pub fn arguments(self) -> [String; 2] {
        [
            format!("--time-limit={}", self.time_limit.as_secs_f64()),
            format!("--memory-limit={}", self.memory_limit),
        ]
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(
        (0.001..=MOST_SECONDS).contains(&seconds),
        "expected 0.001 to 1000000 seconds"
    );
    Ok(Duration::from_secs_f64(seconds))
}

impl Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.time_limit.as_secs_f64();
        write!(f, "{seconds} s and {} MB", self.memory_limit)
    }
}
