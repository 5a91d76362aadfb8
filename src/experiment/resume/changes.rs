//! How an experiment differs from the one that left its rows in a folder.

use std::collections::{BTreeSet, HashMap};

use crate::experiment::runs::share::Share;
use crate::experiment::{Experiment, Plan};
use crate::input::Switch;
use crate::options::Spec;
use crate::results::{Manifest, Results, Row};
use crate::text::{decimal, distinct, grouped, plural};

/// The differences that would make old and new rows incomparable.
pub(crate) fn conflicts(old: &Results, new: &Manifest, experiment: &Experiment) -> Vec<String> {
    let settings = |manifest: &Manifest| settings(manifest, &experiment.switches);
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
    conflicts.extend(redefinitions(old, new, &experiment.plan));
    distinct(conflicts)
}

/// The differences that the user should know of, but may well intend.
pub(crate) fn doubts(old: &Results, new: &Manifest, share: &Share, is_partial: bool) -> Vec<String> {
    let keeping = |doubt: &str, applies: &dyn Fn(&Row) -> bool| {
        let rows: Vec<_> = old.rows.iter().filter(|row| applies(row)).collect();
        let strategies = distinct(rows.iter().map(|row| row.strategy.as_str())).join(", ");
        (!rows.is_empty()).then(|| {
            format!("keeping {} {doubt} ({strategies}); --fresh starts again", plural(rows.len(), "row"))
        })
    };
    let other_cpu = old.manifest.split().iter().any(|manifest| manifest.cpu != new.cpu);
    let doubts = [
        keeping("from another CPU", &|_| other_cpu),
        keeping("that the experiment no longer asks for", &|row| !is_partial && !share.is_planned(row.key())),
    ];
    doubts.into_iter().flatten().collect()
}

fn settings(manifest: &Manifest, switches: &[(Switch, bool)]) -> Vec<(&'static str, String)> {
    let or_unset = |value: Option<String>| value.unwrap_or_else(|| "not set".into());
    let is_on = |name: &str| manifest.config[name].as_bool().unwrap_or(false).to_string();
    // The default memory limit follows the machine and --jobs, so only a stated one has to stay.
    let memory = manifest.stated_memory();
    let own = [
        ("the time limit", or_unset(manifest.limits.time_ms.map(|ms| format!("{} s", decimal(ms / 1e3, 9))))),
        ("the expansion limit", or_unset(manifest.limits.expansions.map(grouped))),
        ("the memory limit", or_unset(memory.map(|limit| format!("{} bytes", grouped(limit))))),
        ("the seed", manifest.seed.to_string()),
    ];
    let switches = switches.iter().map(|(switch, _)| switch).filter(|switch| switch.changes_instances);
    own.into_iter().chain(switches.map(|switch| (switch.name, is_on(switch.name)))).collect()
}

/// Labels that the user has given another meaning. Another build's options may differ by themselves,
/// as when it has gained one, so its rows are [made again](super::recheck) to tell.
fn redefinitions(old: &Results, new: &Manifest, plan: &Plan) -> BTreeSet<String> {
    let mut solvers = HashMap::new();
    for dataset in &plan.datasets {
        solvers.extend(plan.solvers_of(dataset).map(|it| ([&*it.domain, &dataset.name, &it.label], it)));
    }
    // A strategy also stands for its rows on a dataset that is no longer listed, unless that had options.
    for dataset in old.manifest.datasets.iter().filter(|dataset| dataset.options.is_empty()) {
        for solver in plan.solvers.iter().filter(|solver| solver.dataset_options.is_empty()) {
            solvers.entry([&solver.domain, &dataset.name, &solver.label]).or_insert(solver);
        }
    }
    let changed = changed_options(&old.manifest, new);
    let redefined = old.rows.iter().filter_map(|row| {
        let changed = changed.get(&*row.dataset).map_or(&[][..], Vec::as_slice);
        let Some(solver) = solvers.get(&[&*row.domain, &row.dataset, &row.strategy]) else {
            return unlisted_and_stale(row, changed);
        };
        let (before, now) = (row.options.of_search(), solver.options.of_search());
        let is_datasets_doing = changed.iter().any(|name| before.get(name) != now.get(name));
        let is_users_doing = is_datasets_doing
            || row.is_outside()
            || row.build == new.build
            || before.weights().zip(now.weights()).is_some_and(|(before, now)| before != now)
            || before.plugins() != now.plugins()
            || old.manifest.config["define"][&solver.name] != new.config["define"][&solver.name];
        let is_edited = |(name, digest): &(&str, &str)| now.plugins().iter().any(|it| it.0 == *name && it.1 != *digest);
        let change = if let Some((name, _)) = before.plugins().into_iter().find(is_edited) {
            format!("ran before the plugin `{name}` was changed")
        } else if is_users_doing && before != now {
            let place = if is_datasets_doing { format!(" on `{}`", row.dataset) } else { String::new() };
            format!("had {}, and now has {}{place}", list(before.difference(&now)), list(now.difference(&before)))
        } else if solver.own_build().is_some_and(|build| build != row.build) {
            "ran before its program, or a file that its command names, was changed; a file that it writes belongs \
             in {scratch}"
                .into()
        } else {
            return None;
        };
        Some(format!("`{0}` {change} (--rerun '{0}' redoes it alone)", row.strategy))
    });
    redefined.collect()
}

/// By dataset, the names of the options that its table has gained, lost or changed.
fn changed_options<'a>(old: &'a Manifest, new: &'a Manifest) -> HashMap<&'a str, Vec<&'a str>> {
    let changed = new.datasets.iter().filter_map(|now| {
        let before = old.datasets.iter().find(|before| before.name == now.name)?;
        Some((now.name.as_str(), before.unlike_options(now).collect()))
    });
    changed.collect()
}

/// The rows of a strategy that was removed stay in the report, where their dataset's old options would not show.
fn unlisted_and_stale(row: &Row, changed: &[&str]) -> Option<String> {
    let is_own = |name: &str| row.strategy.parse().is_ok_and(|spec: Spec| spec.sets(name));
    let name =
        changed.iter().find(|name| !row.is_outside() && row.options.get(name).is_some() && !is_own(name))?;
    Some(format!(
        "`{0}` ran on `{1}` before the dataset's `{name}` changed (list it again, and --rerun '{0}' redoes it alone)",
        row.strategy, row.dataset
    ))
}

fn list<'a>(options: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let options: Vec<_> = options.map(|(name, value)| format!("{name}={value}")).collect();
    if options.is_empty() { "no such option".into() } else { options.join(", ") }
}
