//! Weather Forecast (ICPC Aizu 2003): steer a cloud round the festivals, with no dry week anywhere.
//!
//! ```
//! use weather_forecast::{solve, Puzzle};
//!
//! let mut days = [[[false; 4]; 4]; 10];
//! days[1][0][1] = true; // A festival on the second day, in the top row.
//! let answer = solve(&Puzzle::new(&days)?)?;
//! let plan = answer.plan().expect("one festival is easy to avoid");
//! assert_eq!((plan[0].row(), plan[0].column()), (1, 1));
//! assert_ne!((plan[1].row(), plan[1].column()), (0, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod failures;
mod outlook;
mod places;
mod read;
mod search;
mod spells;
mod study;

use std::fmt::{self, Display};

use search_core::{Cases, InputError, Invalid, OutOfMemory, Problem, Scanner};

use self::search::Search;

const SIDE: usize = 4;
const MOST_DAYS: usize = 100_000;

/// A set of squares, a bit for each in reading order.
type Squares = u16;

/// The festivals of each day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    days: Vec<Squares>,
}

impl Puzzle {
    /// Takes a map for each day, row by row, with `true` for a festival.
    ///
    /// # Errors
    /// Unless there are 1 to 100,000 days.
    pub fn new(days: &[[[bool; SIDE]; SIDE]]) -> Result<Self, Invalid> {
        Invalid::unless_in("the number of days", 1..=MOST_DAYS, days.len())?;
        let days = days
            .iter()
            .map(|map| squares(map.iter().flatten().copied()));
        Ok(Self {
            days: days.collect(),
        })
    }
}

fn squares(flags: impl Iterator<Item = bool>) -> Squares {
    flags
        .enumerate()
        .map(|(square, flag)| Squares::from(flag) << square)
        .sum()
}

/// One of the nine places of the cloud, given by its top left square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cloud(u8);

impl Cloud {
    const CENTRE: Self = Self(4);

    /// From 0 at the top, to 2.
    pub fn row(self) -> usize {
        usize::from(self.0 / 3)
    }

    /// From 0 on the left, to 2.
    pub fn column(self) -> usize {
        usize::from(self.0 % 3)
    }
}

/// A way to steer the cloud, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    plan: Option<Vec<Cloud>>,
}

impl Answer {
    /// Where the cloud is on each day.
    pub fn plan(&self) -> Option<&[Cloud]> {
        self.plan.as_deref()
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.plan.is_some() { "1" } else { "0" })
    }
}

/// Solves a puzzle.
///
/// # Errors
/// If the failed states outgrow memory. No input is known that comes near.
///
/// # Cost
/// Linear in the days: usually about 15 ns and 50 bytes for each.
pub fn solve(puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
    WeatherForecast::default().solve(puzzle)
}

/// The problem, for [`search_core`] to run.
#[derive(Default)]
pub struct WeatherForecast {
    search: Search,
}

impl Problem for WeatherForecast {
    type Puzzle = Puzzle;
    type Answer = Answer;
    const CASES: Cases = Cases::UntilZeros(1);

    fn read(&self, input: &mut Scanner) -> Result<Puzzle, InputError> {
        read::calendar(input)
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, OutOfMemory> {
        let plan = self.search.plan(&puzzle.days)?;
        Ok(Answer { plan })
    }
}
