//! The one list of the problems, for the programs that hold them all. It is no stable interface.
//!
//! `build.rs` makes it from the manifest. The crate `knight-spirit` must call its problem
//! `KnightSpirit`.

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::process::ExitCode;

use search_core::study::Study;

/// A problem's name and files.
pub struct Entry {
    /// The name of its crate.
    pub name: &'static str,
    files: &'static [(&'static str, &'static str)],
}

impl Entry {
    /// Its `Cargo.toml`, `zh.toml`, `statement*.md`, `*.cpp`, `sample.in` or `lesson.in`.
    pub fn text(&self, file: &str) -> Option<&'static str> {
        let found = self.files.iter().find(|(name, _)| *name == file);
        found.map(|&(_, text)| text)
    }

    /// Runs its solver as the crate's own bin would, given the arguments after the program's name.
    pub fn run(&self, arguments: Vec<OsString>) -> ExitCode {
        struct Main(Vec<OsString>);
        impl Visitor for Main {
            type Output = ExitCode;
            fn visit<P: Study>(self) -> ExitCode {
                search_core::cli::main_with::<P>(self.0)
            }
        }
        self.accept(Main(arguments))
    }
}

/// Work that is generic in the problem, for [`Entry::accept`].
pub trait Visitor {
    /// What the work gives.
    type Output;
    /// Does it for one problem.
    fn visit<P: Study>(self) -> Self::Output;
}

macro_rules! problems {
    ($($name:literal $problem:ty [$($file:expr,)*])*) => {
        /// In the order of the lessons.
        pub static PROBLEMS: &[Entry] = &[$(Entry { name: $name, files: &[$($file),*] }),*];

        impl Entry {
            /// Calls the visitor with this problem's type.
            pub fn accept<V: Visitor>(&self, visitor: V) -> V::Output {
                match self.name {
                    $($name => visitor.visit::<$problem>(),)*
                    _ => unreachable!("entries are made only in this list"),
                }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/list.rs"));
