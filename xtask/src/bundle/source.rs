//! A parsed source file, and the edits to its text.

use std::ops::Range;
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;

use super::layout::Line;
use crate::files;
use crate::workspace::Workspace;

pub struct Source {
    /// What messages call the file.
    name: String,
    text: String,
    edits: Vec<Edit>,
    /// The lines that start inside a string, and so must stay as they are.
    in_strings: Vec<Range<usize>>,
}

struct Edit {
    bytes: Range<usize>,
    replacement: String,
}

impl Source {
    pub fn open(workspace: &Workspace, path: &Path) -> Result<(Self, syn::File)> {
        Self::parse(
            workspace.relative(path).to_string(),
            &files::read_text(path)?,
        )
    }

    pub fn parse(name: String, text: &str) -> Result<(Self, syn::File)> {
        let text = text.trim_start_matches('\u{feff}').to_string();
        let mut source = Self {
            name,
            text,
            edits: Vec::new(),
            in_strings: Vec::new(),
        };
        let file =
            syn::parse_file(&source.text).map_err(|error| source.refuse(error.span(), &error))?;
        each_token_list(file.to_token_stream(), &mut |tokens| {
            for token in tokens
                .iter()
                .filter(|token| matches!(token, TokenTree::Literal(_)))
            {
                source
                    .in_strings
                    .push(token.span().start().line + 1..token.span().end().line + 1);
            }
        });
        source.in_strings.retain(|lines| !lines.is_empty());
        Ok((source, file))
    }

    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.name)
    }

    pub fn refuse(&self, at: Span, why: impl std::fmt::Display) -> Error {
        anyhow!("{}: cannot bundle: {why}", self.place(at.start().line))
    }

    pub fn text_of(&self, span: Span) -> &str {
        &self.text[span.byte_range()]
    }

    /// `replacement` has no line break, and those in `bytes` stay, so that lines keep their numbers.
    pub fn replace(&mut self, bytes: Range<usize>, replacement: &str) {
        let line_breaks = self.text[bytes.clone()].matches('\n').count();
        self.edits.push(Edit {
            bytes,
            replacement: replacement.to_string() + &"\n".repeat(line_breaks),
        });
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    pub fn remove(&mut self, span: Span) {
        self.replace(span.byte_range(), "");
    }

    pub fn is_removed(&self, span: Span) -> bool {
        let covers = |edit: &Edit| edit.bytes.contains(&span.byte_range().start);
        self.edits
            .iter()
            .any(|edit| covers(edit) && edit.replacement.trim().is_empty())
    }

    /// The edited text, less the lines that were emptied, each with its number.
    pub fn into_lines(mut self) -> Vec<(usize, Line)> {
        self.edits
            .sort_by_key(|edit| (edit.bytes.start, std::cmp::Reverse(edit.bytes.end)));
        let (mut edited, mut copied) = (String::new(), 0);
        for edit in &self.edits {
            // An edit inside a removed part goes with it.
            if edit.bytes.start >= copied {
                edited = edited + &self.text[copied..edit.bytes.start] + &edit.replacement;
                copied = edit.bytes.end;
            }
        }
        edited += &self.text[copied..];
        let lines = (1..).zip(edited.lines().zip(self.text.lines()));
        let kept = lines.filter(|(_, (new, old))| new == old || !new.trim().is_empty());
        kept.map(|(number, (text, _))| {
            let verbatim = self.in_strings.iter().any(|lines| lines.contains(&number));
            (
                number,
                Line {
                    text: text.into(),
                    origin: Some(self.place(number)),
                    verbatim,
                    depth: 0,
                },
            )
        })
        .collect()
    }
}

/// Visits the tokens at the top, and those inside each pair of brackets. Unlike the syntax tree,
/// this reaches into the arguments of macros.
pub fn each_token_list(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let tokens: Vec<_> = stream.into_iter().collect();
    visit(&tokens);
    for token in tokens {
        if let TokenTree::Group(group) = token {
            each_token_list(group.stream(), visit);
        }
    }
}

pub fn is_punct(token: Option<&TokenTree>, symbol: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == symbol)
}
