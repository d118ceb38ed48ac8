//! Reading and writing files, with errors that name them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::say;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

/// Makes the folders on the way too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    folders
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn ensure_empty(folder: &Path) -> Result<()> {
    let empty =
        !folder.exists() || fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        empty,
        "{} is not an empty folder; nothing was written",
        folder.display()
    );
    Ok(())
}

/// The files with this extension, with `2.in` before `10.in`.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        {
            paths.push(path);
        }
    }
    paths.sort_by_cached_key(|path| {
        let name = stem(path);
        let prefix = name
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_string();
        let number = name[prefix.len()..].parse::<u64>().ok();
        (prefix, number, name)
    });
    Ok(paths)
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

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
