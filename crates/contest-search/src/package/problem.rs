//! All that a package says of one problem, whatever its format.

use anyhow::{Context, Result};

use super::Args;
use super::statement::{Language, Statement, Subtask, Terms};
use crate::shelf::{Entry, Shelf};
use crate::solver::{Dialect, Rules};
use crate::test_set::{Group, Test, TestSet};
use crate::trial::Limits;

pub struct Problem {
    pub entry: Entry,
    /// The `x` of `x.cpp`.
    pub stem: String,
    pub seed: u64,
    pub set: TestSet,
    pub limits: Limits,
    /// The English one first.
    pub statements: Vec<Statement>,
    pub model: String,
    pub validator: Option<String>,
    /// It defines `flaw`, and has no `main`.
    pub checker: Option<String>,
}

impl Problem {
    pub fn gather(shelf: &dyn Shelf, entry: Entry, stem: String, args: &Args) -> Result<Self> {
        let text = |file: &str| Some(shelf.text(&entry, file)?.replace("\r\n", "\n"));
        let missing = |file: &str| format!("{} has no {file}, which a package needs", entry.name);
        let mut model = text("textbook.cpp").with_context(|| missing("textbook.cpp"))?;
        text("statement.md").with_context(|| missing("statement.md"))?;
        let chinese: toml::Table = toml::from_str(&text("zh.toml").unwrap_or_default())
            .with_context(|| format!("{}'s zh.toml", entry.name))?;

        let rules = Rules {
            dialect: args.dialect,
            slow: args.slow,
            ..Rules::default()
        };
        let mut set = TestSet::draw(&shelf.prepare(&entry.name, rules)?, rules, args.seed)?;
        set.limits = args.limits.into();
        if args.file_io.is_some() {
            set.file_io = Some(stem.clone());
            model = opening_files(&model, &stem).context("textbook.cpp has no `int main`")?;
        }

        let mut statements = Vec::new();
        let dialect = if set.dialect == Dialect::Luogu {
            ".luogu"
        } else {
            ""
        };
        for (language, suffix) in [(Language::English, ""), (Language::Chinese, ".zh")] {
            let file = format!("statement{dialect}{suffix}.md");
            let markdown = match text(&file) {
                None if language == Language::Chinese => continue,
                markdown => markdown.with_context(|| missing(&file))?,
            };
            let subtask = |group: &Group| Subtask {
                points: group.points,
                tests: group.tests.len(),
                limits: match language {
                    Language::English => group.about.clone(),
                    Language::Chinese => in_chinese(group, &chinese).into(),
                },
            };
            let terms = Terms {
                limits: args.limits,
                source: format!("{stem}.cpp"),
                file_io: set.file_io.clone(),
                subtasks: set.groups.iter().map(subtask).collect(),
            };
            let statement = Statement::parse(&markdown, language, terms);
            statements.push(statement.with_context(|| format!("{}'s {file}", entry.name))?);
        }
        Ok(Self {
            validator: text("validator.cpp"),
            checker: text("checker.cpp"),
            seed: args.seed,
            limits: args.limits,
            entry,
            stem,
            set,
            statements,
            model,
        })
    }

    pub fn statement(&self, language: Language) -> Option<&Statement> {
        self.statements.iter().find(|it| it.language == language)
    }

    /// Our name as the judges allow it: letters and digits only.
    pub fn short_name(&self) -> String {
        self.entry
            .name
            .replace(|c: char| !c.is_ascii_alphanumeric(), "")
    }

    /// Both titles, as Chinese judges write them.
    pub fn title(&self) -> String {
        let titles: Vec<_> = self.statements.iter().rev().map(|it| &*it.title).collect();
        titles.join(" ")
    }

    /// The checker, with the `main` that a judge calls.
    pub fn checker_with(&self, main: &str) -> Option<String> {
        Some(self.checker.clone()? + &main.replace("\r\n", "\n"))
    }

    /// Each group with its tests, which are numbered from 1 through the whole set.
    pub fn numbered_groups(&self) -> Vec<(&Group, Vec<(usize, &Test)>)> {
        let mut numbers = 1..;
        let groups = self.set.groups.iter();
        groups
            .map(|group| {
                let numbers = numbers.by_ref().take(group.tests.len());
                (group, numbers.zip(&group.tests).collect())
            })
            .collect()
    }
}

fn in_chinese<'a>(group: &'a Group, chinese: &'a toml::Table) -> &'a str {
    let own = || chinese.get("groups")?.get(&group.name)?.as_str();
    own().unwrap_or(match group.name.as_str() {
        "slow" => "数据范围内最难的输入",
        _ => &group.about,
    })
}

/// The C++ program, made to read `stem.in` and write `stem.out`.
pub fn opening_files(program: &str, stem: &str) -> Option<String> {
    let main = program.find("int main(")?;
    let (head, body) = program.split_at(main + program[main..].find('{')? + 1);
    let include = if head.contains("<cstdio>") {
        "#include"
    } else {
        "#include <cstdio>\n#include"
    };
    Some(format!(
        "{}\n    if (!freopen(\"{stem}.in\", \"r\", stdin) || !freopen(\"{stem}.out\", \"w\", stdout)) return 1;{body}",
        head.replacen("#include", include, 1)
    ))
}
