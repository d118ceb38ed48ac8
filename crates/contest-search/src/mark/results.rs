//! The class's results: ranked, as a table for the terminal, and as a spreadsheet.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::marker::Marked;
use crate::diagnosis::Hint;
use crate::shelf::Entry;
use crate::table;
use crate::text::printable;
use crate::trial::Verdict;

pub struct Results {
    pub problems: Vec<Entry>,
    /// Best first.
    pub pupils: Vec<Standing>,
    /// Which tests and limits were used.
    pub terms: String,
}

pub struct Standing {
    pub name: String,
    /// For each problem.
    pub cells: Vec<Cell>,
    pub notes: Vec<String>,
}

pub struct Cell {
    pub state: State,
    pub note: Option<String>,
}

pub enum State {
    Missing,
    Misnamed,
    /// We were stopped, or could not do it. That is no zero.
    Unmarked(String),
    Marked(Box<Marked>),
}

/// A mistake, and who made it.
pub struct Tally<'a> {
    pub problem: &'a Entry,
    pub hint: &'a Hint,
    /// Their places in [`Results::pupils`].
    pub pupils: Vec<usize>,
}

impl Cell {
    pub fn marked(&self) -> Option<&Marked> {
        match &self.state {
            State::Marked(marked) => Some(marked),
            _ => None,
        }
    }

    pub fn score(&self) -> Option<u32> {
        match &self.state {
            State::Missing | State::Misnamed => Some(0),
            State::Unmarked(_) => None,
            State::Marked(marked) => Some(marked.sheet.score),
        }
    }

    /// Why the score is not full, in a word.
    pub fn label(&self) -> String {
        match &self.state {
            State::Missing => "missing".into(),
            State::Misnamed => "misnamed".into(),
            State::Unmarked(_) => "not marked".into(),
            State::Marked(marked) => marked.sheet.verdict.to_string(),
        }
    }

    /// What the coach must know, beyond the verdicts.
    pub fn notes(&self) -> Vec<String> {
        let trouble = match &self.state {
            State::Unmarked(why) => Some(format!("not marked: {why}")),
            State::Marked(marked) => match &marked.sheet.compiler {
                Some(complaint) => {
                    let first = complaint
                        .lines()
                        .find_or_first(|line| line.to_lowercase().contains("error"));
                    Some(format!(
                        "does not compile: {}",
                        first.unwrap_or_default().trim()
                    ))
                }
                None => Some(marked.sheet.count(Verdict::Unjudged))
                    .filter(|&count| count > 0)
                    .map(|count| {
                        format!("{count} of the tests could not be judged, and gave no points")
                    }),
            },
            _ => None,
        };
        self.note.iter().cloned().chain(trouble).collect()
    }
}

impl Standing {
    pub fn total(&self) -> u32 {
        self.cells.iter().filter_map(Cell::score).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.cells.iter().all(|cell| cell.score().is_some())
    }
}

impl Results {
    pub fn new(problems: Vec<Entry>, mut pupils: Vec<Standing>, terms: String) -> Self {
        pupils.sort_by_key(|pupil| Reverse(pupil.total()));
        Self {
            problems,
            pupils,
            terms,
        }
    }

    /// Equal totals share a rank.
    pub fn rank(&self, pupil: &Standing) -> usize {
        1 + self
            .pupils
            .partition_point(|other| other.total() > pupil.total())
    }

    /// The commonest first.
    pub fn mistakes(&self) -> Vec<Tally<'_>> {
        let mut tallies = Vec::<Tally>::new();
        for (place, pupil) in self.pupils.iter().enumerate() {
            for (problem, cell) in self.problems.iter().zip(&pupil.cells) {
                for hint in cell.marked().iter().flat_map(|it| &it.sheet.hints) {
                    let is_same = |it: &&mut Tally| {
                        it.problem.name == problem.name && it.hint.text == hint.text
                    };
                    match tallies.iter_mut().find(is_same) {
                        Some(tally) => tally.pupils.push(place),
                        None => tallies.push(Tally {
                            problem,
                            hint,
                            pupils: vec![place],
                        }),
                    }
                }
            }
        }
        tallies.sort_by_key(|it| (Reverse(it.pupils.len()), &it.problem.name));
        tallies
    }

    pub fn ranking(&self) -> String {
        let problems = self
            .problems
            .iter()
            .map(|it| format!(">{}", it.name))
            .collect_vec();
        let problems = problems.iter().map(String::as_str);
        let headings = [">rank", "name"]
            .into_iter()
            .chain(problems)
            .chain([">total"])
            .collect_vec();
        let shown = |cell: &Cell| match (cell.label(), cell.score()) {
            (label, None) => label,
            (label, Some(score)) if label == "AC" => score.to_string(),
            (label, Some(score)) => format!("{label} {score:>3}"),
        };
        let row = |pupil: &Standing| {
            let start = [self.rank(pupil).to_string(), printable(&pupil.name)].into_iter();
            start
                .chain(pupil.cells.iter().map(shown))
                .chain([pupil.total().to_string()])
                .collect()
        };
        table::plain(&headings, self.pupils.iter().map(row))
    }

    /// A line for each file that was missing, misnamed, uncompilable or left aside.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.pupils.iter().flat_map(|pupil| {
            let cells = self.problems.iter().zip(&pupil.cells);
            let cells = cells.filter(|(_, cell)| {
                !matches!(cell.state, State::Unmarked(_)) || !crate::interrupted()
            });
            let own = cells.flat_map(|(problem, cell)| {
                cell.notes()
                    .into_iter()
                    .map(|note| format!("{}: {note}", problem.name))
            });
            let notes = own.chain(pupil.notes.iter().cloned());
            notes.map(|note| format!("{}: {}", printable(&pupil.name), printable(&note)))
        })
    }

    /// What is not marked is left blank, and so is that pupil's total.
    pub fn spreadsheet(&self) -> Result<Vec<u8>> {
        // Without a BOM, Excel reads the file in the system's code page.
        let start = Vec::from("\u{feff}");
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(start);
        let problems = self.problems.iter().map(|problem| problem.name.as_str());
        csv.write_record(["name"].into_iter().chain(problems).chain(["total"]))?;
        for pupil in &self.pupils {
            let total = pupil.is_complete().then(|| pupil.total());
            let scores = pupil.cells.iter().map(Cell::score).chain([total]);
            let scores = scores.map(|score| score.map(|it| it.to_string()).unwrap_or_default());
            csv.write_record([as_text(&pupil.name)].into_iter().chain(scores))?;
        }
        Ok(csv.into_inner()?)
    }
}

/// A spreadsheet would run `=1+1` as a formula, and turn `007` into 7 and `3-12` into a date.
fn as_text(name: &str) -> String {
    let bare = name.trim_start();
    let is_formula = bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric = bare
        .chars()
        .all(|c| c.is_ascii_digit() || " .,:-%eE".contains(c));
    let survives = bare
        .parse::<u32>()
        .is_ok_and(|number| number.to_string() == name);
    let is_mangled = is_numeric && bare.contains(|c: char| c.is_ascii_digit()) && !survives;
    if is_formula || is_mangled {
        format!("'{name}")
    } else {
        name.into()
    }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_names_that_a_spreadsheet_would_change_are_guarded() {
        for name in ["=1+1", " @x", "-2", "007", "3-12", "1e5", "202412345678901"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["张三", "GD-0042", "17", "Ee", "a=b"] {
            assert_eq!(as_text(name), name);
        }
    }
}
