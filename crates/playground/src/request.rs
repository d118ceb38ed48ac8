//! What the page asks, and why it may get no answer.

use std::fmt::Display;

use search_core::study::{Dialect, Study};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::chinese::Glossary;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    #[default]
    Problems,
    Read,
    Generate,
    Edit,
    Solve,
    Record,
    Scenes,
    Count,
    Check,
    Tests,
}

/// Each call gives only the fields that it needs.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Request {
    pub call: Call,
    pub problem: String,
    pub input: String,
    pub case: usize,
    pub method: String,
    pub without: Vec<String>,
    pub states: Vec<usize>,
    pub shape: String,
    /// The size and the seed come as they stand in the address.
    pub size: Option<String>,
    pub seed: String,
    pub dialect: Option<String>,
    pub brush: usize,
    pub row: usize,
    pub column: usize,
    pub output: String,
}

impl Request {
    pub fn dialect<P: Study>(&self) -> Result<Dialect, Fault> {
        let Some(name) = &self.dialect else {
            return Ok(P::DIALECTS[0]);
        };
        find("dialect", name, P::DIALECTS, |dialect| dialect.name()).copied()
    }
}

/// A message in English, as the terminal gives it.
#[derive(Debug)]
pub struct Fault(String);

impl<E: Display> From<E> for Fault {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Fault {
    /// In both languages, with the line of the input that it names.
    pub fn told(&self, glossary: &Glossary) -> Value {
        let line = self
            .0
            .strip_prefix("line ")
            .and_then(|rest| rest.split_once(':'));
        let line = line.and_then(|(number, _)| number.parse::<u64>().ok());
        json!({ "line": line, "message": glossary.message(&self.0) })
    }
}

/// The choice called `wanted`.
pub fn find<'a, T>(
    kind: &str,
    wanted: &str,
    choices: &'a [T],
    name: impl Fn(&T) -> &'static str,
) -> Result<&'a T, Fault> {
    let found = choices.iter().find(|choice| name(choice) == wanted);
    found.ok_or_else(|| format!("no {kind} is called `{wanted}`").into())
}
