//! The arguments of `mark`.

use std::path::PathBuf;

use crate::solver::Rules;
use crate::test_set::GROUPS_FILE;
use crate::trial::StatedLimits;

#[derive(clap::Args)]
pub struct Args {
    /// A folder for each pupil, with mayan/mayan.cpp or mayan.cpp in it; or a lemon package
    #[arg(value_name = "DIR")]
    class: PathBuf,
    /// Where scores.csv and report.html go, and what is marked is kept for the next run
    #[arg(long, value_name = "RESULTS")]
    pub out: PathBuf,
    /// Use the tests of this package, or of a folder that has one for each problem
    #[arg(long, visible_aliases = ["data", "package"], value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The problems, in order [default: those of the package, or those that the files are named for]
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    pub problems: Vec<String>,
    /// The seed of the generated tests
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "tests")]
    pub seed: u64,
    /// How many programs run at once [default: one for each processor]
    #[arg(long, value_name = "N")]
    pub jobs: Option<std::num::NonZero<usize>>,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub limits: StatedLimits,
}

impl Args {
    /// Where the pupils' folders are, and the stored tests if any. A lemon package has both.
    pub fn folders(&self) -> (PathBuf, Option<PathBuf>) {
        let within = self
            .class
            .canonicalize()
            .ok()
            .filter(|it| it.ends_with("source"));
        let package = within.map_or(self.class.clone(), |it| it.with_file_name(""));
        let mut problems = package
            .join("tests")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        if package.join("source").is_dir()
            && problems.any(|it| it.path().join(GROUPS_FILE).exists())
        {
            let tests = self.tests.clone().unwrap_or(package.join("tests"));
            return (package.join("source"), Some(tests));
        }
        (self.class.clone(), self.tests.clone())
    }
}
