//! What Java needs besides a compiler: a file named for its class, and a class to start.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::files;
use crate::trial::Limits;

pub fn command(classes: PathBuf, main: String, limits: Limits) -> Vec<OsString> {
    let heap = format!("-Xmx{}m", limits.memory_limit);
    let words = [
        "java",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xss256m",
        &heap,
        "-cp",
    ];
    let words = words.into_iter().map(OsString::from);
    words.chain([classes.into(), main.into()]).collect()
}

/// A public class must be in a file of its name, and javac says which.
pub fn demanded_file(complaint: &str) -> Option<String> {
    let (_, rest) = complaint.split_once("should be declared in a file named ")?;
    let class = rest.split_once(".java")?.0;
    let is_name = class
        .chars()
        .all(|c| c.is_alphanumeric() || "_$".contains(c));
    is_name.then(|| format!("{class}.java"))
}

/// The outermost class whose constants include the name and the signature of `main`.
pub fn main_class(folder: &Path) -> Option<String> {
    let has_main = |path: &PathBuf| {
        let bytes = files::read(path).unwrap_or_default();
        let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        holds(b"\x01\x00\x04main") && holds(b"([Ljava/lang/String;)V")
    };
    let paths = WalkDir::new(folder).into_iter().flatten();
    let classes = paths
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension().is_some_and(|it| it == "class"))
        .filter(has_main);
    let names = classes.filter_map(|path| {
        let relative = path.strip_prefix(folder).ok()?.with_extension("");
        Some(relative.to_str()?.replace('/', "."))
    });
    names.min_by_key(|name| (name.contains('$'), name != "Main", name.clone()))
}
