//! Showing text that someone else wrote.

use itertools::Itertools;

/// A program's text, cut to a readable width and unable to command the terminal.
pub fn printable(line: &str) -> String {
    const WIDTH: usize = 160;
    let escaped = |c: char| {
        if c.is_control() {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    let cut = if line.chars().nth(WIDTH).is_some() {
        "…"
    } else {
        ""
    };
    line.chars().take(WIDTH).map(escaped).join("") + cut
}

/// The start of a text, indented.
pub fn excerpt(text: &str) -> String {
    const HEIGHT: usize = 40;
    let last = match text.lines().count() {
        0 => Some("(nothing)".to_string()),
        count if count > HEIGHT => Some(format!("… {} more lines", count - HEIGHT)),
        _ => None,
    };
    text.lines()
        .take(HEIGHT)
        .map(printable)
        .chain(last)
        .map(|line| format!("    {line}"))
        .join("\n")
}

/// A word as a shell must be given it.
pub fn quoted(word: impl AsRef<std::ffi::OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| printable(&word), String::from)
}

/// For telling whether something has changed since the last run.
pub fn digest(value: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
