//! A scored test set: planned from a problem's groups, then drawn a file at a time.
//!
//! Difficulty is measured in nodes of the classic solver, so a seed gives the same set everywhere.

use super::diagnosis::is_right;
use super::group::Source;
use super::inputs::{draw_in, print_all, Scope};
use super::{Dialect, Kind, Mistake, Probe, Rng, Shape, Study, Tests};

/// What each of the groups `slow` and `wide` takes from the others.
const EXTRA_POINTS: u32 = 10;
const TRIES: usize = 1000;

/// All that determines a test set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    pub dialect: Dialect,
    pub seed: u64,
    /// Adds a group that may be too hard for the textbook method.
    pub slow: bool,
    /// Adds a group past what the contest guarantees.
    pub wide: bool,
}

impl Options {
    pub fn new(dialect: Dialect, seed: u64) -> Self {
        Self {
            dialect,
            seed,
            slow: false,
            wide: false,
        }
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlannedGroup {
    pub name: &'static str,
    pub about: &'static str,
    pub points: u32,
    pub tests: Vec<Test>,
}

/// One file, not yet drawn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Test {
    pub shape: &'static str,
    /// The mistake that it catches for certain.
    pub mistake: Option<&'static str>,
    size: usize,
    cases: usize,
    least_nodes: u64,
    /// `None` if it may be as hard as it comes.
    most_nodes: Option<u64>,
    scope: Scope,
    dialect: Dialect,
    seed: u64,
}

/// The most nodes that a default test takes. A quarter of the time limit would allow twice as
/// many, but a fair solution may try its moves in another order.
pub fn reach<P: Study>() -> u64 {
    P::NODE_LIMIT / 8
}

/// Whether the textbook method answers this input in good time.
pub fn is_within_reach<P: Study>(puzzles: &[P::Puzzle]) -> bool {
    let probe = &mut Probe::new::<P>(reach::<P>());
    puzzles.iter().all(|case| P::classic(case, probe).is_ok())
}

/// The groups and their tests, easiest first. The points add up to 100.
pub fn plan<P: Study>(options: Options) -> Vec<PlannedGroup> {
    let mut groups = contest_groups::<P>(options.dialect);
    let extras = extra_groups::<P>(options);
    let share = 100 - EXTRA_POINTS * extras.len() as u32;
    // Rounding the running total keeps the sum exact.
    let mut total = 0;
    for group in &mut groups {
        let before = total * share / 100;
        total += group.points;
        group.points = total * share / 100 - before;
    }
    groups.extend(extras);
    let mut seeds = Rng::with_seed(options.seed);
    for test in groups.iter_mut().flat_map(|group| &mut group.tests) {
        test.seed = seeds.u64(..);
    }
    groups
}

fn contest_groups<P: Study>(dialect: Dialect) -> Vec<PlannedGroup> {
    let group = |name, points, about, tests: &[Tests]| PlannedGroup {
        name,
        about,
        points,
        tests: files::<P>(tests, dialect),
    };
    let mut groups: Vec<_> = if P::GROUPS.is_empty() {
        let small = of_kinds::<P>(|kind| matches!(kind, Kind::Random | Kind::Trap(_)), 3);
        let largest = of_kinds::<P>(|kind| kind == Kind::Largest, 2);
        vec![
            group("small", 40, "Small inputs", &small),
            group("largest", 60, "No further limits", &largest),
        ]
    } else {
        let groups = P::GROUPS.iter();
        groups
            .map(|g| group(g.name, g.points, g.about, g.tests))
            .collect()
    };
    let placed = |name| {
        let mut tests = P::GROUPS.iter().flat_map(|group| group.tests);
        tests.any(|tests| tests.source == Source::Mistake(name))
    };
    let others = catching::<P>(|mistake| !mistake.is_wide() && !placed(mistake.name));
    groups[0].tests.extend(files::<P>(&others, dialect));
    groups
}

fn extra_groups<P: Study>(options: Options) -> Vec<PlannedGroup> {
    let group = |name, about, tests| PlannedGroup {
        name,
        about,
        points: EXTRA_POINTS,
        tests,
    };
    let unbounded = |tests: &[Tests]| {
        let tests = files::<P>(tests, options.dialect).into_iter();
        tests.map(|test| Test {
            most_nodes: None,
            ..test
        })
    };
    let mut groups = Vec::new();
    if options.slow {
        let tests = of_kinds::<P>(|kind| matches!(kind, Kind::Largest | Kind::Slow), 2);
        let about = "The hardest inputs within the limits";
        groups.push(group("slow", about, unbounded(&tests).collect()));
    }
    if options.wide {
        let small = of_kinds::<P>(|kind| matches!(kind, Kind::Random | Kind::WideTrap(_)), 2);
        let traps = catching::<P>(Mistake::is_wide);
        let mut tests = files::<P>(&[small, traps].concat(), options.dialect);
        tests.extend(unbounded(&of_kinds::<P>(|kind| kind == Kind::Beyond, 1)));
        for test in &mut tests {
            test.scope = Scope::Wide;
        }
        groups.push(group("wide", "Inputs past the contest's limits", tests));
    }
    groups
}

fn of_kinds<P: Study>(wanted: impl Fn(Kind) -> bool, files: usize) -> Vec<Tests> {
    let shapes = P::SHAPES.iter().filter(|shape| wanted(shape.kind));
    shapes
        .map(|shape| Tests::of(shape.name, shape.size).files(files))
        .collect()
}

fn catching<P: Study>(wanted: impl Fn(&Mistake<P::Puzzle>) -> bool) -> Vec<Tests> {
    let mistakes = P::MISTAKES.iter().filter(|mistake| wanted(mistake));
    mistakes
        .map(|mistake| Tests::catching(mistake.name))
        .collect()
}

fn files<P: Study>(tests: &[Tests], dialect: Dialect) -> Vec<Test> {
    let each = tests.iter().filter_map(|tests| {
        let test = Test::new::<P>(tests, dialect)?;
        Some(std::iter::repeat(test).take(tests.files))
    });
    each.flatten().collect()
}

impl Test {
    /// A small input that `mistake` gets wrong. `None` if it needs more cases than the dialect has.
    pub fn showing<P: Study>(
        mistake: &Mistake<P::Puzzle>,
        dialect: Dialect,
        seed: u64,
    ) -> Option<Self> {
        let test = Self::new::<P>(&Tests::catching(mistake.name), dialect)?;
        Some(Self { seed, ..test })
    }

    fn new<P: Study>(tests: &Tests, dialect: Dialect) -> Option<Self> {
        let (shape, size, cases, mistake) = match tests.source {
            Source::Shape { name, size } => (name, size, shape::<P>(name).cases, None),
            Source::Mistake(name) => {
                let found = mistake::<P>(name);
                (
                    found.trap.shape,
                    found.trap.size,
                    found.trap.cases,
                    Some(found),
                )
            }
        };
        let cases = match dialect {
            Dialect::Luogu if mistake.is_some() && cases > 1 => return None,
            Dialect::Luogu => 1,
            Dialect::Original => tests.cases.unwrap_or(cases),
        };
        let wide = mistake.map_or(false, Mistake::is_wide);
        Some(Self {
            shape,
            mistake: mistake.map(|mistake| mistake.name),
            size,
            cases,
            least_nodes: tests.least_nodes,
            most_nodes: tests.most_nodes.or(Some(reach::<P>() / cases as u64)),
            scope: if wide { Scope::Wide } else { Scope::Contest },
            dialect,
            seed: 0,
        })
    }

    /// The cases of the file.
    ///
    /// # Errors
    /// If many tries give none that is as the group asks.
    pub fn draw<P: Study>(&self) -> Result<Vec<P::Puzzle>, String> {
        let rng = &mut Rng::with_seed(self.seed);
        let mistake = self.mistake.map(mistake::<P>);
        let files = (0..TRIES).map_while(|_| {
            let cases = (0..self.cases).map(|_| self.draw_case::<P>(rng));
            cases.collect::<Option<Vec<_>>>()
        });
        let mut files = files.filter(|file| mistake.map_or(true, |it| is_caught::<P>(it, file)));
        files
            .next()
            .ok_or_else(|| format!("no draw makes the test {self:?}"))
    }

    fn draw_case<P: Study>(&self, rng: &mut Rng) -> Option<P::Puzzle> {
        let shape = shape::<P>(self.shape);
        let draw = |_| draw_in::<P>(self.dialect, shape, rng, self.size, self.scope);
        (0..TRIES).map_while(draw).find(|puzzle| {
            self.most_nodes.map_or(true, |most| {
                let probe = &mut Probe::new::<P>(most);
                P::classic(puzzle, probe).is_ok() && probe.nodes() >= self.least_nodes
            })
        })
    }
}

/// Whether a mistake is known to print a wrong answer to this input.
pub fn is_caught<P: Study>(mistake: &Mistake<P::Puzzle>, puzzles: &[P::Puzzle]) -> bool {
    let mut problem = P::default();
    let right = print_all::<P, _, _>(puzzles, |puzzle| problem.solve(puzzle));
    let (Ok(right), Some(printed)) = (right, mistake.output::<P>(puzzles, reach::<P>())) else {
        return false;
    };
    !is_right::<P>(puzzles, &right, &printed)
}

fn shape<P: Study>(name: &str) -> &'static Shape<P::Puzzle> {
    let found = P::SHAPES.iter().find(|shape| shape.name == name);
    found.unwrap_or_else(|| panic!("a test is of the shape {name:?}, but there is none"))
}

fn mistake<P: Study>(name: &str) -> &'static Mistake<P::Puzzle> {
    let found = P::MISTAKES.iter().find(|mistake| mistake.name == name);
    found.unwrap_or_else(|| panic!("a test catches the mistake {name:?}, but there is none"))
}
