//! The classic solver, the explanation and the test inputs. None of it enters a submission.

mod classic;
mod explain;
mod inputs;
mod rules;

use search_core::study::{Dialect, Flaw, Guide, Method, Page, Probe, Pruning, Shape, Stop, Study};

use crate::{Answer, Puzzle, WeatherForecast};

impl Study for WeatherForecast {
    const GUIDE: Guide = Guide {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        summary: "Weather Forecast (ICPC Aizu 2003): steer a cloud round the festivals, with no dry week anywhere.",
        input: "Cases, each N and then N days of 16 flags: the 4 x 4 country row by row, 1 for a festival; then 0.",
        output: "For each case, 1 if the 2 x 2 cloud has a plan, else 0.",
        limits: "The contest has N from 1 to 365; we take up to 100,000.",
        example: "2\n1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1\n0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0\n0\n",
    };
    const PRUNINGS: &'static [Pruning] = &[classic::VISITED, classic::FOUR_CORNERS];
    const METHODS: &'static [Method] = &[classic::DFS];
    const LESSON_BUDGET: u64 = 4_000_000;
    const SHAPES: &'static [Shape<Puzzle>] = inputs::SHAPES;
    const CONTEST_CASES: usize = inputs::CONTEST_CASES;

    fn classic(puzzle: &Puzzle, probe: &mut Probe) -> Result<Answer, Stop> {
        classic::solve(puzzle, probe)
    }

    fn explain(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
        explain::draw(puzzle, answer, page)
    }

    fn write(puzzle: &Puzzle, _: Dialect) -> String {
        inputs::write(puzzle)
    }

    fn in_contest(puzzle: &Puzzle) -> bool {
        inputs::in_contest(puzzle)
    }

    fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
        inputs::smaller(puzzle)
    }
}

#[cfg(test)]
mod tests {
    use search_core::study::{Page, Probe, Rng, Study};

    use crate::{solve, Puzzle, WeatherForecast};

    search_core::study_tests!(crate::WeatherForecast);

    /// With corners closed at random, a plan fails long after the choice that doomed it.
    #[test]
    fn long_retreats_agree_with_the_classic_solver() {
        let (mut rng, mut counts) = (Rng::with_seed(8), [0; 2]);
        for _ in 0..300 {
            let day = |_| 0b1001_0000_0000_1001 & rng.u16(..) & (rng.u16(..) | rng.u16(..));
            let puzzle = Puzzle {
                days: (0..60).map(day).collect(),
            };
            let answer = solve(&puzzle).unwrap();
            let mut probe = Probe::new::<WeatherForecast>(u64::MAX);
            let classic = WeatherForecast::classic(&puzzle, &mut probe).unwrap();
            assert_eq!(answer.plan().is_some(), classic.plan().is_some());
            WeatherForecast::explain(&puzzle, &answer, &mut Page::new(false)).unwrap();
            counts[usize::from(answer.plan().is_some())] += 1;
        }
        assert!(counts[0] >= 20 && counts[1] >= 20, "{counts:?}");
    }
}
