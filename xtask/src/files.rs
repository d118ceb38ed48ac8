//! Files, and the generated parts of documents.

use std::path::Path;

use anyhow::{Context, Result};
pub use contest_search::files::*;

use crate::say;

/// What to do with a generated part of a document.
#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Upkeep {
    /// Update the table in the README
    #[arg(long)]
    pub write: bool,
    /// Fail if the table in the README is out of date
    #[arg(long)]
    pub check: bool,
}

impl Upkeep {
    pub fn wanted(&self) -> bool {
        self.write || self.check
    }

    /// False if the check fails.
    pub fn apply(&self, path: &Path, section: &str, body: &str) -> Result<bool> {
        let old = read_text(path)?;
        let new = with_section(&old, section, body).with_context(|| path.display().to_string())?;
        if new != old && self.check {
            say!(
                "{} is out of date; run `cargo xtask {section} --write`",
                path.display()
            );
            return Ok(false);
        }
        if new != old {
            write(path, new)?;
        }
        Ok(true)
    }
}

/// `document` with `body` between the comments `<!-- section: … -->` and `<!-- end of section -->`.
pub fn with_section(document: &str, section: &str, body: &str) -> Result<String> {
    let (open, close) = (
        format!("<!-- {section}:"),
        format!("<!-- end of {section} -->"),
    );
    let parts = || {
        let (before, rest) = document.split_once(&open)?;
        let (note, rest) = rest.split_once('\n')?;
        Some((before, note, rest.split_once(&close)?.1))
    };
    let (before, note, after) =
        parts().with_context(|| format!("no `{open}` … `{close}` section"))?;
    Ok(format!(
        "{before}{open}{note}\n{}\n{close}{after}",
        body.trim_end()
    ))
}
