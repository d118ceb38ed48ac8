//! The problems, as Cargo's metadata lists them.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Message, MetadataCommand, Package};
use contest_search::shelf::{About, Entry, Shelf};
use itertools::Itertools;
use serde::Deserialize;

use crate::files;
use crate::solver::Solver;

pub const CORE: &str = "search-core";

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub problems: Vec<Problem>,
    pub core: Crate,
}

#[derive(Clone)]
pub struct Crate {
    pub name: String,
    pub folder: PathBuf,
    pub dependencies: Vec<String>,
}

#[derive(Clone)]
pub struct Problem {
    pub package: Crate,
    pub about: About,
    pub test_data: PathBuf,
}

impl Crate {
    fn new(package: &Package) -> Self {
        let used = package
            .dependencies
            .iter()
            .filter(|d| d.kind == DependencyKind::Normal);
        Self {
            name: package.name.to_string(),
            folder: package
                .manifest_path
                .with_file_name("")
                .components()
                .collect::<PathBuf>(),
            dependencies: used
                .map(|d| d.rename.as_ref().unwrap_or(&d.name).replace('-', "_"))
                .collect(),
        }
    }
}

impl Problem {
    pub fn name(&self) -> &str {
        &self.package.name
    }

    pub fn entry(&self) -> Entry {
        Entry {
            name: self.name().into(),
            about: self.about.clone(),
        }
    }
}

impl Workspace {
    /// Every package in `crates/` that has a bin is a problem, unless its metadata says
    /// `problem = false`.
    pub fn load() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let root = PathBuf::from(&metadata.workspace_root);
        let mut problems = Vec::new();
        for package in metadata
            .packages
            .iter()
            .sorted_by_key(|package| &package.name)
        {
            let has_bin = package.targets.iter().any(cargo_metadata::Target::is_bin);
            let declined = package.metadata["problem"] == false;
            if has_bin && !declined && package.manifest_path.starts_with(root.join("crates")) {
                let about = Option::<About>::deserialize(&package.metadata["problem"])
                    .with_context(|| package.manifest_path.to_string())?;
                problems.push(Problem {
                    package: Crate::new(package),
                    about: about.unwrap_or_default(),
                    test_data: root.join("test-data").join(package.name.as_str()),
                });
            }
        }
        let core = metadata
            .packages
            .iter()
            .find(|package| package.name == CORE);
        Ok(Self {
            core: Crate::new(core.context("this workspace has no search-core")?),
            target: metadata.target_directory.into(),
            root,
            problems,
        })
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        let name = self.find(name)?.name;
        let found = self.problems.iter().find(|problem| problem.name() == name);
        found.context("the problem has no crate")
    }

    /// Builds one solver.
    pub fn solver(&self, name: &str) -> Result<Solver> {
        Ok(self.solvers(&[name])?.remove(0))
    }

    /// Builds the named solvers, or all if none is named.
    pub fn solvers(&self, names: &[impl AsRef<str>]) -> Result<Vec<Solver>> {
        let problems: Vec<&Problem> = match names {
            [] => self.problems.iter().collect(),
            _ => names
                .iter()
                .map(|name| self.problem(name.as_ref()))
                .try_collect()?,
        };
        // The tests of xtask choose the profile that `cargo test` has built already.
        let profile = std::env::var("XTASK_PROFILE").unwrap_or_else(|_| "release".into());
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.args([
            "build",
            "--profile",
            &profile,
            "--message-format=json-render-diagnostics",
        ]);
        cargo.args(
            problems
                .iter()
                .flat_map(|problem| ["--package", problem.name()]),
        );
        if !std::io::stderr().is_terminal() {
            cargo.arg("--quiet");
        }
        let built = cargo
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(built.status.success(), "the build failed");
        let bins =
            Message::parse_stream(built.stdout.as_slice()).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
                _ => None,
            });
        let bins = bins.collect_vec();
        let solver = |problem: &Problem| {
            let bin = bins
                .iter()
                .find(|bin| bin.file_stem() == Some(problem.name()));
            let bin = bin.with_context(|| format!("no bin is called {}", problem.name()))?;
            Solver::new(problem.clone(), bin.into())
        };
        problems.into_iter().map(solver).collect()
    }

    /// A path as seen from the workspace's root, for messages.
    pub fn relative<'a>(&self, path: &'a Path) -> std::path::Display<'a> {
        path.strip_prefix(&self.root).unwrap_or(path).display()
    }
}

impl Shelf for Workspace {
    fn program(&self) -> &'static str {
        "cargo xtask"
    }

    fn keeping(&self) -> PathBuf {
        self.target.clone()
    }

    fn entries(&self) -> Vec<Entry> {
        self.problems.iter().map(Problem::entry).collect()
    }

    fn open(&self, entry: &Entry) -> Result<contest_search::solver::Solver> {
        Ok(self.solver(&entry.name)?.tools)
    }

    fn text(&self, entry: &Entry, file: &str) -> Option<String> {
        let folder = &self.problem(&entry.name).ok()?.package.folder;
        files::read_text(&folder.join(file)).ok()
    }
}
