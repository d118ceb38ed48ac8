//! The program on trial: a source file that we compile, or a command that we are given.

mod choice;
mod compile;
mod java;
mod language;

use std::ffi::OsString;

pub use self::choice::{Choice, file_stem};
pub use self::compile::{Compiled, Compiler};
pub use self::language::Language;
use crate::trial::meter::Ending;
use crate::trial::{Bench, Limits, Run};

pub struct Program {
    pub command: Vec<OsString>,
    pub source: Option<Source>,
}

pub struct Source {
    pub language: Language,
    pub text: String,
    /// Holds what the compiler made.
    _bench: Bench,
}

impl Program {
    /// `usual` with the allowance for the language. A command's language is unknown.
    pub fn limits(&self, usual: Limits) -> Limits {
        let language = self.source.as_ref().map(|source| source.language);
        language.map_or(usual, |language| language.limits(usual))
    }

    /// The JVM keeps to the memory limit by itself, and ends with an exception.
    pub fn ran_out_of_memory(&self, run: &Run) -> bool {
        let in_java = self.source.as_ref().map(|source| source.language) == Some(Language::Java);
        in_java
            && matches!(run.ending, Ending::Crashed(_))
            && run.complaint.contains("java.lang.OutOfMemoryError")
    }
}
