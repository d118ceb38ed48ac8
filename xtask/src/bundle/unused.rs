//! Drops the support functions that nothing calls. It goes by names, so it may keep too many.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use proc_macro2::{Delimiter, Span, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::Visit;

use super::layout::Line;
use super::source::{each_token_list, is_punct};

pub fn drop_functions(solver: &[Line], support: &mut Vec<Line>) -> syn::Result<()> {
    let parse = |lines: &[Line]| syn::parse_file(&lines.iter().map(|line| &line.text).join("\n"));
    let mut of_solver = Finder::default();
    of_solver.note_names(&parse(solver)?);
    // A dropped function may have been the only caller of another.
    loop {
        let file = parse(support)?;
        let mut finder = of_solver.clone();
        finder.note_names(&file);
        finder.visit_file(&file);
        if finder.unused.is_empty() {
            return Ok(());
        }
        for lines in finder.unused.into_iter().rev() {
            support.drain(lines);
        }
    }
}

#[derive(Clone, Default)]
struct Finder {
    /// Every name, but where it follows `fn`.
    mentioned: BTreeSet<String>,
    /// The names in `.name(…)` and `::name`.
    called: BTreeSet<String>,
    /// Indices of lines.
    unused: Vec<RangeInclusive<usize>>,
}

impl Finder {
    fn note_names(&mut self, file: &syn::File) {
        each_token_list(file.to_token_stream(), &mut |tokens| {
            for (at, token) in tokens.iter().enumerate() {
                let before = |steps| tokens.get(at.wrapping_sub(steps));
                let is_defined = matches!(before(1), Some(TokenTree::Ident(word)) if word == "fn");
                if is_defined || !matches!(token, TokenTree::Ident(_)) {
                    continue;
                }
                let has_arguments = match tokens.get(at + 1) {
                    Some(TokenTree::Group(group)) => group.delimiter() == Delimiter::Parenthesis,
                    next => is_punct(next, ':'),
                };
                let ends_path = is_punct(before(1), ':') && is_punct(before(2), ':');
                if ends_path || is_punct(before(1), '.') && has_arguments {
                    self.called.insert(token.to_string());
                }
                self.mentioned.insert(token.to_string());
            }
        });
    }

    fn note_unused(&mut self, span: Span) {
        self.unused
            .push(span.start().line - 1..=span.end().line - 1);
    }
}

impl Visit<'_> for Finder {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if !self.mentioned.contains(&function.sig.ident.to_string()) {
            self.note_unused(function.span());
        }
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        // A trait needs all its methods.
        for item in block.items.iter().filter(|_| block.trait_.is_none()) {
            if let syn::ImplItem::Fn(method) = item
                && !self.called.contains(&method.sig.ident.to_string())
            {
                self.note_unused(method.span());
            }
        }
    }
}
