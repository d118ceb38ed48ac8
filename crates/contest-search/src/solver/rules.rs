//! Which inputs are made, and in what form.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// The contest's own form
    #[default]
    Original,
    /// Luogu's, where it differs: one case and no terminator
    Luogu,
}

#[derive(Clone, Copy, Default, Hash, clap::Args)]
pub struct Rules {
    /// The form of the input
    #[arg(long, value_enum, default_value_t)]
    pub dialect: Dialect,
    /// Go past what the contest guarantees, to all that our solver accepts
    #[arg(long)]
    pub wide: bool,
    /// Add legal inputs that are too hard for the textbook method
    #[arg(long)]
    pub slow: bool,
    /// sticks only: the answers leave out pieces longer than N
    #[arg(long, value_name = "N")]
    pub ignore_over: Option<u32>,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::Luogu => "luogu",
        }
    }
}

impl Rules {
    /// As typed on the command line, each after a space.
    pub fn flags(self) -> String {
        let flags = [
            (self.dialect == Dialect::Luogu).then(|| " --dialect luogu".into()),
            self.wide.then(|| " --wide".into()),
            self.slow.then(|| " --slow".into()),
            self.ignore_over
                .map(|most| format!(" --ignore-over {most}")),
        ];
        flags.into_iter().flatten().collect()
    }

    pub(super) fn scope(self) -> &'static str {
        if self.wide { "wide" } else { "contest" }
    }

    pub(super) fn pace(self) -> &'static str {
        if self.slow { "slow" } else { "textbook" }
    }
}
