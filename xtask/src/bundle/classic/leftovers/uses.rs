//! Removes what was given to the removed parameters and fields.

use syn::visit::{self, Visit};
use syn::{Expr, Member, Stmt};

use super::Remover;
use crate::bundle::classic::syntax::{assigned, call, last_name, type_name};

pub(super) struct Uses<'a>(pub Remover<'a>);

impl Visit<'_> for Uses<'_> {
    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        self.0.owner = type_name(&block.self_ty);
        visit::visit_item_impl(self, block);
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::Expr(expr, _) = statement
            && let Some([Expr::Field(place), value]) = assigned(expr)
            && self
                .0
                .fields
                .iter()
                .any(|(_, name)| matches!(&place.member, Member::Named(it) if it == name))
        {
            return self.0.discard(statement, Some(value));
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let remover = &mut self.0;
        let meant = |name: String| {
            if name == "Self" {
                remover.owner.clone()
            } else {
                name
            }
        };
        if let Some((name, arguments)) = call(expr) {
            // A method may be any type's.
            let owner = match expr {
                Expr::Call(call) if let Expr::Path(path) = &*call.func => {
                    let before = path.path.segments.iter().nth_back(1);
                    Some(
                        before
                            .map(|it| meant(it.ident.to_string()))
                            .unwrap_or_default(),
                    )
                }
                _ => None,
            };
            remover.source.remove_from(arguments, |at, _| {
                remover.parameters.iter().any(|parameter| {
                    let is_owner = owner
                        .as_ref()
                        .map_or(!parameter.owner.is_empty(), |it| *it == parameter.owner);
                    is_owner
                        && parameter.function == *name
                        && parameter.from_end == arguments.len() - at
                })
            });
        } else if let Expr::Struct(literal) = expr {
            let owner = meant(last_name(&literal.path));
            remover.source.remove_from(&literal.fields, |_, field| {
                matches!(&field.member, Member::Named(name) if remover.fields.contains(&(owner.clone(), name.clone())))
            });
        }
        visit::visit_expr(self, expr);
    }
}
