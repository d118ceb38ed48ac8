//! The insta snapshots beside the inputs.

use std::path::{Path, PathBuf};
use std::process::Output;
use std::{fs, panic};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use similar::TextDiff;

use crate::files;
use crate::transcript::transcript;

/// A snapshot that insta has proposed, in a file `NAME.snap.new`.
pub struct Pending {
    snapshot: PathBuf,
}

/// Has insta compare a run with the snapshot at `path`.
pub fn compare(path: &Path, output: &Output) -> Option<Pending> {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(path.with_file_name(""));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let (name, found) = (files::stem(path), transcript(output));
    // A mismatch is a panic, which is no news for the user.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = settings.bind(|| panic::catch_unwind(|| insta::assert_snapshot!(name, found)));
    panic::set_hook(hook);
    outcome.is_err().then(|| Pending {
        snapshot: path.into(),
    })
}

impl Pending {
    fn path(&self) -> PathBuf {
        self.snapshot.with_extension("snap.new")
    }

    /// As `cargo insta accept` would.
    pub fn accept(self) -> Result<()> {
        let text = files::read_text(&self.path())?;
        let mut lines = text
            .lines()
            .filter(|line| !line.starts_with("assertion_line:"));
        files::write(&self.snapshot, lines.join("\n") + "\n")?;
        self.reject();
        Ok(())
    }

    pub fn reject(self) {
        // There is no such file if `INSTA_UPDATE` forbids it.
        let _ = fs::remove_file(self.path());
    }
}

/// How a run differs from the snapshot beside its input, if it does. This proposes no snapshot, so
/// it suits a program that is only to match the solver, such as a bundle.
pub fn mismatch(input: &Path, output: &Output) -> Result<Option<String>> {
    difference(&input.with_extension("snap"), output)
}

/// How a run differs from the snapshot at `path`, in words.
pub fn difference(path: &Path, output: &Output) -> Result<Option<String>> {
    let found = transcript(output);
    if !path.exists() {
        return Ok(Some(format!("no snapshot; it gives\n{found}")));
    }
    let snapshot =
        insta::Snapshot::from_file(path).map_err(|error| anyhow!("{}: {error}", path.display()))?;
    let expected = snapshot
        .as_text()
        .map(ToString::to_string)
        .unwrap_or_default();
    Ok((expected != found).then(|| {
        let diff = diff(&expected, &found, ["snapshot", "now"]);
        format!("differs from its snapshot\n{diff}")
    }))
}

pub fn diff(old: &str, new: &str, [old_name, new_name]: [&str; 2]) -> String {
    let diff = TextDiff::from_lines(old, new);
    diff.unified_diff()
        .missing_newline_hint(false)
        .header(old_name, new_name)
        .to_string()
}
