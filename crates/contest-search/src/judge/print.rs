//! The table that `judge` prints as it goes.

use std::time::Duration;

use anyhow::Result;

use super::sheet::{Row, Sheet};
use crate::diagnosis::Hint;
use crate::test_set::TestSet;
use crate::text::{excerpt, printable};
use crate::trial::Verdict;
use crate::{say, table};

pub struct Table {
    /// Of the column of names.
    width: usize,
}

impl Table {
    pub fn begin(set: &TestSet) -> Result<Self> {
        let widths = set
            .tests()
            .map(|test| printable(&test.name).chars().count());
        let width = widths.fold(4, usize::max);
        say!(
            "{:width$}  verdict {:>10} {:>10} {:>10}",
            "test",
            "time",
            "memory",
            "our time"
        );
        Ok(Self { width })
    }

    /// `ours` is our solver's time, if it gave an answer.
    pub fn add(&self, row: &Row, ours: Option<Duration>) -> Result<()> {
        let (name, width) = (printable(&row.name), self.width);
        if row.peak_bytes == 0 && row.verdict == Verdict::Unjudged {
            say!("{name:width$}  not run: it has no answer file, and our solver gives none");
        } else {
            say!(
                "{name:width$}  {:7} {:>10} {:>10} {:>10}",
                row.verdict,
                table::milliseconds(row.time()),
                table::megabytes(row.peak_bytes),
                ours.map_or("-".into(), table::milliseconds),
            );
        }
        for note in &row.notes {
            say!("    {note}");
        }
        Ok(())
    }
}

pub fn summary(set: &TestSet, sheet: &Sheet) -> Result<()> {
    if set.has_groups() {
        let rows = set.groups.iter().zip(&sheet.groups).map(|(group, result)| {
            let ends = [group.tests.first(), group.tests.last()]
                .into_iter()
                .flatten();
            let numbers: Vec<_> = ends
                .filter_map(|test| test.name.split('-').next())
                .collect();
            let score = format!("{} of {}", result.score, result.points);
            [&group.name, &numbers.join("-"), &score, &group.about]
                .map(|it| printable(it))
                .into()
        });
        say!(
            "\n{}",
            table::plain(&["group", "tests", ">points", "inputs"], rows)
        );
    }
    if !sheet.hints.is_empty() {
        say!("");
        hints(&sheet.hints, "")?;
    }
    say!("");
    if set.has_groups() {
        say!("Score: {} of {}", sheet.score, sheet.points);
    }
    let accepted = sheet.count(Verdict::Accepted);
    say!("{accepted} of {} accepted", sheet.tests.len());
    Ok(())
}

pub fn hints(hints: &[Hint], indent: &str) -> Result<()> {
    for hint in hints {
        say!("{indent}the usual mistake: {} ({})", hint.text, hint.name);
    }
    Ok(())
}

pub fn compile_error(complaint: &str) -> Result<()> {
    say!(
        "{}: it does not compile\n{}",
        Verdict::CompileError,
        excerpt(complaint)
    );
    Ok(())
}
