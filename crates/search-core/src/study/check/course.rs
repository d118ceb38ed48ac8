//! What a problem needs to be set to a class: prunings that pay, groups, mistakes and scenes.

use itertools::{iproduct, Itertools};

use super::{rounds, small_puzzles, text_of};
use crate::grid::Square;
use crate::study::group::Source;
use crate::study::inputs::{read_all, write_all};
use crate::study::scene::{Frame, Scene};
use crate::study::test_set::{plan, reach, Options, Test};
use crate::study::trace::{Event, Trace};
use crate::study::{Probe, Study, Tokens};
use crate::Cases;

/// Each pruning lowers the count of nodes on some puzzle, alone or beside all the others.
pub fn prunings_change_the_count<P: Study>() {
    let puzzles = small_puzzles::<P>(9, 40);
    let nodes = |puzzle, mut probe: Probe| {
        let _ = P::classic(puzzle, &mut probe);
        probe.nodes()
    };
    for &pruning in P::PRUNINGS {
        let all = Probe::new::<P>(P::LESSON_BUDGET / 100);
        let others = P::PRUNINGS.iter().filter(|it| it.index != pruning.index);
        let alone = others.copied().fold(all.clone(), Probe::without);
        let pays = iproduct!([&all, &alone], &puzzles).any(|(probe, puzzle)| {
            nodes(puzzle, probe.clone()) < nodes(puzzle, probe.clone().without(pruning))
        });
        assert!(pays, "{} never saves a node", pruning.name);
    }
}

/// The groups make 100 points of tests within the textbook's reach, and catch every mistake.
pub fn groups_add_up<P: Study>() {
    assert!(P::GROUPS.iter().map(|group| group.name).all_unique());
    assert_eq!(P::GROUPS.iter().map(|group| group.points).sum::<u32>(), 100);
    for tests in P::GROUPS.iter().flat_map(|group| group.tests) {
        let Source::Shape { name, size } = tests.source else {
            continue;
        };
        let shape = P::SHAPES.iter().find(|shape| shape.name == name);
        let shape = shape.unwrap_or_else(|| panic!("no shape is called {name}"));
        let cases = tests.cases.unwrap_or(shape.cases);
        let nodes = tests.most_nodes.unwrap_or(0) * cases as u64;
        assert!(shape.sizes.contains(&size), "no such size: {tests:?}");
        assert!(
            !shape.kind.is_wide() && cases <= P::CONTEST_CASES,
            "{tests:?}"
        );
        assert!(nodes <= reach::<P>(), "out of reach: {tests:?}");
    }
    for (&dialect, wide) in iproduct!(P::DIALECTS, [false, true]) {
        let mut options = Options::new(dialect, 1);
        (options.wide, options.slow) = (wide, wide);
        let groups = plan::<P>(options);
        assert_eq!(groups.iter().map(|group| group.points).sum::<u32>(), 100);
        for mistake in P::MISTAKES {
            let can_show = Test::showing::<P>(mistake, dialect, 1).is_some();
            let mut tests = groups.iter().flat_map(|group| &group.tests);
            let caught = tests.any(|test| test.mistake == Some(mistake.name));
            assert_eq!(
                caught,
                can_show && (wide || !mistake.is_wide()),
                "{}",
                mistake.name
            );
        }
    }
}

/// In every dialect and on any seed, each mistake has an input that it gets wrong. On some such
/// input each other mistake prints something else.
pub fn mistakes_show_and_differ<P: Study>() {
    assert!(
        P::MISTAKES.len() >= 3,
        "a problem has three mistakes or more"
    );
    assert!(P::MISTAKES.iter().map(|mistake| mistake.name).all_unique());
    for &dialect in P::DIALECTS {
        let inputs_of = |mistake| {
            let seeds = 0..rounds(4) as u64;
            let tests = seeds.filter_map(|seed| Test::showing::<P>(mistake, dialect, seed));
            tests.map(|test| test.draw::<P>().unwrap()).collect_vec()
        };
        let shown = P::MISTAKES.iter().map(|it| (it, inputs_of(it)));
        let shown = shown.filter(|(_, inputs)| !inputs.is_empty()).collect_vec();
        for [(first, firsts), (second, seconds)] in shown.iter().array_combinations() {
            let differ = firsts.iter().interleave(seconds).any(|input| {
                let outputs = [first, second].map(|it| it.output::<P>(input, reach::<P>()));
                matches!(outputs, [Some(one), Some(other)] if one != other)
            });
            assert!(differ, "{} and {} print alike", first.name, second.name);
        }
    }
}

/// Recording changes no count, every node has a parent and a picture, and brushes make puzzles.
pub fn scenes_fit_together<P: Study>() {
    let stage = P::STAGE.expect("the problem has a stage");
    let (mut frames, mut painted) = (0, vec![false; stage.brushes.len()]);
    for puzzle in small_puzzles::<P>(10, 8) {
        let picture = (stage.picture)(&puzzle);
        let film = (stage.film)(&puzzle, &P::default().solve(&puzzle).unwrap());
        for frame in &film {
            assert_fits(frame, &picture);
        }
        frames += film.len();
        for &method in P::METHODS {
            assert_records::<P>(&puzzle, &picture, Probe::new::<P>(300).by(method));
        }
        let Scene::Grid(grid) = picture else { continue };
        for (brush, painted) in stage.brushes.iter().zip(&mut painted) {
            // A stride that shares no factor with the width meets every row and column.
            let stride = if grid.columns % 11 == 0 { 13 } else { 11 };
            for at in (0..grid.tiles.len()).step_by(stride).take(12) {
                let square = Square::new(at / grid.columns, at % grid.columns);
                let Some(edited) = (brush.paint)(&puzzle, square) else {
                    continue;
                };
                *painted |= edited != puzzle;
                let read = read_all(&mut P::default(), text_of::<P>(&edited).as_bytes());
                assert!(read == Ok(vec![edited]), "{} makes no puzzle", brush.name);
            }
        }
    }
    assert!(frames > 0, "no solution has a film");
    assert!(!painted.contains(&false), "a brush changes nothing");
}

fn assert_records<P: Study>(puzzle: &P::Puzzle, picture: &Scene, mut plain: Probe) {
    let mut recording = plain.clone().recording(Trace::new(usize::MAX));
    let answers = [&mut plain, &mut recording]
        .map(|probe| P::classic(puzzle, probe).map(|answer| answer.to_string()));
    assert_eq!(answers[0], answers[1]);
    let trace = recording.take_trace().unwrap();
    let queued = |event: &Event| matches!(event, Event::Queued(_));
    let visited = |event: &&Event| matches!(event, Event::Visited(_));
    let visits = trace.events.iter().filter(visited).count();
    assert_eq!(visits as u64, plain.nodes(), "some nodes are not recorded");
    let queued = trace.events.iter().filter(|event| queued(event)).count();
    let roots = trace.states.iter().filter(|state| state.depth == 0).count();
    assert!(
        queued == 0 || queued + roots == trace.states.len(),
        "a state leaves the queue with another scene or depth than it joined with"
    );
    for state in &trace.states {
        let above = state
            .parent
            .map(|parent| trace.states[parent.index()].depth);
        assert_eq!(above, state.depth.checked_sub(1), "a node skips a level");
        assert_fits(&state.frame, picture);
    }
}

fn assert_fits(frame: &Frame, picture: &Scene) {
    let fits = match (&frame.scene, picture) {
        (Scene::Spot(spot), Scene::Grid(grid)) => {
            let corner = usize::from(spot.on_corner);
            let rows = grid.tiles.len() / grid.columns;
            spot.row < rows + corner && spot.column < grid.columns + corner
        }
        (Scene::Trail(trail), Scene::Graph(graph)) => {
            trail.iter().all(|arrow| graph.arrows.contains(arrow))
        }
        (Scene::Spot(_) | Scene::Trail(_), _) => false,
        _ => true,
    };
    assert!(fits, "{frame:?} is not on the puzzle's picture");
}

/// The trusting reader of the classic bundle reads what the checking one does.
pub fn plain_reader_agrees<P: Study>() {
    let read = P::PLAIN_READER.expect("the problem has a plain reader");
    for (puzzle, &dialect) in iproduct!(small_puzzles::<P>(11, 20), P::DIALECTS) {
        let text = write_all::<P>(std::slice::from_ref(&puzzle), dialect).replace('\n', "\r\n");
        let mut tokens = Tokens::new(&text);
        if P::CASES == Cases::Counted {
            tokens.word();
        }
        assert!(read(&mut tokens) == puzzle, "misread\n{text}");
    }
}
