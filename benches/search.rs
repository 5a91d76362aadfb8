//! Speed on the generated corpora, and beside the `pathfinding` crate: `cargo bench --bench search [-- FILTER]`.

use std::hash::Hash;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use searchlab::search::{Shareable, key};
use searchlab::{Attempt, Guarantees, Instance, Limits, Problem, Registry, Scale, Source, Steps};

const BOARDS: &str = include_str!("../datasets/tic-tac-go.jsonl");
const LEVELS: &str = include_str!("../datasets/ball-sort.jsonl");
const CORPORA: [(&str, &str); 3] =
    [("tic-tac-go", BOARDS), ("ball-sort", LEVELS), ("ball-sort-single", LEVELS)];

/// Expansions a second, under A* and under the network.
fn expansion(criterion: &mut Criterion) {
    for space in ["keys", "pushes", "regions"] {
        measure(criterion, "expansion", CORPORA[0], &format!("astar(space={space})"));
    }
    // Each expansion is one evaluation of the network.
    measure(criterion, "expansion", CORPORA[0], "ranked(model=neural, partner=none)");
    for corpus in &CORPORA[1..] {
        measure(criterion, "expansion", *corpus, "astar");
    }
}

/// Time to answer a slice of each corpus, or to reach the limit.
fn strategies(criterion: &mut Criterion) {
    for corpus in CORPORA {
        for spec in ["first", "shortest", "wastar", "idastar", "portfolio", "committed-beam"] {
            measure(criterion, "strategy", corpus, spec);
        }
    }
}

fn measure(criterion: &mut Criterion, group: &str, (domain, corpus): (&str, &str), spec: &str) {
    let registry = Registry::default();
    let instances = registry.instances(domain, &Source::new(domain, corpus)).unwrap();
    let solver = registry.solver(domain, spec).unwrap();
    let mut limits = Limits::default();
    limits.expansions = Some(20_000);
    let run = |instance: &Instance| solver.run(instance, limits);
    let run_slice = || instances.iter().step_by(10).map(run).collect::<Vec<Attempt>>();

    let expanded = run_slice().iter().map(|attempt| attempt.expanded).sum();
    let mut group = criterion.benchmark_group(format!("{group}/{domain}"));
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(expanded));
    group.bench_function(spec, |bencher| bencher.iter(run_slice));
}

/// Rules that both libraries are given, with costs in units.
#[derive(Clone, Copy)]
struct Rules<S, M, H> {
    start: S,
    goal: S,
    scale: Scale,
    moves: M,
    estimate: H,
}

impl<S, M, I, H> Problem for Rules<S, M, H>
where
    S: Copy + Eq + Hash + Shareable,
    M: Fn(S) -> I + Shareable,
    I: Iterator<Item = (S, u32)>,
    H: Fn(&S) -> u32 + Shareable,
{
    type State = S;

    fn start(&self) -> S {
        self.start
    }

    fn is_goal(&self, state: &S) -> bool {
        *state == self.goal
    }

    fn successors(&self, &state: &S, moves: &mut Steps<S>) {
        for (name, (next, cost)) in (self.moves)(state).enumerate() {
            moves.add(name, next, self.scale.real(cost));
        }
    }

    fn estimate(&self, state: &S) -> Option<f64> {
        Some(self.scale.real((self.estimate)(state)))
    }

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.consistent(true)
    }

    fn scale(&self) -> Scale {
        self.scale
    }
}

/// A* on a `Problem`, with its replay, and the `pathfinding` crate's on the same rules.
fn race<S, M, I, H>(criterion: &mut Criterion, name: &str, rules: Rules<S, M, H>)
where
    S: Copy + Eq + Hash + Shareable,
    M: Fn(S) -> I + Copy + Shareable,
    I: Iterator<Item = (S, u32)>,
    H: Fn(&S) -> u32 + Copy + Shareable,
{
    let registry = Registry::default().problem(name, "", move |_| Ok::<_, &str>(rules));
    let instance = registry.instances(name, &Source::new(name, name)).unwrap().remove(0);
    let solver = registry.solver(name, "astar").unwrap();
    let ours = || solver.run(&instance, Limits::default()).length;
    let Rules { start, goal, moves, estimate, .. } = rules;
    let theirs =
        || pathfinding::prelude::astar(&start, |&state| moves(state), estimate, |&state| state == goal);
    assert_eq!(ours(), theirs().map(|(_, cost)| cost));
    let mut group = criterion.benchmark_group(format!("problem/{name}"));
    group.sampling_mode(SamplingMode::Flat).bench_function("searchlab", |bencher| bencher.iter(ours));
    group.bench_function("pathfinding", |bencher| bencher.iter(theirs));
}

/// A 15-puzzle of 45 moves, with the Manhattan distance.
fn tiles(criterion: &mut Criterion) {
    let moves = |tiles: [u8; 16]| {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        let ways = [(blank >= 4, -4), (blank % 4 > 0, -1), (blank % 4 < 3, 1), (blank < 12, 4)];
        ways.into_iter().filter(|way| way.0).map(move |(_, step)| {
            let mut next = tiles;
            next.swap(blank, blank.wrapping_add_signed(step));
            (next, 1)
        })
    };
    let estimate = |tiles: &[u8; 16]| {
        let steps = |(cell, &tile): (u8, &u8)| (cell / 4).abs_diff(tile / 4) + (cell % 4).abs_diff(tile % 4);
        (0..).zip(tiles).filter(|&(_, &tile)| tile != 0).map(steps).map(u32::from).sum()
    };
    let start = [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15];
    let goal = std::array::from_fn(|cell| cell as u8);
    race(criterion, "tiles", Rules { start, goal, scale: Scale::WHOLE, moves, estimate });
}

/// From corner to corner of a square of 700 cells a side, each of which costs from 1 to 5 to enter.
fn terrain<const UNITS: u32>(criterion: &mut Criterion) {
    let moves = |[x, y]: [u32; 2]| {
        let cells = [[x.wrapping_sub(1), y], [x, y.wrapping_sub(1)], [x + 1, y], [x, y + 1]].into_iter();
        let toll = |cell: [u32; 2]| UNITS + key::hash(&cell) as u32 % (4 * UNITS + 1);
        cells.filter(|cell| cell.iter().all(|&at| at < 700)).map(move |cell| (cell, toll(cell)))
    };
    let estimate = |&[x, y]: &[u32; 2]| UNITS * (x + y);
    let rules = Rules { start: [699, 699], goal: [0, 0], scale: Scale::new(UNITS), moves, estimate };
    race(criterion, &format!("terrain-{UNITS}"), rules);
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_secs(1));
    targets = expansion, strategies, tiles, terrain::<1>, terrain::<1000>
}
criterion_main!(benches);
