//! Has rustc point out what is unused until nothing is, and rustfmt lay out the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;

use super::{leftovers, lifetimes, settle};
use crate::bundle::layout::Line;
use crate::bundle::source::Source;
use crate::bundle::{portable, shake};
use crate::files;

const NAME: &str = "classic.rs";
const WIDTH: usize = 100;

pub fn tidy(text: &str) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let run = |program: &str, arguments: &[&str], text: &str| {
        let path = scratch.path().join(NAME);
        files::write(&path, text)?;
        let mut command = Command::new(program);
        let output = command
            .args(arguments)
            .arg("--edition=2021")
            .arg(path)
            .output();
        output.with_context(|| format!("cannot run {program}"))
    };
    let folder = format!("--out-dir={}", scratch.path().display());
    let mut text = text.to_string();
    loop {
        let checked = run(
            "rustc",
            &["--emit=metadata", "--error-format=json", &folder],
            &text,
        )?;
        let messages = String::from_utf8(checked.stderr)?;
        let messages: Vec<Diagnostic> = messages.lines().flat_map(serde_json::from_str).collect();
        let errors = messages
            .iter()
            .filter(|it| it.level == DiagnosticLevel::Error);
        ensure!(
            checked.status.success(),
            "without its probe, the classic solver does not compile as one file with std alone:\n{}",
            errors
                .flat_map(|error| &error.rendered)
                .take(5)
                .join("")
                .trim_end()
        );
        let shorter = heed(&text, &messages)?;
        if shorter == text {
            break;
        }
        text = shorter;
    }

    let (mut source, file) = Source::parse(NAME.into(), &text)?;
    let needed = portable::port(&mut source, &file, &[]).join("\n");
    let text = group_imports(&format!("{needed}\n{}", source.into_text()));
    let formatted = run("rustfmt", &["--config=use_small_heuristics=Max"], &text)?;
    ensure!(
        formatted.status.success(),
        "rustfmt failed (`rustup component add rustfmt` installs it): {}",
        String::from_utf8_lossy(&formatted.stderr).trim_end()
    );
    let text = files::read_text(&scratch.path().join(NAME))?;
    Ok(text.lines().map(wrap_comment).collect())
}

/// One round of removing what the warnings name, and what only that reached.
fn heed(text: &str, warnings: &[Diagnostic]) -> Result<String> {
    let (mut source, file) = Source::parse(NAME.into(), text)?;
    let mut unused = BTreeSet::new();
    for warning in warnings {
        match warning.code.as_ref().map(|code| code.code.as_str()) {
            Some("dead_code" | "unused_variables") => {
                let names = warning.spans.iter().filter(|span| span.is_primary);
                unused.extend(names.map(|span| span.byte_end as usize));
            }
            Some("unused_imports" | "unused_mut" | "unused_parens" | "unused_braces") => {
                for span in warning.children.iter().flat_map(|help| &help.spans) {
                    if let Some(replacement) = &span.suggested_replacement {
                        source.replace(
                            span.byte_start as usize..span.byte_end as usize,
                            replacement,
                        );
                    }
                }
            }
            _ => {}
        }
    }
    leftovers::remove(&mut source, &file, &unused);
    let text = settle(NAME, source.into_text(), |source, file| {
        lifetimes::remove_unused(source, file);
        Ok(())
    })?;
    let lines = shake::shake(&text.lines().map(Line::new).collect_vec())?;
    Ok(lines.into_iter().map(|line| line.text + "\n").collect())
}

/// Joins the imports from each module, which come one a line, and puts those from std first.
fn group_imports(text: &str) -> String {
    let mut imports: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut code = String::new();
    for line in text.lines() {
        let import = line
            .strip_prefix("use ")
            .and_then(|line| line.strip_suffix(';'));
        match import.and_then(|import| import.rsplit_once("::")) {
            Some((module, name)) => imports.entry(module).or_default().push(name),
            None => code = code + line + "\n",
        }
    }
    // `std::fmt` and `std::fmt::Display` are one import, but `std::fmt` and `std::mem` two.
    let mut lines = Vec::new();
    for name in imports.remove("std").unwrap_or_default() {
        match imports.get_mut(format!("std::{name}").as_str()) {
            Some(names) => names.push("self"),
            None => lines.push(format!("use std::{name};")),
        }
    }
    lines.extend(
        imports
            .iter()
            .map(|(module, names)| format!("use {module}::{{{}}};", names.join(", "))),
    );
    let (of_std, own): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line.starts_with("use std"));
    format!(
        "{}\n\n{}\n\n{code}",
        of_std.iter().join("\n"),
        own.iter().join("\n")
    )
}

/// rustfmt leaves a long comment as it is.
fn wrap_comment(line: &str) -> String {
    let code = line.trim_start();
    let cut = line
        .char_indices()
        .take(WIDTH + 1)
        .filter(|&(_, c)| c == ' ')
        .last();
    match cut {
        Some((cut, _))
            if code.starts_with("// ")
                && line.chars().count() > WIDTH
                && cut > line.len() - code.len() + 2 =>
        {
            let rest = format!("{}//{}", &line[..line.len() - code.len()], &line[cut..]);
            format!("{}\n{}", &line[..cut], wrap_comment(&rest))
        }
        _ => format!("{line}\n"),
    }
}
