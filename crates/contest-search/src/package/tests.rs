//! The texts of a package. `tests/packages.rs` has the command as a whole.

use super::problem::opening_files;
use super::statement::{Language, Statement, Subtask, Terms};
use super::{handout, tex};
use crate::trial::Limits;

fn statement(markdown: &str) -> anyhow::Result<Statement> {
    let subtask = Subtask {
        points: 100,
        tests: 3,
        limits: "|x| <b> 2*3*4, no `*`".into(),
    };
    let terms = Terms {
        limits: Limits::USUAL,
        source: "a.cpp".into(),
        file_io: Some("a".into()),
        subtasks: vec![subtask],
    };
    Statement::parse(markdown, Language::English, terms)
}

const MARKDOWN: &str = "# A <i> & B\n\nUp to 10⁹ <script>x</script> 5%.\n\n## Example\n\n\
                        ```input\n1 2\n```\n\n```output\n3\n```\n\nAdd.\n";

#[test]
fn a_statement_has_its_sample_and_the_contests_terms() {
    let parsed = statement(MARKDOWN).unwrap();
    assert_eq!(
        [&parsed.sample_input, &parsed.sample_output],
        ["1 2\n", "3\n"]
    );
    let text = parsed.markdown();
    for part in ["`a.in`", "| 1 | 100 | 3 | \\|x\\|", "sample\n\nAdd.\n"] {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
    assert!(statement("# No sample\n\n## Example\n").is_err());
}

#[test]
fn text_stays_text_in_the_handout() {
    let page = handout::page(&[&statement(MARKDOWN).unwrap()]);
    assert!(page.contains("<h1>A &lt;i&gt; &amp; B</h1>"), "{page}");
    assert!(
        page.contains("<td>|x| &lt;b&gt; 2*3*4, no <code>*</code></td>"),
        "{page}"
    );
    assert!(!page.contains("<script"), "{page}");
}

#[test]
fn text_stays_text_in_tex() {
    assert_eq!(
        tex::from_markdown("- [a] `#_{}` 5% \\\\input ≤−10⁹\n\n```text\n#$\n```"),
        "\\begin{itemize}\n\\item {[}a{]} \\texttt{\\#\\_\\{\\}} 5\\% \\textbackslash{}input \
         $\\le${}$-$10\\textsuperscript{9}\n\\end{itemize}\n\n\\begin{verbatim}\n#$\n\\end{verbatim}\n"
    );
}

#[test]
fn the_model_opens_its_files_first() {
    let program = opening_files(
        "#include <map>\nint f() {}\nint main() {\n    f();\n}\n",
        "a",
    )
    .unwrap();
    let lines: Vec<_> = program.lines().collect();
    assert_eq!(lines[..2], ["#include <cstdio>", "#include <map>"]);
    assert!(lines[4].contains("freopen(\"a.in\", \"r\", stdin)") && lines[5] == "    f();");
}
