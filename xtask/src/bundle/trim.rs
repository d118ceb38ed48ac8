//! Removes what a judge never runs: tests, debug-only code and examples in the docs.

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

use super::source::Source;

pub fn trim(source: &mut Source, file: &syn::File) {
    Trimmer {
        source,
        fence: None,
        gap: None,
    }
    .visit_file(file);
}

#[derive(Clone, Copy, PartialEq)]
enum Fence {
    Example,
    Picture,
}

struct Trimmer<'a> {
    source: &'a mut Source,
    /// The block of a doc comment that we are in.
    fence: Option<Fence>,
    /// The doc line before this one, if it is empty.
    gap: Option<proc_macro2::Span>,
}

impl Trimmer<'_> {
    /// Removes the node if its attributes say that a judge would not compile it.
    fn keeps(&mut self, node: &impl ToTokens) -> bool {
        let leading = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input
                .parse::<proc_macro2::TokenStream>()
                .map(|_| attributes)
        };
        let attributes = leading.parse2(node.to_token_stream()).unwrap_or_default();
        let unused = attributes.iter().any(|attribute| {
            let path = attribute.path();
            path.is_ident("test")
                || path.is_ident("cfg") && attribute.parse_args().is_ok_and(|cfg| never_holds(&cfg))
        });
        if unused {
            self.source.remove(node.span());
        }
        !unused
    }
}

fn never_holds(cfg: &Meta) -> bool {
    match cfg {
        Meta::Path(path) => path.is_ident("test") || path.is_ident("debug_assertions"),
        Meta::List(list) if list.path.is_ident("all") => {
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            parts.is_ok_and(|parts| parts.iter().any(never_holds))
        }
        _ => false,
    }
}

impl Visit<'_> for Trimmer<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if self.keeps(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if self.keeps(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if self.keeps(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let text = self.source.text_of(attribute.span()).to_string();
        let Some(line) = text
            .strip_prefix("///")
            .or(text.strip_prefix("//!"))
            .map(str::trim)
        else {
            return;
        };
        let before = self.fence;
        self.fence = match (before, line.strip_prefix("```")) {
            (fence, None) => fence,
            (Some(_), Some(_)) => None,
            (None, Some("text")) => Some(Fence::Picture),
            (None, Some(_)) => Some(Fence::Example),
        };
        if [before, self.fence].contains(&Some(Fence::Example)) || line.starts_with("# Example") {
            self.source.remove(attribute.span());
            if let Some(gap) = self.gap {
                self.source.remove(gap);
            }
        }
        self.gap = line.is_empty().then(|| attribute.span());
    }
}
