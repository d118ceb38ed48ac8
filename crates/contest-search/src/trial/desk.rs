//! The folder in which a program runs. It is never the user's own, so that a program that opens
//! `mayan.in` and `mayan.out` finds the test there and overwrites nothing.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::files;

/// The files that a program may use in place of stdin and stdout.
#[derive(Clone, PartialEq, Eq)]
pub struct FileNames {
    pub input: String,
    pub output: String,
}

impl FileNames {
    pub fn of(stem: &str) -> Self {
        Self {
            input: format!("{stem}.in"),
            output: format!("{stem}.out"),
        }
    }
}

pub struct Desk {
    pub folder: PathBuf,
    pub names: FileNames,
    /// Whether it is emptied before each run.
    bare: bool,
    /// When it was furnished, by the file system's clock.
    ready: SystemTime,
}

impl Desk {
    /// For a program that we compiled, which needs nothing but its input.
    pub fn bare(folder: PathBuf, names: FileNames) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self {
            ready: folder.metadata()?.modified()?,
            folder,
            names,
            bare: true,
        })
    }

    /// For a command, whose relative paths must mean what they do where it was typed. The current
    /// folder and those above it are rebuilt under `root`, with a link to all that is in them.
    pub fn like_current_folder(root: &Path, names: FileNames) -> Result<Self> {
        let current = std::env::current_dir()?;
        let twin = |path: &Path| root.join(path.components().skip(1).collect::<PathBuf>());
        let mut desk = Self::bare(twin(&current), names)?;
        for folder in current.ancestors() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let (from, to) = (entry.path(), twin(&entry.path()));
                if to == desk.input() || to == desk.output() || current.starts_with(&from) {
                    continue;
                }
                if folder == current && may_be_overwritten(&from) {
                    // One that we may not read is of no use to the program either.
                    let _ = fs::copy(from, to);
                } else {
                    link(&from, &to).with_context(|| format!("cannot link {}", from.display()))?;
                }
            }
        }
        files::write(&desk.input(), "")?;
        (desk.bare, desk.ready) = (false, desk.input().metadata()?.modified()?);
        Ok(desk)
    }

    pub fn input(&self) -> PathBuf {
        self.folder.join(&self.names.input)
    }

    pub fn output(&self) -> PathBuf {
        self.folder.join(&self.names.output)
    }

    /// Clears away the last run and puts down the next input.
    pub fn lay(&self, input: &[u8]) -> Result<()> {
        if self.bare {
            let _ = fs::remove_dir_all(&self.folder);
        }
        for path in [self.input(), self.output()] {
            let _ = fs::remove_file(path);
        }
        files::write(&self.input(), input)
    }

    /// The files that the program wrote under other names than the two.
    pub fn strays(&self) -> Vec<String> {
        let is_fresh = |entry: &fs::DirEntry| {
            let about = entry.metadata().ok().filter(fs::Metadata::is_file);
            let written = about.and_then(|about| about.modified().ok());
            written.is_some_and(|time| self.bare || time > self.ready)
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let names = entries.filter(is_fresh).map(|entry| entry.file_name());
        names
            .filter_map(|name| name.into_string().ok())
            .filter(|name| *name != self.names.input && *name != self.names.output)
            .collect()
    }
}

/// Whether a contest program might write to a file of this name. Such a file is copied, as a write
/// would go through a link.
fn may_be_overwritten(path: &Path) -> bool {
    const LARGEST_COPY: u64 = 16 << 20;
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    ["out", "ans", "txt", "log"].contains(&extension.to_lowercase().as_str())
        && path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPY)
}

#[cfg(unix)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(from, to)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::Error::other("on Windows, use WSL"))
}
