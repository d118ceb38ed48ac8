//! Files that are yet to be written.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files;
use crate::test_set::Test;

/// Paths with `/`, and their contents.
#[derive(Clone, Default)]
pub struct Folder(pub Vec<(String, Vec<u8>)>);

impl Folder {
    pub fn add(&mut self, path: impl Into<String>, contents: impl AsRef<[u8]>) {
        self.0.push((path.into(), contents.as_ref().to_vec()));
    }

    /// `stem.in`, and the answer with `extension`.
    pub fn add_test(&mut self, stem: &str, extension: &str, test: &Test) {
        self.add(format!("{stem}.in"), &test.input);
        self.add(
            format!("{stem}.{extension}"),
            test.answer.as_deref().unwrap_or_default(),
        );
    }

    pub fn add_folder(&mut self, name: &str, inner: Self) {
        let files = inner.0.into_iter();
        self.0
            .extend(files.map(|(path, contents)| (format!("{name}/{path}"), contents)));
    }

    /// It holds no dates, so the same files give the same bytes.
    pub fn zipped(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in &self.0 {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(contents)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    pub fn write(&self, place: &Path) -> Result<()> {
        let mut all = self.0.iter();
        all.try_for_each(|(path, contents)| files::write(&place.join(path), contents))
    }
}
