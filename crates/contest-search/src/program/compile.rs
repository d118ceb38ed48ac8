//! From a source file to a command. The compiler is metered as a program is, and works on a copy.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::{Language, Program, Source, java};
use crate::files;
use crate::trial::meter::Ending;
use crate::trial::{Bench, Limits, Setup};

const COMPILING: Limits = Limits {
    time_limit: Duration::from_secs(20),
    memory_limit: 2048,
};
/// NOI's flags, less `-static`.
const CPP: [&str; 3] = ["g++", "-O2", "-std=c++14"];
/// macOS links nothing statically.
const LINKING: &[&str] = if cfg!(target_os = "linux") {
    &["-static"]
} else {
    &[]
};
const WHOLE_LIBRARY: &str = "bits/stdc++.h";

/// A program, or what the compiler had against it.
pub type Compiled = Result<Program, String>;

#[derive(Default)]
pub struct Compiler {
    /// Where `bits/stdc++.h` is precompiled, if that is wanted.
    header: Option<OnceLock<Option<Bench>>>,
}

impl Compiler {
    /// Most of the time for a pupil's file goes on `bits/stdc++.h`, so a class shares that work.
    pub fn for_many(sources: usize) -> Self {
        Self {
            header: (sources >= 8).then(OnceLock::new),
        }
    }

    /// Fails only if the compiler cannot be started.
    pub fn compile(
        &self,
        language: Language,
        path: &Path,
        bytes: &[u8],
        limits: Limits,
    ) -> Result<Compiled> {
        let (bench, text) = (Bench::new()?, as_text(bytes, language));
        let bin = OsString::from(bench.path("program"));
        let build = |name: &str, words: &[&[&str]]| {
            files::write(&bench.path(name), &text)?;
            complaint(&bench, &words.concat())
        };
        // The compiler's messages name the user's file, where its name can do no harm.
        let stem = files::stem(path);
        let is_plain = |c: char| c.is_alphanumeric() || "_-".contains(c);
        let plain = stem.starts_with(char::is_alphanumeric) && stem.chars().all(is_plain);
        let named = |extension| format!("{}.{extension}", if plain { &stem } else { "Main" });
        let out: &[&str] = &["-o", "program"];
        let (complaint, command) = match language {
            Language::Cpp => {
                let (name, header) = (named("cpp"), self.header_flag(&text));
                let header = header.as_deref();
                let words = [&CPP, LINKING, header.as_slice(), out, &[&name]];
                (build(&name, &words)?, vec![bin])
            }
            Language::C => {
                let name = named("c");
                let words = [&["gcc", "-O2"], LINKING, out, &[&name, "-lm"]];
                (build(&name, &words)?, vec![bin])
            }
            Language::Rust => {
                let name = named("rs");
                let rustc = ["rustc", "-O", "--edition=2021", "--crate-name=program"];
                (
                    build(&name, &[&rustc, &["-Awarnings"], out, &[&name]])?,
                    vec![bin],
                )
            }
            Language::Python => {
                // Under its own name, `queue.py` would be imported in place of the library's.
                let name = named("source.py");
                let check = build(&name, &[&["python3", "-m", "py_compile", &name]])?;
                (check, vec!["python3".into(), bench.path(&name).into()])
            }
            Language::Java => {
                let javac = [
                    "javac",
                    "-J-Duser.language=en",
                    "-encoding",
                    "UTF-8",
                    "-d",
                    ".",
                ];
                let build = |name: &str| build(name, &[&javac, &[name]]);
                let mut complaint = build(&named("java"))?;

                if let Some(name) = complaint.as_deref().and_then(java::demanded_file) {
                    complaint = build(&name)?;
                }
                let class = java::main_class(&bench.path(""));
                let no_main = class.is_none().then(|| "no class has a main method".into());
                let command = java::command(bench.path(""), class.unwrap_or_default(), limits);
                (complaint.or(no_main), command)
            }
        };
        let source = Source {
            language,
            text,
            _bench: bench,
        };
        Ok(complaint.map_or(
            Ok(Program {
                command,
                source: Some(source),
            }),
            Err,
        ))
    }

    fn header_flag(&self, text: &str) -> Option<String> {
        let precompile = || {
            let bench = Bench::new().ok()?;
            files::write(
                &bench.path("all.h"),
                format!("#include <{WHOLE_LIBRARY}>\n"),
            )
            .ok()?;
            let header = format!("include/{WHOLE_LIBRARY}");
            // Where g++ cannot use the precompiled form, this leads it on to the real header.
            let onward = format!("#include_next <{WHOLE_LIBRARY}>\n");
            files::write(&bench.path(&header), onward).ok()?;
            let compiled = header + ".gch";
            let words = [&CPP[..], &["-x", "c++-header", "all.h", "-o", &compiled]].concat();
            complaint(&bench, &words).ok()?.is_none().then_some(bench)
        };
        let cell = self
            .header
            .as_ref()
            .filter(|_| text.contains(WHOLE_LIBRARY))?;
        let folder = cell.get_or_init(precompile).as_ref()?.path("include");
        Some(format!("-I{}", folder.to_str()?))
    }
}

/// A source in GBK has its Chinese replaced, which leaves comments comments.
fn as_text(bytes: &[u8], language: Language) -> String {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    // The second byte of a GBK character may be `\`, which would join the next line to a comment.
    let text = text.replace("\u{fffd}\\\n", "\u{fffd}\n");
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    // The copy is UTF-8, whatever a Python file's first two lines declare.
    let declares =
        |index, line: &str| language == Language::Python && index < 2 && line.starts_with('#');
    let lines = text.split('\n').enumerate();
    let mut lines = lines.map(|(index, line)| if declares(index, line) { "#" } else { line });
    lines.join("\n")
}

/// Runs a compiler in the bench's folder. `None` if it succeeds.
fn complaint(bench: &Bench, words: &[&str]) -> Result<Option<String>> {
    const KEPT_BYTES: u64 = 8000;
    let (folder, nothing) = (bench.path(""), bench.path("nothing"));
    files::write(&nothing, "")?;
    let setup = Setup {
        folder: Some(&folder),
        merged: true,
        watch: None,
    };
    let command = words.iter().map(OsString::from).collect_vec();
    let run = bench.run_in(setup, &command, &nothing, COMPILING)?;
    let said = files::read_start(&bench.output(), KEPT_BYTES)?;
    let said = String::from_utf8_lossy(&said);
    Ok(match run.ending {
        Ending::Finished => None,
        Ending::Crashed(status) if said.trim().is_empty() => Some(status),
        Ending::Crashed(_) | Ending::Flooded => Some(said.into_owned()),
        Ending::TooSlow | Ending::Idle => Some(format!(
            "the compiler did not end within {} s",
            COMPILING.time_limit.as_secs()
        )),
        Ending::TooLarge => Some(format!(
            "the compiler needed more than {} MB",
            COMPILING.memory_limit
        )),
        Ending::TooManyProcesses => Some("the compiler started too many processes".into()),
    })
}
