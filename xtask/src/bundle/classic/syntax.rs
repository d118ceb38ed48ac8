//! Small questions about syntax trees.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, GenericArgument, Ident, Lit, Pat, PathArguments, Token, Type};

use crate::bundle::source::each_token_list;

/// The methods of std that change their receiver, as far as a short solver has use for them.
const CHANGERS: [&str; 19] = [
    "append", "clear", "drain", "entry", "extend", "fill", "insert", "next", "pop", "push",
    "remove", "replace", "retain", "reverse", "rotate", "sort", "swap", "take", "truncate",
];

pub fn last_name(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map(|last| last.ident.to_string()).unwrap_or_default()
}

/// The `T` of `Result<T, E>`.
pub fn first_type_argument(of: &Type) -> Option<&GenericArgument> {
    let Type::Path(of) = of else { return None };
    match &of.path.segments.last()?.arguments {
        PathArguments::AngleBracketed(list) => list.args.first(),
        _ => None,
    }
}

/// The string literals in `node`, in order.
pub fn strings(node: &impl ToTokens) -> Vec<String> {
    let mut strings = Vec::new();
    each_token_list(node.to_token_stream(), &mut |tokens| {
        let literals = tokens
            .iter()
            .filter_map(|token| syn::parse2(token.to_token_stream()).ok());
        strings.extend(literals.filter_map(|literal| match literal {
            Lit::Str(text) => Some(text.value()),
            Lit::ByteStr(bytes) => String::from_utf8(bytes.value()).ok(),
            _ => None,
        }));
    });
    strings
}

pub fn binding(pattern: &Pat) -> Option<&Ident> {
    match pattern {
        Pat::Ident(name) => Some(&name.ident),
        Pat::Type(typed) => binding(&typed.pat),
        _ => None,
    }
}

pub fn type_name(of: &syn::Type) -> String {
    match of {
        syn::Type::Path(of) => last_name(&of.path),
        _ => String::new(),
    }
}

/// The name and the arguments of a call.
pub fn call(expr: &Expr) -> Option<(&Ident, &Punctuated<Expr, Token![,]>)> {
    match expr {
        Expr::MethodCall(call) => Some((&call.method, &call.args)),
        Expr::Call(call) => match &*call.func {
            Expr::Path(name) => Some((&name.path.segments.last()?.ident, &call.args)),
            _ => None,
        },
        _ => None,
    }
}

pub fn is_unit(expr: &Expr) -> bool {
    matches!(expr, Expr::Tuple(tuple) if tuple.elems.is_empty())
}

/// The value of `true` or `false`.
pub fn truth(expr: &Expr) -> Option<bool> {
    match expr {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Bool(literal),
            ..
        }) => Some(literal.value),
        Expr::Paren(bracketed) => truth(&bracketed.expr),
        _ => None,
    }
}

/// The two sides of `=`, `+=` and the like.
pub fn assigned(expr: &Expr) -> Option<[&Expr; 2]> {
    match expr {
        Expr::Assign(assign) => Some([&assign.left, &assign.right]),
        Expr::Binary(binary) => {
            let operator = binary.op.to_token_stream().to_string();
            let assigns =
                operator.ends_with('=') && !["==", "!=", "<=", ">="].contains(&&*operator);
            assigns.then_some([&binary.left, &binary.right])
        }
        _ => None,
    }
}

/// Knows which calls may change something, by their names.
pub struct Effects {
    /// The file's functions that take a `&mut`.
    changers: BTreeSet<String>,
}

impl Effects {
    pub fn of(file: &syn::File) -> Self {
        let mut effects = Self {
            changers: BTreeSet::new(),
        };
        effects.visit_file(file);
        effects
    }

    /// Whether leaving `expr` out changes nothing else.
    pub fn is_pure(&self, expr: &Expr) -> bool {
        let mut search = Search(self, true);
        search.visit_expr(expr);
        search.1
    }

    fn changes(&self, name: &str) -> bool {
        self.changers.contains(name) || CHANGERS.iter().any(|start| name.starts_with(start))
    }
}

impl Visit<'_> for Effects {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        let inputs = signature.inputs.to_token_stream().to_string();
        if inputs.contains("& mut") || inputs.contains("FnMut") {
            self.changers.insert(signature.ident.to_string());
        }
    }
}

/// Ends up false if it meets an effect.
struct Search<'a>(&'a Effects, bool);

impl Visit<'_> for Search<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        self.1 &= match expr {
            Expr::Break(_) | Expr::Continue(_) | Expr::Return(_) | Expr::Try(_) => false,
            Expr::Reference(borrow) => borrow.mutability.is_none(),
            Expr::MethodCall(call) => !self.0.changes(&call.method.to_string()),
            Expr::Call(call) => {
                !matches!(&*call.func, Expr::Path(name) if self.0.changes(&last_name(&name.path)))
            }
            _ => assigned(expr).is_none(),
        };
        visit::visit_expr(self, expr);
    }
}
