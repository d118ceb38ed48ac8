//! Removes the lifetimes that only the probe's borrow needed.

use itertools::Itertools;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{GenericParam, Item, PathArguments};

use crate::bundle::source::Source;

pub fn remove_unused(source: &mut Source, file: &syn::File) {
    let mut remover = Remover {
        source,
        shortened: Vec::new(),
    };
    for item in &file.items {
        if let Item::Impl(block) = item {
            elide(remover.source, block);
        }
        let generics = match item {
            Item::Struct(item) => &item.generics,
            Item::Impl(item) => &item.generics,
            Item::Fn(item) => &item.sig.generics,
            _ => continue,
        };
        let text = remover.source.text_of(item.span());
        let unused = generics.params.iter().position(|parameter| {
            matches!(parameter, GenericParam::Lifetime(it) if text.matches(&it.lifetime.to_string()).count() == 1)
        });
        if let Some(place) = unused {
            // rustfmt removes an empty `<>`.
            remover
                .source
                .remove_from(&generics.params, |at, _| at == place);
            if let Item::Struct(item) = item {
                remover.shortened.push((&item.ident, place));
            }
        }
    }
    remover.visit_file(file);
}

/// An `impl<'a>` whose type has lost `'a` needs it for no borrow either.
fn elide(source: &mut Source, block: &syn::ItemImpl) {
    let bytes = block.span().byte_range();
    for parameter in block.generics.lifetimes() {
        let name = parameter.lifetime.to_string();
        let text = &source.text()[bytes.clone()];
        let borrows = text
            .match_indices(&format!("&{name} "))
            .map(|(at, _)| bytes.start + at + 1)
            .collect_vec();
        if borrows.len() + 1 == text.matches(&name).count() {
            for start in borrows {
                source.replace(start..start + name.len() + 1, "");
            }
        }
    }
}

struct Remover<'a> {
    source: &'a mut Source,
    /// The types that have lost a parameter, and its place.
    shortened: Vec<(&'a syn::Ident, usize)>,
}

impl Visit<'_> for Remover<'_> {
    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        for &(name, place) in &self.shortened {
            if let (true, PathArguments::AngleBracketed(list)) =
                (segment.ident == *name, &segment.arguments)
            {
                self.source.remove_from(&list.args, |at, _| at == place);
            }
        }
        visit::visit_path_segment(self, segment);
    }
}
