//! What a solver says of itself.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use clap::ValueEnum;
use itertools::Itertools;

#[derive(Clone, Default)]
pub struct Description {
    pub lesson_budget: u64,
    pub prunings: Vec<Switch>,
    pub methods: Vec<Switch>,
    pub shapes: Vec<Shape>,
    pub mistakes: Vec<Mistake>,
    pub settings: Vec<String>,
    /// Whether an input may hold more than one case.
    pub several_cases: bool,
    /// Whether some inputs have more than one right answer.
    pub has_checker: bool,
    /// Most problems have the same form on every judge.
    pub differs_on_luogu: bool,
}

/// A pruning or a method.
#[derive(Clone)]
pub struct Switch {
    pub name: String,
    pub about: String,
}

#[derive(Clone)]
pub struct Mistake {
    pub name: String,
    pub hint: String,
    /// The shape that shows it, and at which size.
    pub shape: String,
    pub size: usize,
    /// Only input that the contest rules out shows it.
    pub wide: bool,
}

#[derive(Clone)]
pub struct Shape {
    pub name: String,
    pub kind: Kind,
    pub sizes: RangeInclusive<usize>,
    pub size: usize,
    pub cases: usize,
    pub about: String,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    Random,
    Largest,
    Trap,
    WideTrap,
    Slow,
    Beyond,
}

/// All that determines a generated input.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub shape: &'a Shape,
    pub size: usize,
    pub cases: usize,
    pub seed: u64,
}

impl Shape {
    pub fn is_wide(&self) -> bool {
        matches!(self.kind, Kind::WideTrap | Kind::Beyond)
    }

    pub fn is_small(&self) -> bool {
        matches!(self.kind, Kind::Random | Kind::Trap | Kind::WideTrap)
    }

    pub fn recipe(&self, seed: u64) -> Recipe<'_> {
        Recipe {
            shape: self,
            size: self.size,
            cases: self.cases,
            seed,
        }
    }
}

impl Description {
    pub fn parse(text: &str) -> Result<Self> {
        let mut it = Self::default();
        let switch = |name: &str, about: &str| Switch {
            name: name.into(),
            about: about.into(),
        };
        for line in text.lines() {
            match line.split('\t').collect_vec()[..] {
                ["budget", nodes] => it.lesson_budget = nodes.parse()?,
                ["pruning", name, why] => it.prunings.push(switch(name, why)),
                ["method", name, about] => it.methods.push(switch(name, about)),
                ["dialect", name] => it.differs_on_luogu |= name == "luogu",
                ["setting", name] => it.settings.push(name.into()),
                ["checker"] => it.has_checker = true,
                ["several-cases"] => it.several_cases = true,
                ["mistake", name, shape, size, wide, hint] => it.mistakes.push(Mistake {
                    name: name.into(),
                    hint: hint.into(),
                    shape: shape.into(),
                    size: size.parse()?,
                    wide: wide.parse()?,
                }),
                ["shape", name, kind, least, most, size, cases, about] => it.shapes.push(Shape {
                    name: name.into(),
                    kind: Kind::from_str(kind, false).map_err(anyhow::Error::msg)?,
                    sizes: least.parse()?..=most.parse()?,
                    size: size.parse()?,
                    cases: cases.parse()?,
                    about: about.into(),
                }),
                _ => bail!("the solver describes itself strangely: {line:?}"),
            }
        }
        Ok(it)
    }

    pub fn shape(&self, name: &str) -> Option<&Shape> {
        self.shapes.iter().find(|shape| shape.name == name)
    }

    pub fn first_shape(&self, kind: Kind) -> Option<&Shape> {
        self.shapes.iter().find(|shape| shape.kind == kind)
    }
}
