//! Reading a test set from a folder or a zip, as people have them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::layout::{self, is_hidden};
use super::{GROUPS_FILE, Group, Test, TestSet};
use crate::files;
use crate::solver::Dialect;
use crate::text::printable;
use crate::trial::StatedLimits;

const LARGEST_FILE: u64 = 1 << 30;

/// Files by their relative paths.
enum Store {
    Folder(BTreeMap<String, PathBuf>),
    Zip(ZipArchive<File>, BTreeMap<String, usize>),
}

impl Store {
    fn open(path: &Path) -> Result<Self> {
        if path.is_file() {
            let mut zip =
                ZipArchive::new(File::open(path)?).context("it is no folder and no zip")?;
            let mut indices = BTreeMap::new();
            for index in 0..zip.len() {
                let name = zip.by_index_raw(index)?.name().replace('\\', "/");
                let name = name.trim_start_matches("./");
                if !name.ends_with('/') && !name.split('/').any(is_hidden) {
                    indices.insert(name.into(), index);
                }
            }
            return Ok(Self::Zip(zip, indices));
        }
        path.read_dir()?;
        let walk = WalkDir::new(path)
            .min_depth(1)
            .follow_links(true)
            .into_iter();
        let mut paths = BTreeMap::new();
        for entry in walk.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy())) {
            let entry = match entry {
                Ok(entry) => entry,
                // Such as a link to nowhere, which may have nothing to do with the tests.
                Err(error) => {
                    writeln!(std::io::stderr(), "warning: {error}")?;
                    continue;
                }
            };
            let parts = entry.path().strip_prefix(path)?.iter();
            let name = parts.map(|part| part.to_string_lossy()).join("/");
            if entry.file_type().is_file() {
                paths.insert(name, entry.into_path());
            }
        }
        Ok(Self::Folder(paths))
    }

    fn names(&self) -> Vec<String> {
        match self {
            Self::Folder(paths) => paths.keys().cloned().collect(),
            Self::Zip(_, indices) => indices.keys().cloned().collect(),
        }
    }

    fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Folder(paths) => bytes = files::read_start(&paths[name], LARGEST_FILE + 1)?,
            Self::Zip(zip, indices) => {
                let mut file = zip.by_index(indices[name])?.take(LARGEST_FILE + 1);
                file.read_to_end(&mut bytes)
                    .with_context(|| printable(name))?;
            }
        }
        ensure!(
            bytes.len() as u64 <= LARGEST_FILE,
            "{} is over 1 GB",
            printable(name)
        );
        Ok(bytes)
    }

    /// With the line ends of any system, and up to the Ctrl-Z that DOS closes a file with.
    fn read_text(&mut self, name: &str) -> Result<String> {
        let text = String::from_utf8(self.read(name)?)
            .ok()
            .filter(|it| !it.contains('\0'));
        let text = text.with_context(|| format!("{} is not UTF-8 text", printable(name)))?;
        let text = text
            .trim_start_matches('\u{feff}')
            .split('\x1a')
            .next()
            .unwrap_or_default();
        // A text-mode copy of a CRLF file has two CRs before each LF.
        Ok(text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n"))
    }

    /// Each folder that has groups, with its last `/`.
    fn outlines(&mut self) -> Result<Vec<(String, TestSet<String>)>> {
        let mut outlines = Vec::new();
        for name in self.names() {
            if name.rsplit('/').next() == Some(GROUPS_FILE) {
                let outline = serde_json::from_str(&self.read_text(&name)?);
                let outline = outline.with_context(|| printable(&name))?;
                outlines.push((name.trim_end_matches(GROUPS_FILE).into(), outline));
            }
        }
        Ok(outlines)
    }

    fn tests(&mut self, folder: &str) -> Result<Vec<Test>> {
        let names = self.names();
        let layout = layout::pair(names.iter().filter_map(|name| name.strip_prefix(folder)))?;
        ensure!(
            !layout.pairs.is_empty(),
            "it has no .in file, and none such as input1.txt or input/1.txt"
        );
        if !layout.orphans.is_empty() {
            let orphans = printable(&layout.orphans.join(", "));
            writeln!(std::io::stderr(), "warning: no input goes with {orphans}")?;
        }
        let test = |pair: layout::Pair| {
            let answer = pair
                .answer
                .map(|name| self.read_text(&format!("{folder}{name}")));
            Ok(Test {
                name: layout::name(pair.input).into(),
                answer: answer.transpose()?,
                input: self.read(&format!("{folder}{}", pair.input))?,
            })
        };
        layout.pairs.into_iter().map(test).collect()
    }
}

impl TestSet {
    /// The problems whose groups are somewhere under `path`, as they are in a package.
    pub fn problems_in(path: &Path) -> Result<Vec<String>> {
        let outlines = Store::open(path).and_then(|mut store| store.outlines());
        let outlines = outlines.with_context(|| format!("cannot use {}", path.display()))?;
        let names = outlines.into_iter().map(|(_, outline)| outline.problem);
        Ok(names.filter(|name| !name.is_empty()).unique().collect())
    }

    /// All the tests under `path`; or, if it is a package, those of `problem`.
    pub fn read(path: &Path, problem: &str) -> Result<Self> {
        let set = Store::open(path).and_then(|store| Self::from_store(store, problem));
        set.with_context(|| format!("cannot use {}", path.display()))
    }

    fn from_store(mut store: Store, problem: &str) -> Result<Self> {
        let (ours, others): (Vec<_>, Vec<_>) = (store.outlines()?.into_iter())
            .partition(|(_, it)| it.problem == problem || it.problem.is_empty());
        let mut others = others.iter().map(|(_, it)| printable(&it.problem));
        ensure!(
            !ours.is_empty() || others.len() == 0,
            "its tests are for {}",
            others.join(", ")
        );
        // Several sets side by side have no one score, and are run as bare files.
        let Ok([(folder, outline)]) = <[_; 1]>::try_from(ours) else {
            return Ok(Self {
                problem: problem.into(),
                dialect: Dialect::Original,
                file_io: None,
                limits: StatedLimits::default(),
                groups: vec![Group::of("", 100, store.tests("")?)],
            });
        };
        let mut tests = store.tests(&folder)?;
        let mut groups = Vec::new();
        for group in &outline.groups {
            let listed = tests.extract_if(.., |test| group.tests.contains(&test.name));
            groups.push(group.with(listed));
        }
        // A test that was added by hand is run too, and one that was removed is not missed.
        groups.push(Group::of("unlisted", 0, tests));
        groups.retain(|group| !group.tests.is_empty());
        if let Some(name) = &outline.file_io {
            crate::program::file_stem(name).context("file_io")?;
        }
        Ok(Self {
            problem: problem.into(),
            dialect: outline.dialect,
            file_io: outline.file_io,
            limits: outline.limits,
            groups,
        })
    }
}

impl Group {
    fn of(name: &str, points: u32, tests: Vec<Test>) -> Self {
        Self {
            name: name.into(),
            about: String::new(),
            points,
            tests,
        }
    }
}
