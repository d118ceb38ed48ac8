//! Removes what a judge never runs: tests, debug-only code, examples in the docs and hints to tools.

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

use super::source::Source;

/// How much input a solver may meet. `#[cfg(not(small_input))]` marks what only pays on much.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Small,
    Big,
}

pub fn trim(source: &mut Source, file: &syn::File, input: Input) {
    Trimmer {
        source,
        input,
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
    input: Input,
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
        for attribute in attributes {
            let path = attribute.path();
            let holds = match attribute.parse_args() {
                _ if path.is_ident("test") => Some(false),
                Ok(cfg) if path.is_ident("cfg") => self.holds(&cfg),
                _ => None,
            };
            match holds {
                Some(true) => self.source.remove(attribute.span()),
                Some(false) => {
                    self.source.remove_with_comments(node.span());
                    return false;
                }
                None => {}
            }
        }
        true
    }

    /// `None` if that depends on the judge.
    fn holds(&self, cfg: &Meta) -> Option<bool> {
        let name = cfg.path().get_ident()?.to_string();
        let parts = || {
            let list = cfg.require_list().ok()?;
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            Some(parts.ok()?.into_iter().map(|part| self.holds(&part)))
        };
        match name.as_str() {
            "test" | "debug_assertions" => Some(false),
            "small_input" => Some(self.input == Input::Small),
            "not" => parts()?.next()?.map(|holds| !holds),
            "all" => parts()?.find(|&holds| holds == Some(false))?,
            _ => None,
        }
    }
}

/// Whether an attribute speaks only to clippy, rustdoc or other crates.
fn is_for_libraries(attribute: &str) -> bool {
    let lints = attribute.strip_prefix("#[allow(");
    ["#[must_use]", "#[non_exhaustive]", "#[doc(hidden)]"].contains(&attribute)
        || lints.is_some_and(|lints| {
            let mut lints = lints.split(',');
            lints.all(|lint| lint.trim().starts_with("clippy::"))
        })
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
        if is_for_libraries(&text) {
            return self.source.remove_with_trailing_comment(attribute.span());
        }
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
