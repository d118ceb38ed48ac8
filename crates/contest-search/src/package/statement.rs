//! A problem's statement, with what the contest adds to it: limits, files and subtasks.

use std::fmt::Write;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Options, Parser};

use crate::trial::Limits;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }
}

/// What the contest adds.
pub struct Terms {
    pub limits: Limits,
    /// What a pupil calls their program.
    pub source: String,
    pub file_io: Option<String>,
    pub subtasks: Vec<Subtask>,
}

pub struct Subtask {
    pub points: u32,
    pub tests: usize,
    /// Plain text, but for code between backticks.
    pub limits: String,
}

/// The parts are Markdown, but for the sample.
pub struct Statement {
    pub language: Language,
    pub title: String,
    /// The story, the formats and the limits.
    task: String,
    pub sample_input: String,
    pub sample_output: String,
    /// What follows the sample.
    explanation: String,
    pub terms: Terms,
}

impl Statement {
    pub fn parse(markdown: &str, language: Language, terms: Terms) -> Result<Self> {
        let parts = || {
            let (title, rest) = markdown
                .trim_start_matches('\u{feff}')
                .strip_prefix("# ")?
                .split_once('\n')?;
            let (before, rest) = rest.split_once("```input\n")?;
            let (task, heading) = before.rsplit_once("\n## ")?;
            let (input, rest) = rest.split_once("```")?;
            let (output, after) = rest.split_once("```output\n")?.1.split_once("```")?;
            let preface = heading.split_once('\n')?.1.trim();
            Some(Self {
                language,
                title: title.trim().into(),
                task: task.trim().into(),
                sample_input: input.into(),
                sample_output: output.into(),
                explanation: format!("{preface}\n\n{}", after.trim()).trim().into(),
                terms,
            })
        };
        parts().context(
            "expected `# Title`, and a last section with an ```input and an ```output block",
        )
    }

    /// The task and its subtasks.
    pub fn body(&self) -> String {
        let mut text = format!("{}\n\n", self.task);
        if let Some(stem) = &self.terms.file_io {
            text += &self.language.pick(
                format!("## Files\n\nRead from `{stem}.in` and write to `{stem}.out`.\n\n"),
                format!("## 文件\n\n从文件 `{stem}.in` 读入，输出到文件 `{stem}.out`。\n\n"),
            );
        }
        text += self.language.pick(
            "## Subtasks\n\nA subtask gives its points only if all its tests pass.\n\n\
             | Subtask | Points | Tests | Limits |\n",
            "## 子任务\n\n**本题采用捆绑测试**：通过一个子任务的全部测试点，才能得到它的分数。\n\n\
             | 子任务 | 分值 | 测试点数 | 限制 |\n",
        );
        text += "|---|---|---|---|\n";
        for (number, subtask) in (1..).zip(&self.terms.subtasks) {
            let (points, tests, limits) = (subtask.points, subtask.tests, in_cell(&subtask.limits));
            let _ = writeln!(text, "| {number} | {points} | {tests} | {limits} |");
        }
        text
    }

    /// The explanation of the sample under its heading, if there is one.
    pub fn notes(&self) -> String {
        if self.explanation.is_empty() {
            return String::new();
        }
        let heading = self.language.pick("Explanation of the sample", "样例解释");
        format!("## {heading}\n\n{}\n", self.explanation)
    }

    /// The sample under a heading each.
    pub fn sample(&self) -> String {
        let [input, output] = self
            .language
            .pick(["Sample input", "Sample output"], ["样例输入", "样例输出"]);
        format!(
            "## {input}\n\n```text\n{}```\n\n## {output}\n\n```text\n{}```\n",
            self.sample_input, self.sample_output
        )
    }

    /// All but the title.
    pub fn markdown(&self) -> String {
        [self.body(), self.sample(), self.notes()].join("\n")
    }
}

fn in_cell(text: &str) -> String {
    let (mut cell, mut in_code) = (String::new(), false);
    for c in text.chars() {
        in_code ^= c == '`';
        if c == '|' || !in_code && "\\*_<[$&".contains(c) {
            cell.push('\\');
        }
        cell.push(c);
    }
    cell
}

/// Markdown with tables. HTML in it stays text.
pub fn events(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    })
}
