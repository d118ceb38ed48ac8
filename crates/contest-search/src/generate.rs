//! `cargo xtask generate`: one input, or a test set with answers.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::shelf::Shelf;
use crate::solver::{Kind, Recipe, Rules, Shape, Solver};
use crate::{Outcome, files, say, table};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    problem: String,
    /// List the shapes
    #[arg(long, conflicts_with_all = ["shape", "size", "out"])]
    list: bool,
    /// The kind of input [default: random, or with --out all]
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
    let solver = shelf.open(&shelf.find(&args.problem)?)?;
    if args.list {
        say!("{}", list(&solver));
        return Ok(Outcome::Passed);
    }
    let shape = match &args.shape {
        None => &solver.shapes[0],
        Some(name) => solver
            .shapes
            .iter()
            .find(|shape| shape.name == *name)
            .with_context(|| {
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
    let recipes = if args.shape.is_some() {
        let sized = |recipe| Recipe { size, ..recipe };
        seeded(std::iter::repeat_n(shape, 10), args.seed)
            .map(sized)
            .collect()
    } else {
        test_set(&solver, args.rules, args.seed)
    };
    write_set(&solver, &recipes, args.rules, folder)?;
    say!("{} tests are in {}", recipes.len(), folder.display());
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

/// A few files of every shape, small ones first.
pub fn test_set(solver: &Solver, rules: Rules, seed: u64) -> Vec<Recipe<'_>> {
    let shapes = solver
        .shapes_within(rules)
        .sorted_by_key(|shape| !shape.is_small());
    let copies = |shape: &Shape| match shape.kind {
        Kind::Random => 5,
        Kind::Beyond => 1,
        _ => 2,
    };
    seeded(
        shapes.flat_map(|shape| std::iter::repeat_n(shape, copies(shape))),
        seed,
    )
    .collect()
}

fn seeded<'a>(
    shapes: impl Iterator<Item = &'a Shape>,
    seed: u64,
) -> impl Iterator<Item = Recipe<'a>> {
    shapes
        .zip(0..)
        .map(move |(shape, index)| shape.recipe(seed.wrapping_mul(1000).wrapping_add(index)))
}

/// Files are named `NN-shape`, from which `judge` knows what a test is aimed at.
pub fn write_set(solver: &Solver, recipes: &[Recipe], rules: Rules, folder: &Path) -> Result<()> {
    for (number, &recipe) in (1..).zip(recipes) {
        let input = solver.generate(recipe, rules)?;
        let path = folder.join(format!("{number:02}-{}.in", recipe.shape.name));
        files::write(
            &path.with_extension("out"),
            solver.answer(input.as_bytes())?,
        )?;
        files::write(&path, input)?;
    }
    Ok(())
}
