//! Tree shaking: finds what a program reaches from its roots, and removes the rest.
//!
//! Paths are resolved through modules and imports. Types are not known, so `.len()` keeps every
//! method of that name on a type that is reached: it may keep too much, but not too little.

mod index;
mod mark;
mod resolve;
mod sweep;

use anyhow::Result;
use itertools::Itertools;

pub use self::index::{Index, Kind, Unit};
pub use self::mark::Reach;
pub use self::resolve::Target;
pub use self::sweep::sweep;
use super::layout::Line;
use super::source::Source;

/// The lines of a whole program, less what its `main` does not reach.
pub fn shake(lines: &[Line]) -> Result<Vec<Line>> {
    let text = lines.iter().map(|line| &line.text).join("\n");
    let (mut source, file) = Source::parse("the bundle".into(), &text)?;
    let index = Index::new(&[Unit {
        path: Vec::new(),
        root: Vec::new(),
        file: &file,
    }]);
    // Nothing says what an invoked macro defines, so it stays.
    let roots = index
        .parts
        .iter()
        .positions(|part| part.kind == Kind::Invocation || part.module == 0 && part.name == "main");
    let reach = Reach::from(&index, roots);
    sweep(&mut source, &file.items, 0, &reach);
    let kept = source.into_lines().into_iter().map(|(number, line)| Line {
        text: line.text,
        ..lines[number - 1].clone()
    });
    Ok(kept.collect())
}
