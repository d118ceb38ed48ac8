//! Inputs that took many classic searches to draw, kept on disk until the solver changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::files;
use crate::text::digest;

const WORTH_KEEPING: Duration = Duration::from_millis(30);
const LARGEST_KEPT: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Memo {
    folder: Option<PathBuf>,
}

impl Memo {
    /// Under `home`, which loses what other builds of `program` left there.
    pub fn new(home: &Path, program: &Path) -> Self {
        let built = program
            .metadata()
            .and_then(|file| Ok((file.len(), file.modified()?)));
        let folder = built
            .ok()
            .map(|it| home.join(format!("{:016x}", digest(it))));
        for entry in fs::read_dir(home).into_iter().flatten().flatten() {
            if Some(entry.path()) != folder {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        Self { folder }
    }

    pub fn get(&self, key: &[&str], make: impl FnOnce() -> Result<String>) -> Result<String> {
        let Some(folder) = &self.folder else {
            return make();
        };
        let path = folder.join(key.join("_"));
        if let Ok(kept) = fs::read_to_string(&path) {
            return Ok(kept);
        }
        let (start, text) = (Instant::now(), make()?);
        if start.elapsed() > WORTH_KEEPING && text.len() <= LARGEST_KEPT {
            // A full or read-only disk costs only the time to draw it again.
            let _ = files::replace(&path, &text);
        }
        Ok(text)
    }
}
