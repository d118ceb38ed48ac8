//! Every search against Floyd and Warshall's method, on random graphs.

use itertools::{iproduct, Itertools};

use super::*;
use crate::study::Rng;

/// The cost from one vertex to another.
type Table = Vec<Vec<Option<u64>>>;

fn random_graph(rng: &mut Rng, most_vertices: usize, costs: std::ops::Range<u64>) -> Table {
    let vertices = rng.usize(1..=most_vertices);
    let mut edge = |_| (rng.usize(..vertices) < 2).then(|| rng.u64(costs.clone()));
    let row = |_| (0..vertices).map(&mut edge).collect();
    (0..vertices).map(row).collect()
}

fn distances(edges: &Table) -> Table {
    let (mut table, all) = (edges.clone(), 0..edges.len());
    all.clone()
        .for_each(|vertex| table[vertex][vertex] = Some(0));
    for (via, from, to) in iproduct!(all.clone(), all.clone(), all) {
        let detour = table[from][via].zip(table[via][to]).map(|(a, b)| a + b);
        table[from][to] = table[from][to].into_iter().chain(detour).min();
    }
    table
}

fn steps(edges: &Table, from: usize) -> Vec<Step<usize>> {
    let row = edges[from].iter().enumerate();
    row.filter_map(|(to, &cost)| Some(Step::new(to, cost?)))
        .collect()
}

#[track_caller]
fn assert_shortest(path: Option<Path<usize>>, edges: &Table, goal: usize, distance: Option<u64>) {
    assert_eq!(path.as_ref().map(|path| path.cost), distance);
    if let Some(Path { states, .. }) = path {
        let walked = states.iter().tuple_windows().map(|(&a, &b)| edges[a][b]);
        assert_eq!(walked.sum::<Option<u64>>(), distance);
        assert_eq!([states[0], states[states.len() - 1]], [0, goal]);
    }
}

#[test]
fn unit_searches_find_the_fewest_moves() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let edges = random_graph(&mut rng, 50, 1..2);
        let forwards = |&from: &usize| steps(&edges, from).into_iter().map(|step| step.state);
        let backwards = |&to: &usize| edges.iter().positions(move |row| row[to].is_some());
        for (goal, &distance) in distances(&edges)[0].iter().enumerate() {
            let path = breadth_first(0, forwards, |&at| at == goal);
            assert_shortest(path, &edges, goal, distance);
            assert_shortest(
                two_ended(0, goal, forwards, backwards),
                &edges,
                goal,
                distance,
            );
        }
    }
}

/// Moves may be free, and an estimate may fall by more than a move costs.
#[test]
fn weighted_searches_find_the_least_cost() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let edges = random_graph(&mut rng, 12, 0..9);
        let (table, moves) = (distances(&edges), |&from: &usize| steps(&edges, from));
        for (goal, &distance) in table[0].iter().enumerate() {
            let guess = |row: &Vec<Option<u64>>| rng.u64(..=row[goal].unwrap_or(50));
            let guesses = table.iter().map(guess).collect_vec();
            let (estimate, is_goal) = (|&at: &usize| guesses[at], |&at: &usize| at == goal);
            assert_shortest(dijkstra(0, moves, is_goal), &edges, goal, distance);
            assert_shortest(a_star(0, moves, estimate, is_goal), &edges, goal, distance);
            assert_shortest(
                ida_star(0, moves, estimate, is_goal),
                &edges,
                goal,
                distance,
            );
        }
    }
}

#[test]
fn states_whose_hashes_collide_stay_apart() {
    #[derive(Clone, PartialEq, Eq)]
    struct Alike(u32);
    impl std::hash::Hash for Alike {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    let path = breadth_first(Alike(0), |at| [Alike(at.0 + 1)], |at| at.0 == 200);
    assert_eq!(path.map(|path| path.cost), Some(200));
}
