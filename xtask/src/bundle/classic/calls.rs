//! Recognises the probe and its calls.

use syn::{Expr, ExprMethodCall};

use super::syntax::last_name;

/// The calls whose results steer the search. All others only report to the probe.
const TESTS: [&str; 3] = ["cuts", "skips", "fires"];
const QUESTIONS: [&str; 2] = ["uses", "method"];
/// The types of what only the probe understands.
const OF_THE_PROBE: [&str; 2] = ["Probe", "Node"];

/// `probe`, `self.probe`, or a borrow of one.
pub fn is_probe(expr: &Expr) -> bool {
    match expr {
        Expr::Path(path) => path.path.is_ident("probe"),
        Expr::Field(field) => matches!(&field.member, syn::Member::Named(name) if name == "probe"),
        Expr::Reference(borrow) => is_probe(&borrow.expr),
        Expr::Unary(deref) => is_probe(&deref.expr),
        _ => false,
    }
}

pub fn probe_call(expr: &Expr) -> Option<&ExprMethodCall> {
    match expr {
        Expr::Try(tried) => probe_call(&tried.expr),
        Expr::MethodCall(call) if is_probe(&call.receiver) => Some(call),
        _ => None,
    }
}

pub fn is_report(expr: &Expr) -> bool {
    let mut steering = TESTS.iter().chain(&QUESTIONS);
    probe_call(expr).is_some_and(|call| !steering.any(|name| call.method == name))
}

pub fn is_of_the_probe(of: &syn::Type) -> bool {
    match of {
        syn::Type::Reference(borrow) => is_of_the_probe(&borrow.elem),
        syn::Type::Path(of) => OF_THE_PROBE.contains(&last_name(&of.path).as_str()),
        _ => false,
    }
}
