//! A parsed source file, and the edits to its text.

use std::ops::Range;
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use itertools::Itertools;
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;

use super::layout::Line;
use crate::files;
use crate::workspace::Workspace;

pub struct Source {
    /// What messages call the file.
    name: String,
    text: String,
    edits: Vec<Edit>,
    /// Whole lines to add, each with the number of the line that it goes before.
    additions: Vec<(usize, String)>,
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
            additions: Vec::new(),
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

    pub fn text(&self) -> &str {
        &self.text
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

    /// Also removes the `//` comments directly above it, and one that ends its last line.
    pub fn remove_with_comments(&mut self, span: Span) {
        self.remove_comments_above(span);
        self.remove_with_trailing_comment(span);
    }

    pub fn remove_with_trailing_comment(&mut self, span: Span) {
        let mut bytes = span.byte_range();
        let rest = self.text[bytes.end..].lines().next().unwrap_or_default();
        if rest.trim_start().starts_with("//") {
            bytes.end += rest.len();
        }
        self.replace(bytes, "");
    }

    pub fn remove_comments_above(&mut self, span: Span) {
        let end = span.byte_range().start;
        let mut above = self.text[..end].rsplit('\n');
        let Some(indent) = above.next().filter(|start| start.trim().is_empty()) else {
            return;
        };
        let is_comment = |line: &&str| {
            let line = line.trim_start();
            line.starts_with("//") && !line.starts_with("//!")
        };
        let length: usize = above
            .take_while(is_comment)
            .map(|line| line.len() + 1)
            .sum();
        if length > 0 {
            self.replace(end - indent.len() - length..end - indent.len() - 1, "");
        }
    }

    /// Leaves of `outer` only `inner`, between `before` and `after`. Edits inside it still apply.
    pub fn unwrap(&mut self, outer: Span, inner: Range<usize>, [before, after]: [&str; 2]) {
        let outer = outer.byte_range();
        for (bytes, replacement) in [
            (outer.start..inner.start, before),
            (inner.end..outer.end, after),
        ] {
            if !bytes.is_empty() || !replacement.is_empty() {
                self.replace(bytes, replacement);
            }
        }
    }

    /// Removes the items of a list that `unwanted` picks, each with its comma.
    pub fn remove_from<T: ToTokens, P: ToTokens>(
        &mut self,
        list: &Punctuated<T, P>,
        unwanted: impl Fn(usize, &T) -> bool,
    ) {
        for (at, pair) in list.pairs().enumerate() {
            if unwanted(at, pair.value()) {
                self.remove_with_comments(pair.span());
            }
        }
    }

    pub fn add_line(&mut self, before: usize, text: String) {
        self.additions.push((before, text));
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

    /// The edited text, with the added lines.
    pub fn into_text(mut self) -> String {
        let mut additions = std::mem::take(&mut self.additions);
        additions.sort_by_key(|(before, _)| *before);
        let lines = self.into_lines().into_iter();
        let lines = lines.map(|(number, line)| (number, line.text));
        let all = additions.into_iter().merge_by(lines, |a, b| a.0 <= b.0);
        all.map(|(_, line)| line + "\n").collect()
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

pub fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    let joined = matches!(tokens.first(), Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Joint);
    joined && is_punct(tokens.first(), ':') && is_punct(tokens.get(1), ':')
}

/// How often `name` stands in `node`, macros included.
pub fn mentions(node: &impl ToTokens, name: &str) -> usize {
    let mut count = 0;
    each_token_list(node.to_token_stream(), &mut |tokens| {
        let is_it = |token: &&TokenTree| matches!(token, TokenTree::Ident(word) if word == name);
        count += tokens.iter().filter(is_it).count();
    });
    count
}
