//! The languages, and what each is allowed.

use std::fmt::{self, Display};
use std::path::Path;

use crate::trial::Limits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Cpp,
    C,
    Rust,
    Java,
    Python,
}

impl Language {
    pub const EXTENSIONS: &str = ".cpp, .cc, .cxx, .c, .rs, .java or .py";

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "c" => Self::C,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            _ => return None,
        })
    }

    pub fn limits(self, usual: Limits) -> Limits {
        /// For the virtual machine itself, as the program's heap may take the usual limit.
        const JVM_MEGABYTES: u32 = 128;
        match self {
            Self::Cpp | Self::C | Self::Rust => usual,
            Self::Java => Limits {
                memory_limit: usual.memory_limit.saturating_add(JVM_MEGABYTES),
                ..usual.longer(3.0)
            },
            Self::Python => usual.longer(5.0),
        }
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Cpp => "C++",
            Self::C => "C",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
        })
    }
}
