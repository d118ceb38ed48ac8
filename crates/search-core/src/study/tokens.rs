//! The reader of a classic bundle, which trusts its input as a contestant does.
#![allow(clippy::missing_panics_doc)] // Said once, on the type.

use std::str::FromStr;

/// The input that is not read yet. Every method panics if the text is not as it expects.
pub struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// The next word, left unread. It is empty at the end of the input.
    pub fn peek(&self) -> &'a str {
        self.rest.split_whitespace().next().unwrap_or("")
    }

    /// The next word.
    pub fn word(&mut self) -> &'a str {
        let word = self.peek();
        self.rest = &self.rest.trim_start()[word.len()..];
        word
    }

    /// The next word, as a number.
    pub fn number<T: FromStr>(&mut self) -> T {
        self.word().parse().ok().expect("a number")
    }

    /// The next character that is no white space.
    pub fn symbol(&mut self) -> char {
        let mut symbols = self.rest.trim_start().chars();
        let symbol = symbols.next().expect("a symbol");
        self.rest = symbols.as_str();
        symbol
    }
}
