//! The statements as one page to print, each on a sheet of its own.

use std::fmt::Write;

use pulldown_cmark::Event;
use pulldown_cmark::html::push_html;

use super::statement::{Statement, events};

const STYLE: &str = include_str!("handout.css");

pub fn page(statements: &[&Statement]) -> String {
    let titles: Vec<_> = statements.iter().map(|it| &*it.title).collect();
    let mut html = format!(
        "<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n",
        escaped(&titles.join(" · "))
    );
    for statement in statements {
        let (language, terms) = (statement.language, &statement.terms);
        let (seconds, megabytes) = (
            terms.limits.time_limit.as_secs_f64(),
            terms.limits.memory_limit,
        );
        let source = &terms.source;
        let limits = language.pick(
            format!(
                "Source file: {source} · Time limit: {seconds} s · Memory limit: {megabytes} MB"
            ),
            format!("源文件名：{source} · 时间限制：{seconds} 秒 · 内存限制：{megabytes} MB"),
        );
        let _ = writeln!(
            html,
            "<article lang=\"{}\">\n<h1>{}</h1>\n<p class=\"limits\">{}</p>",
            language.code(),
            escaped(&statement.title),
            escaped(&limits)
        );
        push_html(&mut html, events(&statement.body()));
        html += "<div class=\"sample\">\n";
        push_html(&mut html, events(&statement.sample()));
        html += "</div>\n";
        push_html(&mut html, events(&statement.notes()));
        html += "</article>\n";
    }
    html + "</html>\n"
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    push_html(&mut html, [Event::Text(text.into())].into_iter());
    html
}
