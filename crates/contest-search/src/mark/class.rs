//! The pupils' folders, and which of their files answers which problem.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::files;
use crate::program::Language;
use crate::shelf::Entry;
use crate::test_set::is_hidden;
use crate::text::printable;

/// Deep enough for `mayan/mayan.cpp` in a zip that was unpacked into a folder of its own name.
const DEEPEST: usize = 4;

pub struct Pupil {
    pub name: String,
    pub folder: PathBuf,
    /// From the pupil's folder.
    files: Vec<PathBuf>,
    /// What could not be read.
    faults: Vec<String>,
}

/// What a pupil handed in for one problem.
pub struct Handed {
    /// From the pupil's folder.
    pub file: Option<(PathBuf, Language)>,
    /// There is no such file, but one that seems meant as it.
    pub is_misnamed: bool,
    pub note: Option<String>,
}

/// Each folder in `root` but `results` is a pupil.
pub fn read(root: &Path, results: &Path) -> Result<Vec<Pupil>> {
    let entries = root
        .read_dir()
        .and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| format!("cannot read {}", root.display()))?;
    let (mut pupils, results) = (Vec::new(), results.canonicalize().ok());
    for entry in entries
        .into_iter()
        .sorted_by_key(std::fs::DirEntry::file_name)
    {
        let (name, folder) = (
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
        );
        if is_hidden(&name) || results.is_some() && folder.canonicalize().ok() == results {
            continue;
        }
        if folder.is_dir() {
            pupils.push(Pupil::new(name, folder));
        } else if Language::of(&folder).is_some() || is_archive(&folder) {
            let name = printable(&name);
            writeln!(
                std::io::stderr(),
                "warning: {name} is in no pupil's folder, and is not marked"
            )?;
        }
    }
    ensure!(
        !pupils.is_empty(),
        "{} has no pupil's folder, such as NAME/ with mayan.cpp in it",
        root.display()
    );
    Ok(pupils)
}

fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["zip", "rar", "7z"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// Whether a file or folder called `word` is for `problem`. In a contest that has both sudoku and
/// target-sudoku, `sudoku` is the first.
fn is_for(word: &str, problem: &Entry, contest: &[Entry]) -> bool {
    problem.answers_to(word)
        || word.eq_ignore_ascii_case(problem.file())
            && !contest.iter().any(|it| it.answers_to(word))
}

impl Pupil {
    fn new(name: String, folder: PathBuf) -> Self {
        let walk = WalkDir::new(&folder).min_depth(1).max_depth(DEEPEST);
        let walk = walk.sort_by_file_name().follow_links(true).into_iter();
        let (entries, faults): (Vec<_>, Vec<_>) = walk
            .filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy()))
            .partition_result();
        let files = entries.iter().filter(|entry| entry.file_type().is_file());
        let files = files.filter_map(|entry| Some(entry.path().strip_prefix(&folder).ok()?.into()));
        Self {
            name,
            files: files.collect(),
            faults: faults.iter().map(ToString::to_string).collect(),
            folder,
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = (&PathBuf, Language)> {
        self.files
            .iter()
            .filter_map(|file| Some((file, Language::of(file)?)))
    }

    pub fn handed(&self, problem: &Entry, contest: &[Entry]) -> Handed {
        let wanted = problem.file();
        let place = |file: &Path| match file.with_extension("") {
            bare if bare == Path::new(wanted).join(wanted) => 0,
            bare if bare == Path::new(wanted) => 1,
            _ => 2 + file.iter().count(),
        };
        let mut named = self
            .sources()
            .filter(|(file, _)| is_for(&files::stem(file), problem, contest))
            .sorted_by_key(|&(file, language)| (place(file), language != Language::Cpp));
        let Some((file, language)) = named.next() else {
            let meant = self
                .files
                .iter()
                .filter(|it| seems_meant(it, problem, contest));
            let meant = meant.map(|file| file.display()).join(", ");
            let note = match meant.as_str() {
                "" => format!("missing: there is no {wanted}.cpp"),
                _ => format!("misnamed: there is {meant}, but no {wanted}.cpp"),
            };
            return Handed {
                file: None,
                is_misnamed: !meant.is_empty(),
                note: Some(note),
            };
        };
        let (shown, others) = (file.display(), named.map(|(it, _)| it.display()).join(", "));
        let note = match others.as_str() {
            "" if place(file) < 2 => None,
            "" => Some(format!(
                "{shown} was marked, but the contest would look for {wanted}/{wanted}.{}",
                file.extension()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .to_lowercase()
            )),
            _ => Some(format!("{shown} was marked, and not {others}")),
        };
        Handed {
            file: Some((file.clone(), language)),
            is_misnamed: false,
            note,
        }
    }

    /// On what belongs to no problem.
    pub fn notes(&self, contest: &[Entry]) -> Vec<String> {
        let is_claimed = |file: &Path| {
            contest.iter().any(|problem| {
                is_for(&files::stem(file), problem, contest)
                    || seems_meant(file, problem, contest)
                        && self.handed(problem, contest).is_misnamed
            })
        };
        let unclaimed = self
            .files
            .iter()
            .filter(|file| is_archive(file) || Language::of(file).is_some() && !is_claimed(file));
        let notes = unclaimed.map(|file| {
            format!(
                "{} is no problem's source file, and was not marked",
                file.display()
            )
        });
        notes.chain(self.faults.iter().cloned()).collect()
    }
}

/// Such as `mayan.cpp.txt`, `myan.cpp`, `mayan1.cpp`, `mayan.exe` or `mayan/main.cpp`.
fn seems_meant(file: &Path, problem: &Entry, contest: &[Entry]) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let (stem, endings) = name.split_once('.').unwrap_or((&name, ""));
    if ["in", "out", "ans"].contains(&endings) {
        return false;
    }
    let belongs_elsewhere = contest.iter().any(|it| is_for(stem, it, contest));
    let mut folders = file.parent().into_iter().flatten();
    let is_close = stem.contains(problem.file())
        || strsim::damerau_levenshtein(stem, problem.file()) <= 2
        || folders.any(|folder| is_for(&folder.to_string_lossy(), problem, contest));
    is_for(stem, problem, contest) || Language::of(file).is_some() && is_close && !belongs_elsewhere
}
