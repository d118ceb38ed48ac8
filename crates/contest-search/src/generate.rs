//! `generate`: one input, or a test set with answers.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::shelf::Shelf;
use crate::solver::{Kind, Recipe, Rules, Shape, Solver};
use crate::test_set::{Test, TestSet};
use crate::{Outcome, files, say, table};

const FILES_OF_A_SHAPE: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by our name or a judge's, such as P1074
    problem: String,
    /// List the shapes
    #[arg(long, conflicts_with_all = ["shape", "size", "out"])]
    list: bool,
    /// The kind of input [default: random, or with --out the scored groups]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// How large, in the unit that --list gives
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The same seed gives the same input on every machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write a test set of .in and .out files into this new or empty folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(args: &Args, shelf: &dyn Shelf) -> Result<Outcome> {
    let solver = shelf.prepare(&args.problem, args.rules)?;
    if args.list {
        say!("{}", list(&solver));
        return Ok(Outcome::Passed);
    }
    let shape = match &args.shape {
        None => &solver.shapes[0],
        Some(name) => solver.shape(name).with_context(|| {
            let names = solver.shapes.iter().map(|shape| &shape.name).join(", ");
            format!(
                "{} has no shape called {name:?} (there are: {names})",
                solver.name()
            )
        })?,
    };
    let size = args.size.unwrap_or(shape.size);
    let (least, most) = shape.sizes.clone().into_inner();
    ensure!(
        shape.sizes.contains(&size),
        "the size of {} is {least} to {most}, not {size}",
        shape.name
    );
    let Some(folder) = &args.out else {
        let input = solver.generate(
            Recipe {
                size,
                ..shape.recipe(args.seed)
            },
            args.rules,
        )?;
        std::io::stdout().write_all(input.as_bytes())?;
        return Ok(Outcome::Passed);
    };
    ensure!(
        args.size.is_none() || args.shape.is_some(),
        "a test set's --size needs a --shape"
    );
    files::ensure_empty(folder)?;
    let count = if args.shape.is_some() {
        for index in 0..FILES_OF_A_SHAPE {
            let seed = args.seed.wrapping_mul(1000).wrapping_add(index as u64);
            let input = solver.generate(
                Recipe {
                    size,
                    ..shape.recipe(seed)
                },
                args.rules,
            )?;
            Test::new(&solver, index, &shape.name, input)?.write(folder)?;
        }
        FILES_OF_A_SHAPE
    } else {
        let set = TestSet::draw(&solver, args.rules, args.seed)?;
        set.write(folder)?;
        set.tests().count()
    };
    say!("{count} tests are in {}", folder.display());
    Ok(Outcome::Passed)
}

fn list(solver: &Solver) -> String {
    let row = |shape: &Shape| {
        let kind = match shape.kind {
            Kind::Random | Kind::Largest => "contest",
            Kind::Trap => "contest, trap",
            Kind::Slow => "contest, slow",
            Kind::WideTrap => "wide, trap",
            Kind::Beyond => "wide",
        };
        let sizes = format!("{} to {}", shape.sizes.start(), shape.sizes.end());
        vec![
            shape.name.clone(),
            kind.into(),
            sizes,
            shape.size.to_string(),
            shape.about.clone(),
        ]
    };
    table::plain(
        &["shape", "range", ">sizes", ">default", "what it makes"],
        solver.shapes.iter().map(row),
    )
}
