//! The hot parts of `search-core`, each beside the plain way where there is one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use search_core::Scanner;
use search_core::cells::Alphabet;
use search_core::grid::{Map, Moves, Square, Window};
use search_core::queue::{Keyed, RadixHeap};
use search_core::simplex::{Offer, Simplex};
use search_core::study::Rng;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    numbers(&mut criterion);
    cells(&mut criterion);
    queues(&mut criterion);
    grid(&mut criterion);
    simplex(&mut criterion);
    criterion.final_summary();
}

fn numbers(criterion: &mut Criterion) {
    const COUNT: usize = 200_000;
    let mut rng = Rng::with_seed(1);
    let text = (0..COUNT)
        .map(|_| rng.u32(..1_000_000).to_string())
        .collect::<Vec<_>>()
        .join(" ");
    let mut group = criterion.benchmark_group("search-core/numbers");
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("scanner", |bencher| {
        bencher.iter(|| {
            let mut input = Scanner::new(text.as_bytes());
            (0..COUNT)
                .map(|_| input.number("a number", 0..=1_000_000_u64).unwrap())
                .sum::<u64>()
        });
    });
    group.bench_function("split-and-parse", |bencher| {
        bencher.iter(|| {
            text.split_ascii_whitespace()
                .map(|word| word.parse::<u64>().unwrap())
                .sum::<u64>()
        });
    });
}

fn cells(criterion: &mut Criterion) {
    const SIDE: usize = 1000;
    const FLAGS: Alphabet = Alphabet {
        what: "a flag",
        symbols: b"01",
    };
    let mut group = criterion.benchmark_group("search-core/cells");
    for (name, pair) in [("joined", "01"), ("spaced", "0 1 ")] {
        let text = (pair.repeat(SIDE / 2).trim_end().to_string() + "\n").repeat(SIDE);
        let mut cells = vec![0; SIDE * SIDE];
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                FLAGS
                    .read_grid(
                        &mut Scanner::new(text.as_bytes()),
                        SIDE,
                        black_box(&mut cells),
                    )
                    .unwrap();
            });
        });
    }
}

#[derive(Clone, Copy)]
struct Due(u64);

impl Keyed for Due {
    fn key(self) -> u64 {
        self.0
    }
}

/// As in Dijkstra's search: each item taken brings two later ones.
fn queues(criterion: &mut Criterion) {
    const TAKEN: usize = 100_000;
    let mut group = criterion.benchmark_group("search-core/queue");
    group.bench_function("radix-heap", |bencher| {
        bencher.iter(|| {
            let (mut queue, mut rng) = (RadixHeap::with_capacity(TAKEN), Rng::with_seed(1));
            (0..TAKEN).fold(0, |now, _| {
                (0..2).for_each(|_| queue.push(Due(now + rng.u64(..1_000_000))));
                queue.pop(|_| ()).unwrap().0
            })
        });
    });
    group.bench_function("binary-heap", |bencher| {
        bencher.iter(|| {
            let (mut queue, mut rng) = (BinaryHeap::with_capacity(TAKEN), Rng::with_seed(1));
            (0..TAKEN).fold(0, |now, _| {
                (0..2).for_each(|_| queue.push(Reverse(now + rng.u64(..1_000_000))));
                queue.pop().unwrap().0
            })
        });
    });
}

struct Walker;

impl Moves<1> for Walker {
    const REACH: u32 = 1;

    #[inline(always)]
    fn spread<W: Window>([at]: [W; 1], open: W) -> [W; 1] {
        [(at | at.up() | at.down() | at.left() | at.right()) & open]
    }
}

fn grid(criterion: &mut Criterion) {
    const SIDE: usize = 1000;
    let winding =
        |at: Square| at.row.is_multiple_of(2) || at.column == [SIDE - 1, 0][at.row / 2 % 2];
    let maps = [
        ("open", Map::from_fn(SIDE, SIDE, |_| true)),
        ("corridor", Map::from_fn(SIDE, SIDE, winding)),
    ];
    let mut group = criterion.benchmark_group("search-core/grid");
    for (name, map) in maps {
        group.bench_function(name, |bencher| {
            bencher.iter(|| Walker::depth(&map, &[Square::new(0, 0).into()]));
        });
    }
}

fn simplex(criterion: &mut Criterion) {
    const ROWS: u8 = 60;
    let (mut rng, mut simplex) = (Rng::with_seed(1), Simplex::new(ROWS.into()));
    let offer = |_| {
        let length = rng.usize(2..8);
        Offer {
            column: simplex.add(&rng.choose_multiple(0..ROWS, length)),
            most: 3,
        }
    };
    let offers: Vec<_> = (0..500).map(offer).collect();
    criterion.bench_function("search-core/simplex", |bencher| {
        bencher.iter(|| simplex.clone().solve(&[3; ROWS as usize], &offers, 1000.0));
    });
}
