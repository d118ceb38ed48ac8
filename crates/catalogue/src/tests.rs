//! Each problem's texts against its code.

use search_core::study::check::output;
use search_core::study::inputs::read_all;
use search_core::study::{Dialect, Study};
use toml_edit::DocumentMut;

use crate::{Entry, PROBLEMS, Visitor};

#[test]
fn texts_agree_with_the_code() {
    let check = |entry: &'static Entry| {
        let faults = entry.accept(Faults(entry)).into_iter();
        faults.map(|fault| format!("{}: {fault}", entry.name))
    };
    let faults: Vec<_> = PROBLEMS.iter().flat_map(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

struct Faults(&'static Entry);

impl Visitor for Faults {
    type Output = Vec<String>;

    fn visit<P: Study>(self) -> Vec<String> {
        let text = |file| self.0.text(file).unwrap_or_default();
        let mut faults = untranslated::<P>(text("zh.toml"));
        let luogu = ["statement.luogu.md", "statement.luogu.zh.md"];
        let luogu = luogu
            .into_iter()
            .filter(|_| P::DIALECTS.contains(&Dialect::Luogu));
        for file in ["statement.md", "statement.zh.md"].into_iter().chain(luogu) {
            if !has_a_right_example::<P>(text(file)) {
                faults.push(format!(
                    "{file} has no example of the contest with the right output"
                ));
            }
        }
        for pruning in P::PRUNINGS {
            if !text("textbook.cpp").contains(&format!("// {}:", pruning.name)) {
                faults.push(format!("textbook.cpp does not mark {}", pruning.name));
            }
        }
        faults
    }
}

fn has_a_right_example<P: Study>(statement: &str) -> bool {
    let block = |kind| Some(statement.split_once(kind)?.1.split_once("```")?.0);
    let Some((input, printed)) = block("```input\n").zip(block("```output\n")) else {
        return false;
    };
    let puzzles = read_all(&mut P::default(), input.as_bytes());
    puzzles.is_ok_and(|puzzles| puzzles.iter().all(P::in_contest)) && output::<P>(input) == printed
}

/// The names that `zh.toml` lacks, and those that it has in vain.
fn untranslated<P: Study>(chinese: &str) -> Vec<String> {
    let chinese: DocumentMut = chinese.parse().unwrap();
    let brushes = P::STAGE.map_or(&[][..], |stage| stage.brushes);
    let worded = brushes
        .iter()
        .filter(|it| it.name.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let tables: [(&str, Vec<&str>); 6] = [
        ("methods", P::METHODS.iter().map(|it| it.name).collect()),
        ("prunings", P::PRUNINGS.iter().map(|it| it.name).collect()),
        ("shapes", P::SHAPES.iter().map(|it| it.name).collect()),
        ("groups", P::GROUPS.iter().map(|it| it.name).collect()),
        ("mistakes", P::MISTAKES.iter().map(|it| it.name).collect()),
        ("brushes", worded.map(|it| it.name).collect()),
    ];
    let mut faults = Vec::new();
    for (table, names) in tables {
        let entries = chinese.get(table).and_then(|table| table.as_table());
        let keys: Vec<_> = entries.into_iter().flatten().map(|(key, _)| key).collect();
        let missing = names.iter().filter(|name| !keys.contains(name));
        faults.extend(missing.map(|name| format!("zh.toml lacks {table}.{name}")));
        let unused = keys.iter().filter(|key| !names.contains(key));
        faults.extend(unused.map(|key| format!("zh.toml has {table}.{key} in vain")));
    }
    faults
}
