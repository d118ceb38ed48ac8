//! Makes code written for edition 2021 mean the same in 2015, 2018 and 2024.

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

use super::source::{Source, each_token_list, is_punct};

/// Traits in the prelude only since 2021: the module, the name, and the method.
const NEW_IN_PRELUDE: [[&str; 3]; 3] = [
    ["convert", "TryFrom", "try_from"],
    ["convert", "TryInto", "try_into"],
    ["iter", "FromIterator", "from_iter"],
];

/// The imports that the top of the file now needs.
pub fn port(source: &mut Source, file: &syn::File, dependencies: &[String]) -> Vec<String> {
    Porter {
        source,
        dependencies,
    }
    .visit_file(file);
    missing_imports(source, &file.items)
}

fn missing_imports(source: &Source, items: &[Item]) -> Vec<String> {
    let (mut mentioned, mut imported) = (Vec::new(), Vec::new());
    for item in items.iter().filter(|item| !matches!(item, Item::Mod(_))) {
        let names = if matches!(item, Item::Use(_)) {
            &mut imported
        } else {
            &mut mentioned
        };
        each_token_list(item.to_token_stream(), &mut |tokens| {
            let words = tokens.iter().filter(|token| {
                matches!(token, TokenTree::Ident(_)) && !source.is_removed(token.span())
            });
            names.extend(words.map(ToString::to_string));
        });
    }
    let needed = NEW_IN_PRELUDE.iter().filter(|[_, name, method]| {
        mentioned.iter().any(|word| word == name || word == method)
            && !imported.iter().any(|word| word == name)
    });
    needed
        .map(|[module, name, _]| format!("use std::{module}::{name};"))
        .collect()
}

struct Porter<'a> {
    source: &'a mut Source,
    dependencies: &'a [String],
}

impl Visit<'_> for Porter<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Some((braces, items)) = &module.content {
            for import in missing_imports(self.source, items) {
                self.source
                    .insert(braces.span.close().byte_range().start, &import);
            }
        }
        visit::visit_item_mod(self, module);
    }

    /// In 2015 an import starts at the crate's root, and `core` is not there.
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        let UseTree::Path(path) = &import.tree else {
            return;
        };
        let (first, bytes) = (path.ident.to_string(), path.ident.span().byte_range());
        match first.as_str() {
            "core" => self.source.replace(bytes, "std"),
            "std" | "crate" | "self" | "super" => {}
            _ if self.dependencies.contains(&first) => {}
            _ => self.source.insert(bytes.start, "self::"),
        }
    }

    /// Before 2021 a panic's lone message is not a format string.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let is = |names: &[&str]| names.iter().any(|name| call.path.is_ident(name));
        let tokens: Vec<_> = call.tokens.clone().into_iter().collect();
        let arguments: Vec<_> = tokens
            .split(|token| is_punct(Some(token), ','))
            .filter(|part| !part.is_empty())
            .collect();
        let message = match arguments[..] {
            [[message]] if is(&["panic", "unreachable"]) => message,
            [_, [message]] if is(&["assert", "debug_assert"]) => message,
            _ => return,
        };
        if matches!(message, TokenTree::Literal(_)) && message.to_string().contains(['{', '}']) {
            let bytes = Spanned::span(message).byte_range();
            self.source.insert(bytes.start, "\"{}\", format_args!(");
            self.source.insert(bytes.end, ")");
        }
    }
}
