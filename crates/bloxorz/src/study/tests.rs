//! The shared property tests, and those of this solver alone.

use search_core::study::{Probe, Rng};

use super::rules::{rolls, HOME};
use crate::{decimal, solve, Bloxorz, Pose, Puzzle};

search_core::course_tests!(Bloxorz);
search_core::study_tests!(Bloxorz: every_size_agrees);

/// Only the true distances are 0 at home and elsewhere one more than the least next to them. From
/// 3 on the formula repeats, and a roll moves 2 at most, so these cells stand for the whole plane.
#[test]
fn the_formula_is_the_distance_everywhere() {
    for pose in [Pose::Upright, Pose::AlongY, Pose::AlongX] {
        for (x, y) in (-9..=9).flat_map(|x| (-9..=9).map(move |y| (x, y))) {
            let at = Puzzle { pose, x, y };
            let least = rolls(at)
                .map(|next| solve(&next).moves + 1)
                .into_iter()
                .min();
            assert_eq!(
                Some(solve(&at).moves),
                if at == HOME { Some(0) } else { least }
            );
            let probe = &mut Probe::new::<Bloxorz>(u64::MAX);
            assert_eq!(super::classic::solve(&at, probe), Ok(solve(&at)));
        }
    }
}

#[test]
fn numbers_are_read_and_written_as_std_does() {
    let mut rng = Rng::with_seed(1);
    let random = (0..20_000).map(|_| rng.i64(..) >> rng.u32(..64));
    for value in
        random.chain((0..19).flat_map(|digits| [-1, 0].map(|less| 10_i64.pow(digits) + less)))
    {
        let mut written = Vec::new();
        decimal::write_line(value.unsigned_abs(), &mut written).unwrap();
        assert_eq!(written, format!("{}\n", value.unsigned_abs()).as_bytes());
        let expected = (value.abs() < 10_i64.pow(18)).then(|| (value, value.to_string().len() + 1));
        let parsed =
            |text: String| decimal::parse(format!("{text:64}").as_bytes().try_into().unwrap(), 0);
        assert_eq!(parsed(format!("{value} 12345678")), expected);
        assert_eq!(parsed(format!("{value}:")), None);
    }
}
