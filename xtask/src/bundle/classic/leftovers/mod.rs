//! Removes what only fed the probe: variables, parameters, fields and functions.

mod uses;

use std::collections::BTreeSet;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, FnArg, Ident, Pat, Stmt};

use self::uses::Uses;
use super::syntax::{Effects, assigned, binding, call, type_name};
use crate::bundle::source::{Source, mentions};

/// `unused` has the end of each name that rustc finds unused.
pub fn remove(source: &mut Source, file: &syn::File, unused: &BTreeSet<usize>) {
    let mut remover = Remover {
        source,
        unused,
        effects: Effects::of(file),
        owner: String::new(),
        parameters: Vec::new(),
        fields: Vec::new(),
    };
    remover.visit_file(file);
    remover.owner.clear();
    Uses(remover).visit_file(file);
}

struct Remover<'a> {
    source: &'a mut Source,
    unused: &'a BTreeSet<usize>,
    effects: Effects,
    /// The type whose `impl` block we are in, if any.
    owner: String,
    parameters: Vec<Parameter>,
    /// The type and the name of each removed field.
    fields: Vec<(String, Ident)>,
}

/// A removed parameter.
struct Parameter {
    owner: String,
    function: Ident,
    /// Counted from the last, which is the same with `self` before the dot or after it.
    from_end: usize,
}

impl Remover<'_> {
    fn is_unused(&self, name: &Ident) -> bool {
        self.unused.contains(&name.span().byte_range().end)
    }

    fn function(&mut self, whole: &impl Spanned, signature: &syn::Signature, body: &syn::Block) {
        if self.is_unused(&signature.ident) {
            return self.source.remove_with_comments(whole.span());
        }
        for (at, input) in signature.inputs.iter().enumerate() {
            let FnArg::Typed(input) = input else { continue };
            let Some(name) = binding(&input.pat) else {
                continue;
            };
            let parameter = Parameter {
                owner: self.owner.clone(),
                function: signature.ident.clone(),
                from_end: signature.inputs.len() - at,
            };
            // A depth that is only handed down is no use either.
            let mut handed = HandedDown(&parameter, name.to_string(), 0);
            handed.visit_block(body);
            if self.is_unused(name) || handed.2 > 0 && handed.2 == mentions(body, &handed.1) {
                self.source
                    .remove_from(&signature.inputs, |other, _| other == at);
                self.parameters.push(parameter);
            }
        }
        self.visit_block(body);
    }

    /// Removes a statement that computes `value` in vain, all but its effects.
    fn discard(&mut self, statement: &Stmt, value: Option<&Expr>) {
        match value.filter(|value| !self.effects.is_pure(value)) {
            Some(value) => {
                self.source
                    .unwrap(statement.span(), value.span().byte_range(), ["", ";"]);
            }
            None => self.source.remove_with_comments(statement.span()),
        }
    }
}

impl Visit<'_> for Remover<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(function, &function.sig, &function.block);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        self.owner = type_name(&block.self_ty);
        for member in &block.items {
            match member {
                syn::ImplItem::Fn(method) if block.trait_.is_none() => {
                    self.function(method, &method.sig, &method.block);
                }
                syn::ImplItem::Const(constant) if self.is_unused(&constant.ident) => {
                    self.source.remove_with_comments(constant.span());
                }
                _ => self.visit_impl_item(member),
            }
        }
        self.owner.clear();
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        let syn::Fields::Named(fields) = &item.fields else {
            return;
        };
        for (at, name) in fields
            .named
            .iter()
            .flat_map(|field| &field.ident)
            .enumerate()
        {
            if self.is_unused(name) {
                self.source
                    .remove_from(&fields.named, |other, _| other == at);
                self.fields.push((item.ident.to_string(), name.clone()));
            }
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        for (at, statement) in block.stmts.iter().enumerate() {
            if let Stmt::Local(local) = statement
                && let Some(name) = binding(&local.pat).filter(|name| self.is_unused(name))
            {
                self.discard(statement, local.init.as_ref().map(|init| &*init.expr));
                for later in &block.stmts[at + 1..] {
                    Assignments(self, name).visit_stmt(later);
                }
            } else {
                self.visit_stmt(statement);
            }
        }
    }

    fn visit_expr_for_loop(&mut self, each: &syn::ExprForLoop) {
        if let (Pat::Tuple(pair), Expr::MethodCall(numbered)) = (&*each.pat, &*each.expr)
            && numbered.method == "enumerate"
            && binding(&pair.elems[0]).is_some_and(|number| self.is_unused(number))
        {
            self.source
                .unwrap(pair.span(), pair.elems[1].span().byte_range(), [""; 2]);
            self.source.unwrap(
                numbered.span(),
                numbered.receiver.span().byte_range(),
                [""; 2],
            );
        }
        visit::visit_expr_for_loop(self, each);
    }

    fn visit_pat_struct(&mut self, pattern: &syn::PatStruct) {
        let fields = pattern.fields.iter();
        let gone: Vec<bool> = fields
            .map(|field| binding(&field.pat).is_some_and(|name| self.is_unused(name)))
            .collect();
        if !gone.contains(&true) {
            return visit::visit_pat_struct(self, pattern);
        }
        self.source.remove_from(&pattern.fields, |at, _| gone[at]);
        if pattern.rest.is_none() {
            let comma = !pattern.fields.trailing_punct() && gone.last() == Some(&false);
            let brace = pattern.brace_token.span.close().byte_range();
            self.source
                .replace(brace, if comma { ", .. }" } else { ".. }" });
        }
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        if self.is_unused(&pattern.ident) {
            self.source.replace(pattern.span().byte_range(), "_");
        }
    }
}

/// Counts the mentions of a name in one argument of recursive calls.
struct HandedDown<'a>(&'a Parameter, String, usize);

impl Visit<'_> for HandedDown<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        if let Some((_, arguments)) = call(expr).filter(|(name, _)| **name == self.0.function)
            && let Some(argument) = arguments.iter().nth_back(self.0.from_end - 1)
        {
            self.2 += mentions(argument, &self.1);
        }
        visit::visit_expr(self, expr);
    }
}

/// Removes the assignments to a removed variable.
struct Assignments<'a, 'b>(&'a mut Remover<'b>, &'a Ident);

impl Visit<'_> for Assignments<'_, '_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(expr, _)
                if let Some([Expr::Path(place), value]) = assigned(expr)
                    && place.path.is_ident(self.1) =>
            {
                self.0.discard(statement, Some(value));
            }
            _ => visit::visit_stmt(self, statement),
        }
    }
}
