//! Speed on the generated corpora: `cargo bench --bench search [-- FILTER]`.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use searchlab::{Attempt, Instance, Limits, Registry, Source};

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

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_secs(1));
    targets = expansion, strategies
}
criterion_main!(benches);
