//! Speed on the generated corpora, and beside the `pathfinding` crate: `cargo bench --bench search [-- FILTER]`.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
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
    measure(criterion, "expansion", CORPORA[0], "ranked(model=neural)");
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
trait Rules: Copy + Send + Sync + 'static {
    type State: Copy + Eq + std::hash::Hash + Send;
    const START: Self::State;
    const GOAL: Self::State;
    const SCALE: Scale;
    fn moves(state: &Self::State) -> impl Iterator<Item = (Self::State, u32)> + use<Self>;
    fn estimate(state: &Self::State) -> u32;
}

/// A 15-puzzle of 45 moves, with the Manhattan distance.
#[derive(Clone, Copy)]
struct Tiles;

impl Rules for Tiles {
    type State = [u8; 16];
    const START: [u8; 16] = [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15];
    const GOAL: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    const SCALE: Scale = Scale::WHOLE;

    fn moves(&tiles: &[u8; 16]) -> impl Iterator<Item = ([u8; 16], u32)> + use<> {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        let ways = [(blank >= 4, -4), (blank % 4 > 0, -1), (blank % 4 < 3, 1), (blank < 12, 4)];
        ways.into_iter().filter(|way| way.0).map(move |(_, step)| {
            let mut next = tiles;
            next.swap(blank, blank.wrapping_add_signed(step));
            (next, 1)
        })
    }

    fn estimate(tiles: &[u8; 16]) -> u32 {
        let steps = |(cell, &tile): (u8, &u8)| (cell / 4).abs_diff(tile / 4) + (cell % 4).abs_diff(tile % 4);
        (0..).zip(tiles).filter(|&(_, &tile)| tile != 0).map(steps).map(u32::from).sum()
    }
}

/// From corner to corner of a square of 700 cells a side, each of which costs from 1 to 5 to enter, in so many units.
#[derive(Clone, Copy)]
struct Terrain<const UNITS: u32>;

impl<const UNITS: u32> Rules for Terrain<UNITS> {
    type State = [i32; 2];
    const START: [i32; 2] = [699, 699];
    const GOAL: [i32; 2] = [0, 0];
    const SCALE: Scale = Scale::new(UNITS);

    fn moves(&[x, y]: &[i32; 2]) -> impl Iterator<Item = ([i32; 2], u32)> + use<UNITS> {
        let cells = [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]].into_iter();
        let toll = |[x, y]: [i32; 2]| {
            UNITS + (searchlab::search::key::hash(&[x as u32, y as u32]) as u32 % (4 * UNITS + 1))
        };
        cells.filter(|cell| cell.iter().all(|at| (0..700).contains(at))).map(move |cell| (cell, toll(cell)))
    }

    fn estimate(&[x, y]: &[i32; 2]) -> u32 {
        UNITS * (x + y) as u32
    }
}

struct Ours<R>(R);

impl<R: Rules> Problem for Ours<R> {
    type State = R::State;

    fn start(&self) -> R::State {
        R::START
    }

    fn is_goal(&self, state: &R::State) -> bool {
        *state == R::GOAL
    }

    fn successors(&self, state: &R::State, moves: &mut Steps<R::State>) {
        R::moves(state)
            .enumerate()
            .for_each(|(name, (next, cost))| moves.add(name, next, R::SCALE.real(cost)));
    }

    fn estimate(&self, state: &R::State) -> Option<f64> {
        Some(R::SCALE.real(R::estimate(state)))
    }

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.consistent(true)
    }

    fn scale(&self) -> Scale {
        R::SCALE
    }
}

/// A* on a `Problem`, with its replay, and the `pathfinding` crate's on the same rules.
fn problems(criterion: &mut Criterion) {
    fn race<R: Rules>(criterion: &mut Criterion, name: &str, rules: R) {
        let registry = Registry::default().problem(name, "", move |_| Ok::<_, &str>(Ours(rules)));
        let instance = registry.instances(name, &Source::new(name, name)).unwrap().remove(0);
        let solver = registry.solver(name, "astar").unwrap();
        let ours = || solver.run(&instance, Limits::default()).length;
        let theirs =
            || pathfinding::prelude::astar(&R::START, R::moves, R::estimate, |state| *state == R::GOAL);
        assert_eq!(ours(), theirs().map(|(_, cost)| cost));
        let mut group = criterion.benchmark_group(format!("problem/{name}"));
        group.sampling_mode(SamplingMode::Flat).bench_function("searchlab", |bencher| bencher.iter(ours));
        group.bench_function("pathfinding", |bencher| bencher.iter(theirs));
    }
    race(criterion, "tiles", Tiles);
    race(criterion, "terrain", Terrain::<1>);
    race(criterion, "fine-terrain", Terrain::<1000>);
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_secs(1));
    targets = expansion, strategies, problems
}
criterion_main!(benches);
