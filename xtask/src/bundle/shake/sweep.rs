//! Removes from a file what is not reached.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Item, UseTree};

use super::mark::Reach;
use super::resolve::Target;
use crate::bundle::source::Source;

/// `items` are those of the unit with this number.
pub fn sweep(source: &mut Source, items: &[Item], unit: usize, reach: &Reach) {
    let index = reach.index;
    for (number, part) in index.parts.iter().enumerate() {
        if index.modules[part.module].unit == unit && !reach.parts.contains(&number) {
            source.remove_with_comments(part.span);
        }
    }
    for (number, module) in index.modules.iter().enumerate() {
        if let (Some(span), true) = (module.span, module.unit == unit && !reach.enters(number)) {
            source.remove_with_comments(span);
        }
    }
    let is_needed = |leaf: Span| {
        let mut imports = index.imports.iter().enumerate();
        imports.any(|(number, import)| {
            let is_it = index.modules[import.module].unit == unit
                && import.span.byte_range() == leaf.byte_range();
            is_it && {
                let targets = index.resolve(import.module, &import.path).targets;
                let stays = |target: &Target| match *target {
                    Target::Module(module) => reach.enters(module),
                    Target::Part(part) => reach.parts.contains(&part),
                };
                // What comes from std may be a trait, which is used without being named.
                let is_used = reach.imports.contains(&number) || import.name == "*";
                targets.is_empty() || is_used && targets.iter().any(stays)
            }
        })
    };
    sweep_imports(source, items, &is_needed);
}

fn sweep_imports(source: &mut Source, items: &[Item], is_needed: &impl Fn(Span) -> bool) {
    for item in items {
        match item {
            Item::Use(import) if !prune(source, &import.tree, is_needed) => {
                source.remove_with_comments(import.span());
            }
            Item::Mod(module) => {
                if let Some((_, items)) = &module.content {
                    sweep_imports(source, items, is_needed);
                }
            }
            _ => {}
        }
    }
}

/// Whether any of `tree` is left.
fn prune(source: &mut Source, tree: &UseTree, is_needed: &impl Fn(Span) -> bool) -> bool {
    match tree {
        UseTree::Path(step) => prune(source, &step.tree, is_needed),
        UseTree::Group(group) => {
            let (mut left, mut dropped) = (false, Vec::new());
            for pair in group.items.pairs() {
                let bytes = pair.span().byte_range();
                if prune(source, pair.value(), is_needed) {
                    left = true;
                } else {
                    dropped.push(bytes);
                }
            }
            for mut bytes in dropped.into_iter().filter(|_| left) {
                bytes.end += usize::from(source.text()[bytes.end..].starts_with(' '));
                source.replace(bytes, "");
            }
            left
        }
        leaf => is_needed(leaf.span()),
    }
}
