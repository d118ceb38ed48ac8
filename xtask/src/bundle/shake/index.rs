//! The modules of a program, and what each defines and imports.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{ImplItem, Item, TraitItem, UseTree};

/// A parsed file, and its place in the program.
pub struct Unit<'a> {
    pub path: Vec<String>,
    /// What `crate` means in it.
    pub root: Vec<String>,
    pub file: &'a syn::File,
}

#[derive(Default)]
pub struct Index {
    pub modules: Vec<Module>,
    pub parts: Vec<Part>,
    pub imports: Vec<Import>,
}

pub struct Module {
    pub path: Vec<String>,
    pub root: Vec<String>,
    pub unit: usize,
    /// Where it is, if it stands in braces.
    pub span: Option<Span>,
}

/// What is kept or dropped as one.
pub struct Part {
    pub module: usize,
    pub name: String,
    pub kind: Kind,
    pub span: Span,
    /// Of a trait or an `impl` block, all but its members.
    pub tokens: TokenStream,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Function,
    Constant,
    Type,
    Alias,
    Trait,
    Macro,
    Invocation,
    /// The paths of its type and its trait.
    Impl(Vec<String>, Option<Vec<String>>),
    /// A function or constant of this trait or `impl` block.
    Member(usize),
}

/// One leaf of a `use`.
pub struct Import {
    pub module: usize,
    /// What it is called here, or `*`.
    pub name: String,
    pub path: Vec<String>,
    pub span: Span,
    /// The part in whose body it stands.
    pub inside: Option<usize>,
}

impl Index {
    pub fn new(units: &[Unit]) -> Self {
        let mut index = Self::default();
        for (number, unit) in units.iter().enumerate() {
            let module = Module {
                path: unit.path.clone(),
                root: unit.root.clone(),
                unit: number,
                span: None,
            };
            index.add_module(module, &unit.file.items);
        }
        index
    }

    fn add_module(&mut self, module: Module, items: &[Item]) {
        let number = self.modules.len();
        self.modules.push(module);
        for item in items {
            let mut imports = Imports(Vec::new());
            let inside = match item {
                Item::Mod(inner) => {
                    let outer = &self.modules[number];
                    let module = Module {
                        path: [&outer.path[..], &[inner.ident.to_string()]].concat(),
                        root: outer.root.clone(),
                        unit: outer.unit,
                        span: Some(inner.span()),
                    };
                    if let Some((_, items)) = &inner.content {
                        self.add_module(module, items);
                    }
                    continue;
                }
                Item::Use(_) => None,
                _ => Some(self.add_item(number, item)),
            };
            imports.visit_item(item);
            for (name, path, span) in imports.0 {
                self.imports.push(Import {
                    module: number,
                    name,
                    path,
                    span,
                    inside,
                });
            }
        }
    }

    fn add_item(&mut self, module: usize, item: &Item) -> usize {
        let (mut head, mut members) = (None, Vec::new());
        let (name, kind) = match item {
            Item::Fn(item) => (Some(&item.sig.ident), Kind::Function),
            Item::Const(item) if item.ident != "_" => (Some(&item.ident), Kind::Constant),
            Item::Static(item) => (Some(&item.ident), Kind::Constant),
            Item::Struct(item) => (Some(&item.ident), Kind::Type),
            Item::Enum(item) => (Some(&item.ident), Kind::Type),
            Item::Union(item) => (Some(&item.ident), Kind::Type),
            Item::Type(item) => (Some(&item.ident), Kind::Alias),
            Item::Macro(item) if item.ident.is_some() => (item.ident.as_ref(), Kind::Macro),
            Item::Trait(item) => {
                let mut rest = item.clone();
                rest.items.retain(|member| {
                    let name = match member {
                        TraitItem::Fn(member) => &member.sig.ident,
                        TraitItem::Const(member) => &member.ident,
                        _ => return true,
                    };
                    members.push((name.to_string(), member.to_token_stream()));
                    false
                });
                head = Some(rest.to_token_stream());
                (Some(&item.ident), Kind::Trait)
            }
            Item::Impl(item) => {
                let mut rest = item.clone();
                rest.items.retain(|member| {
                    let name = match member {
                        ImplItem::Fn(member) => &member.sig.ident,
                        ImplItem::Const(member) => &member.ident,
                        _ => return true,
                    };
                    members.push((name.to_string(), member.to_token_stream()));
                    false
                });
                head = Some(rest.to_token_stream());
                let of_trait = item.trait_.as_ref().map(|(path, _)| segments(path));
                (None, Kind::Impl(type_path(&item.self_ty), of_trait))
            }
            _ => (None, Kind::Invocation),
        };
        let number = self.parts.len();
        self.parts.push(Part {
            module,
            name: name.map(ToString::to_string).unwrap_or_default(),
            kind,
            span: item.span(),
            tokens: head.unwrap_or_else(|| item.to_token_stream()),
        });
        self.parts
            .extend(members.into_iter().map(|(name, tokens)| Part {
                module,
                name,
                kind: Kind::Member(number),
                span: tokens.span(),
                tokens,
            }));
        number
    }
}

fn segments(path: &syn::Path) -> Vec<String> {
    let names = path.segments.iter();
    names.map(|segment| segment.ident.to_string()).collect()
}

fn type_path(of: &syn::Type) -> Vec<String> {
    match of {
        syn::Type::Path(of) => segments(&of.path),
        syn::Type::Reference(of) => type_path(&of.elem),
        _ => Vec::new(),
    }
}

/// The name, the path and the place of each leaf.
struct Imports(Vec<(String, Vec<String>, Span)>);

impl Imports {
    fn add(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let mut go_to = |name: &syn::Ident| {
            if name != "self" || path.is_empty() {
                path.push(name.to_string());
            }
            path[path.len() - 1].clone()
        };
        let name = match tree {
            UseTree::Path(step) => {
                go_to(&step.ident);
                return self.add(&step.tree, path);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add(tree, path.clone());
                }
                return;
            }
            UseTree::Name(leaf) => go_to(&leaf.ident),
            UseTree::Rename(leaf) => {
                go_to(&leaf.ident);
                leaf.rename.to_string()
            }
            UseTree::Glob(_) => "*".into(),
        };
        self.0.push((name, path, tree.span()));
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.add(&import.tree, Vec::new());
    }
}
