//! Takes the probe out of a classic solver, as if every pruning were on and nobody watched.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Error, Result};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, ExprMethodCall, FnArg, ReturnType, Stmt};

use super::calls::{is_of_the_probe, is_probe, is_report, probe_call};
use super::syntax::{first_type_argument, is_unit, last_name};
use crate::bundle::source::{Source, mentions};

/// What the solver's constants stand for.
pub struct Switches {
    /// The name and the reason of each pruning, by its constant.
    pub prunings: BTreeMap<String, [String; 2]>,
    /// The constant of the classic method.
    pub method: String,
}

pub fn remove(source: &mut Source, file: &syn::File, switches: &Switches) -> Result<()> {
    let mut remover = Remover {
        source,
        switches,
        ghosts: BTreeSet::new(),
        can_stop: false,
        comment_line: 0,
        explained: BTreeSet::new(),
        parents: Vec::new(),
        fault: None,
    };
    remover.visit_file(file);
    remover.fault.map_or(Ok(()), Err)
}

struct Remover<'a> {
    source: &'a mut Source,
    switches: &'a Switches,
    /// The variables of this function that have gone with the probe.
    ghosts: BTreeSet<String>,
    /// This function returned `Result<_, Stop>`.
    can_stop: bool,
    /// Before which line a cut that stands here is explained.
    comment_line: usize,
    explained: BTreeSet<String>,
    parents: Vec<&'a Expr>,
    fault: Option<Error>,
}

impl Remover<'_> {
    fn refuse(&mut self, at: Span, why: &str) {
        self.fault.get_or_insert(self.source.refuse(at, why));
    }

    fn is_ghost(&self, expr: &Expr) -> bool {
        is_probe(expr)
            || matches!(expr, Expr::Path(path) if self.ghosts.contains(&last_name(&path.path)))
    }

    fn remove_ghosts(&mut self, arguments: &syn::punctuated::Punctuated<Expr, syn::Token![,]>) {
        let gone: Vec<bool> = arguments.iter().map(|it| self.is_ghost(it)).collect();
        self.source.remove_from(arguments, |at, _| gone[at]);
    }

    /// Puts the pruning's name and reason above the statement.
    fn explain(&mut self, call: &ExprMethodCall) {
        let pruning = call.args.iter().find_map(|argument| match argument {
            Expr::Path(path) => self.switches.prunings.get(&last_name(&path.path)),
            _ => None,
        });
        let Some([name, why]) = pruning else {
            return self.refuse(call.span(), "name the pruning by its constant");
        };
        let comment = if self.explained.insert(name.clone()) {
            format!("// {name}: {}.", why.trim_end_matches('.'))
        } else {
            format!("// {name}, as above.")
        };
        self.source.add_line(self.comment_line, comment);
    }

    /// Whether `test` must be bracketed to stand where a call stood.
    fn needs_brackets(&self, test: &Expr) -> bool {
        let operator = |expr: &Expr| match expr {
            Expr::Binary(binary) => Some(binary.op),
            _ => None,
        };
        match (self.parents.last(), operator(test)) {
            (Some(Expr::Binary(parent)), Some(own)) => match parent.op {
                BinOp::Or(_) => false,
                BinOp::And(_) => matches!(own, BinOp::Or(_)),
                _ => true,
            },
            (Some(Expr::Unary(_) | Expr::Cast(_)), own) => own.is_some(),
            (Some(Expr::MethodCall(parent)), own) => {
                let is_receiver =
                    parent.receiver.span().byte_range().end >= test.span().byte_range().end;
                is_receiver && (own.is_some() || matches!(test, Expr::Unary(_)))
            }
            _ => false,
        }
    }

    fn fold_call(&mut self, whole: &Expr, call: &ExprMethodCall) {
        let bytes = whole.span().byte_range();
        if call.method == "method" {
            return self.source.replace(bytes, &self.switches.method);
        }
        if is_report(whole) {
            return self.source.replace(bytes, "{}");
        }
        self.explain(call);
        match call.args.last().filter(|_| call.method != "uses") {
            None => self.source.replace(bytes, "true"),
            Some(Expr::Closure(closure)) => {
                let test = match &*closure.body {
                    Expr::Block(body) => match &body.block.stmts[..] {
                        [Stmt::Expr(only, None)] => only,
                        _ => &closure.body,
                    },
                    body => body,
                };
                let brackets = if self.needs_brackets(test) {
                    ["(", ")"]
                } else {
                    [""; 2]
                };
                self.source
                    .unwrap(whole.span(), test.span().byte_range(), brackets);
            }
            Some(named) => self
                .source
                .unwrap(whole.span(), named.span().byte_range(), ["", "()"]),
        }
    }

    /// The value of `probe.method() == M`, or of `!=`.
    fn compares_methods(&self, expr: &Expr) -> Option<bool> {
        let Expr::Binary(binary) = expr else {
            return None;
        };
        probe_call(&binary.left).filter(|call| call.method == "method")?;
        let Expr::Path(other) = &*binary.right else {
            return None;
        };
        Some((last_name(&other.path) == self.switches.method) == matches!(binary.op, BinOp::Eq(_)))
    }

    /// The `x` of `Ok(x)`, where that is no longer a `Result`.
    fn wrapped<'e>(&self, expr: &'e Expr) -> Option<&'e Expr> {
        let Expr::Call(call) = expr else { return None };
        let is_ok = matches!(&*call.func, Expr::Path(path) if path.path.is_ident("Ok"));
        call.args.first().filter(|_| is_ok && self.can_stop)
    }
}

impl<'a> Visit<'a> for Remover<'a> {
    fn visit_signature(&mut self, signature: &'a syn::Signature) {
        self.ghosts.clear();
        self.can_stop = false;
        for (at, input) in signature.inputs.iter().enumerate() {
            if let FnArg::Typed(input) = input
                && is_of_the_probe(&input.ty)
            {
                self.ghosts
                    .insert(self.source.text_of(input.pat.span()).into());
                self.source
                    .remove_from(&signature.inputs, |other, _| other == at);
            }
        }
        if let ReturnType::Type(_, result) = &signature.output
            && mentions(result, "Stop") > 0
            && let Some(value) = first_type_argument(result)
        {
            self.can_stop = true;
            match self.source.text_of(value.span()) {
                "()" => self.source.remove(signature.output.span()),
                _ => self
                    .source
                    .unwrap(result.span(), value.span().byte_range(), [""; 2]),
            }
        }
    }

    /// A function inside another has its own signature.
    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        let outer = (self.ghosts.clone(), self.can_stop);
        visit::visit_item_fn(self, function);
        (self.ghosts, self.can_stop) = outer;
    }

    fn visit_fields_named(&mut self, fields: &'a syn::FieldsNamed) {
        self.source
            .remove_from(&fields.named, |_, field| is_of_the_probe(&field.ty));
    }

    fn visit_stmt(&mut self, statement: &'a Stmt) {
        let goes = match statement {
            Stmt::Local(local)
                if local
                    .init
                    .as_ref()
                    .is_some_and(|init| is_report(&init.expr)) =>
            {
                self.ghosts
                    .insert(self.source.text_of(local.pat.span()).into());
                true
            }
            Stmt::Expr(expr, None) if self.wrapped(expr).is_some_and(is_unit) => true,
            Stmt::Expr(expr, semicolon) => {
                is_report(expr) || semicolon.is_some() && probe_call(expr).is_some()
            }
            _ => false,
        };
        if goes {
            return self.source.remove_with_comments(statement.span());
        }
        if let Stmt::Expr(Expr::If(branch), _) = statement
            && self.compares_methods(&branch.cond) == Some(false)
        {
            self.source.remove_comments_above(statement.span());
        }
        let outer = std::mem::replace(&mut self.comment_line, statement.span().start().line);
        let parents = std::mem::take(&mut self.parents);
        visit::visit_stmt(self, statement);
        (self.comment_line, self.parents) = (outer, parents);
    }

    fn visit_arm(&mut self, arm: &'a syn::Arm) {
        let outer = std::mem::replace(&mut self.comment_line, arm.span().start().line);
        visit::visit_arm(self, arm);
        self.comment_line = outer;
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        if let Some(call) = probe_call(expr) {
            return self.fold_call(expr, call);
        }
        if let Some(holds) = self.compares_methods(expr) {
            return self
                .source
                .replace(expr.span().byte_range(), &holds.to_string());
        }
        if let Some(value) = self.wrapped(expr) {
            match self.parents.last() {
                Some(Expr::Return(_)) if is_unit(value) => self.source.remove(expr.span()),
                _ => self
                    .source
                    .unwrap(expr.span(), value.span().byte_range(), [""; 2]),
            }
        }
        let outer = self.comment_line;
        match expr {
            Expr::Try(tried) if self.can_stop => self.source.remove(tried.question_token.span()),
            Expr::Call(call) => self.remove_ghosts(&call.args),
            Expr::MethodCall(call) => self.remove_ghosts(&call.args),
            Expr::Struct(literal) => {
                let gone: Vec<bool> = literal
                    .fields
                    .iter()
                    .map(|it| self.is_ghost(&it.expr))
                    .collect();
                self.source.remove_from(&literal.fields, |at, _| gone[at]);
            }
            // There is no line above an `else if`, so its cuts are explained inside it.
            Expr::If(branch) if matches!(self.parents.last(), Some(Expr::If(_))) => {
                self.comment_line = branch.then_branch.span().start().line + 1;
            }
            _ => {}
        }
        self.parents.push(expr);
        visit::visit_expr(self, expr);
        self.parents.pop();
        self.comment_line = outer;
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        if mentions(call, "probe") > 0 {
            self.refuse(call.span(), "the probe cannot be taken out of a macro");
        }
    }
}
