//! Constant folding: what is left of conditions once the switches are `true` or `false`.

use proc_macro2::{Span, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, ExprIf, Pat, Stmt, UnOp};

use super::syntax::{Effects, last_name, truth};
use crate::bundle::source::{Source, each_token_list, is_punct};

/// One round. A node that is rewritten is looked into only in the next.
pub fn fold(source: &mut Source, file: &syn::File, method: &str) {
    Folder {
        source,
        effects: Effects::of(file),
        method,
    }
    .visit_file(file);
}

struct Folder<'a> {
    source: &'a mut Source,
    effects: Effects,
    /// The constant of the classic method.
    method: &'a str,
}

/// The branch that is taken, if that is known.
enum Taken<'a> {
    Block(&'a Block),
    ElseIf(&'a Expr),
    Nothing,
}

fn taken(branch: &ExprIf) -> Option<Taken<'_>> {
    let otherwise = branch.else_branch.as_ref().map(|(_, expr)| &**expr);
    Some(match (truth(&branch.cond)?, otherwise) {
        (true, _) => Taken::Block(&branch.then_branch),
        (false, Some(Expr::Block(otherwise))) => Taken::Block(&otherwise.block),
        (false, Some(otherwise)) => Taken::ElseIf(otherwise),
        (false, None) => Taken::Nothing,
    })
}

impl Folder<'_> {
    fn keep_only(&mut self, whole: Span, part: &impl Spanned) {
        self.source.unwrap(whole, part.span().byte_range(), [""; 2]);
    }

    fn keep_contents(&mut self, whole: Span, block: &Block) {
        let braces = block.span().byte_range();
        self.source
            .unwrap(whole, braces.start + 1..braces.end - 1, [""; 2]);
    }

    fn remove_else(&mut self, branch: &ExprIf) {
        let start = branch.then_branch.span().byte_range().end;
        self.source
            .replace(start..branch.span().byte_range().end, "");
    }

    /// Says whether it changed the statement. `later` are the rest of its block.
    fn fold_statement(&mut self, statement: &Stmt, later: &[Stmt]) -> bool {
        let span = statement.span();
        match statement {
            Stmt::Expr(Expr::If(branch), _) => match taken(branch) {
                Some(Taken::Block(block)) => self.keep_contents(span, block),
                Some(Taken::Nothing) => self.source.remove(span),
                None if branch.else_branch.is_none()
                    && self.is_idle(&branch.cond, &branch.then_branch) =>
                {
                    self.source.remove_with_comments(span);
                }
                _ => return false,
            },
            Stmt::Expr(Expr::ForLoop(each), _) if self.is_idle(&each.expr, &each.body) => {
                self.source.remove_with_comments(span);
            }
            Stmt::Expr(Expr::Return(_) | Expr::Continue(_) | Expr::Break(_), _)
                if !later.is_empty() =>
            {
                for unreachable in later {
                    self.source.remove_with_comments(unreachable.span());
                }
            }
            Stmt::Expr(Expr::Block(inner), _) if inner.label.is_none() && later.is_empty() => {
                self.keep_contents(span, &inner.block);
            }
            Stmt::Local(local) => {
                let value = local.init.as_ref().and_then(|init| truth(&init.expr));
                match (&local.pat, value) {
                    (Pat::Ident(name), Some(value)) if name.mutability.is_none() => {
                        self.source.remove(span);
                        self.substitute(&name.ident, value, later);
                    }
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }

    fn is_idle(&self, head: &Expr, body: &Block) -> bool {
        body.stmts.is_empty() && self.effects.is_pure(head)
    }

    fn substitute(&mut self, name: &syn::Ident, value: bool, statements: &[Stmt]) {
        for statement in statements {
            each_token_list(statement.to_token_stream(), &mut |tokens| {
                for (at, token) in tokens.iter().enumerate() {
                    let is_field = is_punct(tokens.get(at.wrapping_sub(1)), '.')
                        || is_punct(tokens.get(at + 1), ':');
                    if matches!(token, TokenTree::Ident(word) if word == name) && !is_field {
                        self.source
                            .replace(token.span().byte_range(), &value.to_string());
                    }
                }
            });
        }
    }

    /// Says whether it changed the expression.
    fn fold_expression(&mut self, expr: &Expr) -> bool {
        let span = expr.span();
        match expr {
            Expr::Unary(not) if matches!(not.op, UnOp::Not(_)) => {
                return self.negate(span, &not.expr);
            }
            Expr::Binary(binary) if matches!(binary.op, BinOp::And(_) | BinOp::Or(_)) => {
                let neutral = matches!(binary.op, BinOp::And(_));
                match [truth(&binary.left), truth(&binary.right)] {
                    [Some(left), _] if left == neutral => self.keep_only(span, &binary.right),
                    [Some(_), _] => self.keep_only(span, &binary.left),
                    [_, Some(right)] if right == neutral => self.keep_only(span, &binary.left),
                    [_, Some(_)] if self.effects.is_pure(&binary.left) => {
                        self.keep_only(span, &binary.right);
                    }
                    _ => return false,
                }
            }
            Expr::If(branch) => match (taken(branch), &branch.else_branch) {
                (Some(Taken::Block(block)), _) => self.keep_value(span, block),
                (Some(Taken::ElseIf(otherwise)), _) => self.keep_only(span, otherwise),
                (Some(Taken::Nothing), _) => self.source.replace(span.byte_range(), "{}"),
                (None, Some((_, otherwise))) => return self.fold_else(branch, otherwise),
                (None, None) => return false,
            },
            Expr::Match(choice) => {
                let names_it = |pattern: &Pat| {
                    self.source
                        .text_of(pattern.span())
                        .split('|')
                        .any(|case| case.trim() == self.method)
                };
                let is_classic = matches!(&*choice.expr, Expr::Path(path) if last_name(&path.path) == self.method);
                let arm = choice
                    .arms
                    .iter()
                    .find(|arm| names_it(&arm.pat))
                    .or(choice.arms.last());
                match arm.filter(|_| is_classic) {
                    Some(arm) => self.keep_only(span, &arm.body),
                    None => return false,
                }
            }
            Expr::MethodCall(call) if truth(&call.receiver) == Some(true) => {
                match call.args.first() {
                    Some(Expr::Closure(lazy)) if call.method == "then" => {
                        self.source
                            .unwrap(span, lazy.body.span().byte_range(), ["Some(", ")"]);
                    }
                    Some(value) if call.method == "then_some" => {
                        self.source
                            .unwrap(span, value.span().byte_range(), ["Some(", ")"]);
                    }
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }

    fn keep_value(&mut self, whole: Span, block: &Block) {
        match &block.stmts[..] {
            // rustc says later whether the brackets are needed.
            [Stmt::Expr(only @ (Expr::Binary(_) | Expr::Cast(_) | Expr::Range(_)), None)] => {
                self.source
                    .unwrap(whole, only.span().byte_range(), ["(", ")"]);
            }
            [Stmt::Expr(only, None)] => self.keep_only(whole, only),
            _ => self.keep_only(whole, block),
        }
    }

    /// What follows `else` must stay a block or an `if`.
    fn fold_else(&mut self, branch: &ExprIf, otherwise: &Expr) -> bool {
        match otherwise {
            Expr::Block(empty) if empty.block.stmts.is_empty() => self.remove_else(branch),
            Expr::If(next) => match taken(next) {
                Some(Taken::Block(block)) => self.keep_only(next.span(), block),
                Some(Taken::Nothing) => self.remove_else(branch),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn negate(&mut self, whole: Span, operand: &Expr) -> bool {
        match (truth(operand), operand) {
            (Some(value), _) => self
                .source
                .replace(whole.byte_range(), &(!value).to_string()),
            (_, Expr::Unary(not)) if matches!(not.op, UnOp::Not(_)) => {
                self.keep_only(whole, &not.expr);
            }
            (_, Expr::Paren(bracketed)) => {
                let Expr::Binary(comparison) = &*bracketed.expr else {
                    return false;
                };
                let opposite = match comparison.op {
                    BinOp::Eq(_) => "!=",
                    BinOp::Ne(_) => "==",
                    BinOp::Lt(_) => ">=",
                    BinOp::Ge(_) => "<",
                    BinOp::Gt(_) => "<=",
                    BinOp::Le(_) => ">",
                    _ => return false,
                };
                self.source
                    .replace(comparison.op.span().byte_range(), opposite);
                self.keep_only(whole, comparison);
            }
            _ => return false,
        }
        true
    }
}

impl Visit<'_> for Folder<'_> {
    fn visit_block(&mut self, block: &Block) {
        for (at, statement) in block.stmts.iter().enumerate() {
            if self.fold_statement(statement, &block.stmts[at + 1..]) {
                return;
            }
            self.visit_stmt(statement);
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if !self.fold_expression(expr) {
            visit::visit_expr(self, expr);
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        match &arm.pat {
            Pat::Guard(guarded) if truth(&guarded.guard) == Some(true) => {
                self.keep_only(guarded.span(), &guarded.pat);
            }
            Pat::Guard(guarded) if truth(&guarded.guard) == Some(false) => {
                self.source.remove(arm.span());
            }
            _ => visit::visit_arm(self, arm),
        }
    }
}
