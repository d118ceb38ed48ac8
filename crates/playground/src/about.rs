//! All that the page shows of a problem before it has an input.

use catalogue::Entry;
use itertools::Itertools;
use pulldown_cmark::{Event, Parser, html};
use search_core::study::Study;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::chinese::{Glossary, Words, item, term};

/// `[package.metadata.problem]`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct About {
    title: String,
    chinese: Option<String>,
    judges: Vec<String>,
    technique: String,
    file: Option<String>,
}

impl About {
    fn of(entry: &Entry) -> Self {
        let manifest = toml::from_str::<Value>(entry.text("Cargo.toml").unwrap_or_default());
        let about = &manifest.unwrap_or_default()["package"]["metadata"]["problem"];
        Self::deserialize(about).unwrap_or_default()
    }
}

pub fn describe<P: Study>(entry: &Entry) -> Value {
    let zh = Glossary::of(entry);
    let mut problem = texts(entry, &zh, P::GUIDE.example);
    let prunings = P::PRUNINGS.iter();
    problem["prunings"] = prunings
        .map(|it| term(&zh.prunings, it.name, it.why))
        .collect();
    let methods = P::METHODS.iter();
    problem["methods"] = methods
        .map(|it| term(&zh.methods, it.name, it.about))
        .collect();
    let shapes = P::SHAPES.iter().map(|shape| {
        let mut item = item(&zh.shapes, shape.name, shape.about);
        item["least"] = (*shape.sizes.start()).into();
        item["most"] = (*shape.sizes.end()).into();
        item["size"] = shape.size.into();
        item
    });
    problem["shapes"] = shapes.collect();
    let groups = P::GROUPS.iter().map(|group| {
        let mut item = item(&zh.groups, group.name, group.about);
        item["points"] = group.points.into();
        item
    });
    problem["groups"] = groups.collect();
    let brushes = P::STAGE.map_or(&[][..], |stage| stage.brushes).iter();
    problem["brushes"] = brushes
        .map(|it| json!(Words::new(it.name, zh.brushes.get(it.name))))
        .collect();
    problem["dialects"] = P::DIALECTS.iter().map(|it| it.name()).collect_vec().into();
    problem
}

fn texts(entry: &Entry, zh: &Glossary, example: &str) -> Value {
    let about = About::of(entry);
    let statement = |file| entry.text(file).map(to_html);
    let sample = entry.text("sample.in").unwrap_or(example);
    json!({
        "name": entry.name,
        "file": about.file.as_deref().unwrap_or(entry.name),
        "title": Words::new(&about.title, about.chinese.filter(|it| !it.is_empty())),
        "technique": Words::new(&about.technique, zh.technique.as_ref()),
        "judges": about.judges,
        "statement": Words::new(&statement("statement.md").unwrap_or_default(), statement("statement.zh.md")),
        "textbook": entry.text("textbook.cpp").unwrap_or_default(),
        "sample": sample,
        "lesson": entry.text("lesson.in").unwrap_or(sample),
    })
}

/// The page trusts the result, so any HTML in the Markdown becomes text.
pub fn to_html(markdown: &str) -> String {
    let events = Parser::new(markdown).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}
