//! The Moving AI scenarios, against the one-off A*. Times are summed over each map's queries.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use searchlab::{Limits, Registry, Source};

use crate::program;

/// Each map, and how many times as fast as the baseline Warthog's pruned jump point search is on it.
const MAPS: [(&str, f64); 4] =
    [("den520d", 58.0), ("Berlin_0_256", 60.0), ("random512-10-0", 2.2), ("maze512-32-0", 700.0)];
/// The most of the baseline's time that `astar` may take.
const ASTAR_SHARE: f64 = 0.9;

pub fn race(shared: &Path) -> Result<()> {
    let (registry, baseline) = (Registry::default(), program::build(shared, "grid")?);
    let mut is_met = true;
    for (name, speed_up) in MAPS {
        let [map, scenario] = ["map", "map.scen"].map(|end| shared.join(format!("data/grid/{name}.{end}")));
        let queries = registry.instances("grid", &Source::read(&scenario)?)?;
        let answers = program::answers(Command::new(&baseline).args([map, scenario]), queries.len())?;
        let theirs: f64 = answers.iter().map(|answer| answer.seconds).sum();
        println!("\n{name}, {} queries: the baseline takes {theirs:.3} s", queries.len());
        for (spec, target) in [("astar", 1.0 / ASTAR_SHARE), ("shortest", speed_up)] {
            let (solver, mut ours, mut expanded) = (registry.solver("grid", spec)?, 0.0, 0);
            for (query, answer) in queries.iter().zip(&answers) {
                let run = solver.run(query, Limits::default());
                let lengths = run.length.map(|cost| run.scale.real(cost)).zip(answer.length);
                let agrees = lengths.is_some_and(|(ours, theirs)| (ours - theirs).abs() < 1e-3);
                ensure!(run.optimal && agrees, "{spec} on {name}, query {}: {run:?}", query.id());
                (ours, expanded) = (ours + run.time.as_secs_f64(), expanded + run.expanded);
            }
            let (each, ratio) = (1e6 * ours / queries.len() as f64, theirs / ours);
            println!(
                "  {spec:<8} {ours:.4} s, {each:.1} µs a query, {expanded} expanded: \
                 {ratio:.2} × as fast (target: at least {target:.2})"
            );
            is_met &= ratio >= target;
        }
    }
    ensure!(is_met, "a target is missed");
    Ok(())
}
