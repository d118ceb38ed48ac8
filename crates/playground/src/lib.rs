//! The solvers behind the playground's page. It is no stable interface.
//!
//! The page sends a request as JSON and gets JSON back; `page/script/wire.d.ts` lists them all.
//! Nothing is kept from one request to the next, so the page can end a worker at any time.

mod about;
mod check;
mod chinese;
#[cfg(target_family = "wasm")]
mod host;
mod input;
mod record;
mod request;
mod scene;
mod search;
mod solve;
#[cfg(test)]
mod tests;

use catalogue::{Entry, PROBLEMS, Visitor};
use search_core::study::Study;
use serde::Serialize;
use serde_json::{Value, json};

use crate::chinese::Glossary;
use crate::request::{Call, Fault, Request, find};

/// Answers a request, with `{"Ok": reply}` or `{"Err": {"line", "message"}}`.
pub fn answer(request: &[u8]) -> String {
    let request: Request = match serde_json::from_slice(request) {
        Ok(request) => request,
        Err(error) => return refusal(&error.into(), &Glossary::common()),
    };
    if request.call == Call::Problems {
        let describe = |entry| Entry::accept(entry, Describe(entry));
        return reply(&PROBLEMS.iter().map(describe).collect::<Vec<_>>());
    }
    match find("problem", &request.problem, PROBLEMS, |entry| entry.name) {
        Ok(entry) => entry
            .accept(Serve(entry, &request))
            .unwrap_or_else(|fault| refusal(&fault, &Glossary::of(entry))),
        Err(fault) => refusal(&fault, &Glossary::common()),
    }
}

fn reply(value: &impl Serialize) -> String {
    serde_json::to_string(&Ok::<_, ()>(value)).expect("every key is a string")
}

fn refusal(fault: &Fault, glossary: &Glossary) -> String {
    json!({ "Err": fault.told(glossary) }).to_string()
}

struct Describe(&'static Entry);

impl Visitor for Describe {
    type Output = Value;

    fn visit<P: Study>(self) -> Value {
        about::describe::<P>(self.0)
    }
}

struct Serve<'a>(&'static Entry, &'a Request);

impl Visitor for Serve<'_> {
    type Output = Result<String, Fault>;

    fn visit<P: Study>(self) -> Self::Output {
        let Self(entry, request) = self;
        Ok(match request.call {
            Call::Problems => unreachable!("it names no problem"),
            Call::Read => reply(&input::read::<P>(request, entry)?),
            Call::Generate => reply(&input::generate::<P>(request)?),
            Call::Edit => reply(&input::edit::<P>(request)?),
            Call::Solve => reply(&solve::solve::<P>(request)?),
            Call::Record => reply(&search::record::<P>(request)?),
            Call::Scenes => reply(&search::scenes::<P>(request)?),
            Call::Count => reply(&search::count::<P>(request)?),
            Call::Check => reply(&check::verdict::<P>(request, entry)?),
            Call::Tests => reply(&check::test_set::<P>(request)?),
        })
    }
}
