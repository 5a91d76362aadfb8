//! How an experiment differs from the one that left its rows in a folder.

use std::collections::{BTreeSet, HashMap};

use super::Plan;
use super::share::Share;
use crate::harness::Outcome;
use crate::results::{Manifest, Results, Row};
use crate::text::{bytes, decimal, distinct, grouped, plural};

/// The differences that would make old and new rows incomparable.
pub(super) fn conflicts(old: &Results, new: &Manifest, plan: &Plan) -> Vec<String> {
    let mut conflicts = Vec::new();
    for manifest in old.manifest.split() {
        for ((what, before), (_, now)) in settings(&manifest).into_iter().zip(settings(new)) {
            if before != now {
                conflicts.push(format!("{what} was {before}, and is now {now}"));
            }
        }
    }
    if let Some(now) = new.shard.filter(|&now| Some(now) != old.manifest.shard) {
        let before = old.manifest.shard.map_or_else(|| "the whole".into(), |shard| format!("shard {shard}"));
        conflicts.push(format!("it was {before} of the experiment, and is now shard {now}"));
    }
    conflicts.extend(redefinitions(old, new, plan));
    distinct(conflicts)
}

/// The differences that the user should know of, but may well intend.
pub(super) fn doubts(old: &Results, new: &Manifest, plan: &Plan, share: &Share) -> Vec<String> {
    let keeping = |doubt: &str, remedy: &str, applies: &dyn Fn(&Row) -> bool| {
        let rows: Vec<_> = old.rows.iter().filter(|row| applies(row)).collect();
        let strategies = distinct(rows.iter().map(|row| row.strategy.as_str())).join(", ");
        (!rows.is_empty())
            .then(|| format!("keeping {} {doubt} ({strategies}); {remedy}", plural(rows.len(), "row")))
    };
    let memory = old.manifest.limits.memory_bytes;
    let earlier_memory =
        format!("that reached an earlier default memory limit, {}", bytes(memory.unwrap_or(0) as f64));
    let (rerun, fresh) = ("--rerun SPEC redoes a strategy", "--fresh starts again");
    let other_cpu = old.manifest.split().iter().any(|manifest| manifest.cpu != new.cpu);
    let programs: HashMap<_, _> =
        plan.solvers.iter().filter_map(|solver| Some((&solver.label, solver.own_build()?))).collect();
    let doubts = [
        keeping("from another build", rerun, &|row| !row.is_outside() && row.build != new.build),
        keeping("from before their program's files changed", rerun, &|row| {
            programs.get(&row.strategy).is_some_and(|&build| build != row.build)
        }),
        keeping("from another CPU", fresh, &|_| other_cpu),
        keeping(&earlier_memory, rerun, &|row| {
            row.outcome == Outcome::MemoryLimit && memory != new.limits.memory_bytes
        }),
        keeping("that the experiment no longer asks for", fresh, &|row| !share.is_planned(row.key())),
    ];
    doubts.into_iter().flatten().collect()
}

fn settings(manifest: &Manifest) -> [(&'static str, String); 6] {
    let or_unset = |value: Option<String>| value.unwrap_or_else(|| "not set".into());
    let switch = |name: &str| manifest.config[name].as_bool().unwrap_or(false).to_string();
    // The default memory limit follows the machine and --jobs, so only a stated one has to stay.
    let memory = manifest.config["limits"]["memory_bytes"].as_u64();
    [
        ("the time limit", or_unset(manifest.limits.time_ms.map(|ms| format!("{} s", decimal(ms / 1e3, 9))))),
        ("the expansion limit", or_unset(manifest.limits.expansions.map(grouped))),
        ("the memory limit", or_unset(memory.map(|limit| format!("{} bytes", grouped(limit))))),
        ("the seed", manifest.seed.to_string()),
        ("top_first", switch("top_first")),
        ("blank_last", switch("blank_last")),
    ]
}

/// Labels that the user has given another meaning. Another build's options may differ by themselves,
/// as when it has other defaults, and its rows are marked as its own anyway.
fn redefinitions(old: &Results, new: &Manifest, plan: &Plan) -> BTreeSet<String> {
    let solvers: HashMap<_, _> =
        plan.solvers.iter().map(|solver| ((solver.domain, &*solver.label), solver)).collect();
    let redefined = old.rows.iter().filter_map(|row| {
        let solver = solvers.get(&(&*row.domain, &*row.strategy))?;
        let (before, now) = (row.options.of_search(), solver.options.of_search());
        let is_users_doing = row.is_outside()
            || row.build == new.build
            || before.weights().zip(now.weights()).is_some_and(|(before, now)| before != now)
            || old.manifest.config["define"][&solver.name] != new.config["define"][&solver.name];
        (is_users_doing && before != now).then(|| {
            let (label, before, now) =
                (&row.strategy, list(before.difference(&now)), list(now.difference(&before)));
            format!("`{label}` had {before}, and now has {now} (--rerun '{label}' redoes it alone)")
        })
    });
    redefined.collect()
}

fn list<'a>(options: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let options: Vec<_> = options.map(|(name, value)| format!("{name}={value}")).collect();
    if options.is_empty() { "no such option".into() } else { options.join(", ") }
}
