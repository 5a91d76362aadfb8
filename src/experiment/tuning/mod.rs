//! Chooses a portfolio's members and shares from stored runs, without making any.

mod choice;
mod memory;
mod model;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use self::choice::{FOLDS, Scores};
use self::memory::Floors;
use self::model::{Effort, Model, turn_order};
use crate::harness::Registry;
use crate::options::{self, Spec};
use crate::results::{Manifest, Results, Row};
use crate::text::{distinct, plural, printable, some_of};

/// A strategy that can be a member.
struct Candidate<'a> {
    label: &'a str,
    spec: String,
    has_own_graph: bool,
}

/// A `[define.tuned]` table with its scores in comments above it, and warnings. `domain` keeps to the runs of one puzzle.
pub(crate) fn tune(
    registry: &Registry,
    folder: &Path,
    most_members: usize,
    domain: Option<&str>,
) -> Result<(String, Vec<String>)> {
    let Results { manifest, mut rows, mut warnings, .. } = Results::read(folder)?;
    let domain = domain.map(|name| registry.find_puzzle(name)).transpose()?;
    rows.retain(|row| domain.is_none_or(|puzzle| puzzle.name() == row.domain));
    rows.retain(|row| !manifest.datasets.iter().any(|set| set.leaves_out(&row.dataset, &row.instance)));
    rows.sort_by(|a, b| a.key().cmp(&b.key()));
    ensure!(!rows.is_empty(), "{} has no such runs to choose from", folder.display());

    let domains = distinct(rows.iter().map(|row| row.domain.as_str()));
    let has_rows: HashSet<_> = rows.iter().map(|row| &row.strategy).collect();
    let labels = distinct(manifest.strategies.iter().chain(rows.iter().map(|row| &row.strategy)));
    let mut candidates = Vec::new();
    for label in labels.into_iter().filter(|label| has_rows.contains(label)) {
        let specs = as_members(registry, &spec_of(label, &manifest), &manifest, &rows, label);
        let spec = specs[0].clone();
        // A model's file is relative to a config that is not at hand.
        let bare = spec.parse().map_or(spec.clone(), |spec: Spec| spec.without("model").to_string());
        let alone = format!("portfolio(members=[{bare}])");
        let is_outside = rows.iter().any(|row| row.strategy == *label && row.is_outside());
        let has_plugin = |row: &Row| row.strategy == *label && !row.options.plugins().is_empty();
        let needs_plugin = registry.loaded.is_empty() && rows.iter().any(has_plugin);
        let mut leave_out = |reason: &str| warnings.push(format!("left out {label}: {reason}"));
        match domains.iter().find_map(|domain| registry.solver(domain, &alone).err()) {
            _ if is_outside => leave_out("it is an outside program"),
            _ if specs.len() > 1 => leave_out("the datasets give it different options"),
            Some(_) if needs_plugin => {
                leave_out("it uses a plugin; name its file with `searchlab --plugin FILE tune`")
            }
            Some(refusal) => leave_out(&refusal.to_string()),
            None => {
                let has_own_graph = sets_the_puzzle(registry, &domains, &spec);
                candidates.push(Candidate { label, spec, has_own_graph });
            }
        }
    }
    let names = some_of(candidates.iter().map(|candidate| candidate.label.to_string()), ", ");
    ensure!(
        candidates.len() > 1,
        "a portfolio needs runs of two strategies that can be its members, and {} has {}; run more, such as wastar and greedy{}",
        folder.display(),
        if candidates.is_empty() { "none".into() } else { format!("only {names}") },
        warnings.iter().map(|warning| format!("\n  {warning}")).collect::<String>(),
    );

    let datasets = rows.chunk_by(|a, b| (&a.domain, &a.dataset) == (&b.domain, &b.dataset));
    let instances: Vec<_> = datasets.flat_map(|rows| efforts(rows, &candidates)).collect();
    ensure!(
        instances.len() >= 2 * FOLDS,
        "cross-validation needs {} instances that all those strategies have run, and {} has {}",
        2 * FOLDS,
        folder.display(),
        instances.len()
    );
    let model = Model::new(manifest.limits, manifest.report.measure, &instances);
    let (shares, scores) = choice::choose(&model, &instances, most_members);
    Ok((table(&candidates, &shares, &scores, &model), warnings))
}

/// Each candidate's effort on each instance of one dataset that all of them have run.
fn efforts(rows: &[Row], candidates: &[Candidate]) -> Vec<Vec<Effort>> {
    let is_candidate = |row: &&Row| candidates.iter().any(|candidate| candidate.label == row.strategy);
    let floors = Floors::of(rows.iter().filter(is_candidate));
    let on_instance = |rows: &[Row]| {
        let effort = |candidate: &Candidate| {
            let repeats = rows.iter().filter(|row| row.strategy == candidate.label);
            Effort::of(repeats, |row| floors.footprint(row, candidate.has_own_graph))
        };
        candidates.iter().map(effort).collect()
    };
    rows.chunk_by(|a, b| a.instance == b.instance).filter_map(on_instance).collect()
}

/// Whether a SPEC gives an option of the puzzle, such as `h`.
fn sets_the_puzzle(registry: &Registry, domains: &[&str], spec: &str) -> bool {
    let given = spec.parse().map_or(Vec::new(), |spec: Spec| spec.options);
    let puzzles = domains.iter().filter_map(|domain| registry.find_puzzle(domain).ok());
    let mut declared = puzzles.flat_map(|puzzle| registry.puzzle_options(puzzle));
    declared.any(|option| given.iter().any(|(name, _)| *name == option.name))
}

/// The SPEC that a label stands for without the config's own names.
fn spec_of(label: &str, manifest: &Manifest) -> String {
    let expanded = || {
        let given: Spec = label.parse().ok()?;
        let defined = manifest.config.get("define")?.get(&given.name).and_then(Value::as_str)?;
        Some(super::setup::lineup::overridden(defined.parse().ok()?, &given).to_string())
    };
    expanded().unwrap_or_else(|| label.to_owned())
}

/// The SPECs with which a member would repeat a strategy's runs, of which there must be some. A member gets the
/// puzzle's options and the model from its dataset, but its strategy's options have to be spelled out.
fn as_members(
    registry: &Registry,
    spec: &str,
    manifest: &Manifest,
    rows: &[Row],
    label: &str,
) -> Vec<String> {
    let Ok(given) = spec.parse::<Spec>() else { return vec![spec.into()] };
    let declared = registry.find_strategy(&given.name).map_or(Vec::new(), |it| registry.strategy_options(it));
    let is_open =
        |name: &str| name != "model" && declared.iter().any(|it| it.name == name) && !given.sets(name);
    let datasets = distinct(rows.iter().filter(|row| row.strategy == label).map(|row| &row.dataset));
    distinct(datasets.into_iter().map(|name| {
        let options = manifest.datasets.iter().filter(|set| set.name == *name).flat_map(|set| &set.options);
        let added = options.filter(|(name, _)| is_open(name));
        let added =
            added.filter_map(|(name, value)| Some((name.clone(), options::Value::parse(value).ok()?)));
        Spec { name: given.name.clone(), options: given.options.iter().cloned().chain(added).collect() }
            .to_string()
    }))
}

fn definition(candidates: &[Candidate], shares: &[u32]) -> String {
    let mut members: Vec<_> = (0..shares.len()).filter(|&member| shares[member] > 0).collect();
    members.sort_by_key(|&member| turn_order(member, shares));
    let specs: toml::Value =
        members.iter().map(|&member| candidates[member].spec.as_str()).collect::<Vec<_>>().into();
    let shares: toml::Value = members.iter().map(|&member| shares[member]).collect::<Vec<_>>().into();
    match members[..] {
        // As a member it would build a second graph, and need more than its runs did.
        [only] if candidates[only].has_own_graph => format!("strategy = {}\n", specs[0]),
        _ => format!("strategy = \"portfolio\"\nmembers = {specs}\nshares = {shares}\n"),
    }
}

fn table(candidates: &[Candidate], shares: &[u32], scores: &Scores, model: &Model) -> String {
    let single = printable(candidates[scores.single].label);
    let verdict = if shares.iter().filter(|&&share| share > 0).count() == 1 {
        "#\n# No portfolio is shown to beat one strategy here.\n"
    } else {
        ""
    };
    let lines = [
        (format!("Tuned portfolio, cross-validated in {FOLDS} folds"), scores.tuned),
        ("One strategy, chosen and cross-validated alike".into(), scores.tuned_single),
        (format!("Best single strategy in hindsight: {single}"), scores.best_single),
        ("Virtual best".into(), scores.virtual_best),
    ];
    let lines = lines
        .map(|(name, score)| format!("# {:>8}  {:>10}  {name}\n", score.answered, model.show(score.mean())));
    format!(
        "# Worked out from the stored runs of {} strategies on {}, and not run.\n\
         # PAR10 is the mean {}, with {} for an unanswered instance.\n\
         #\n# answered       PAR10\n{}{verdict}\n[define.tuned]\n{}",
        candidates.len(),
        plural(scores.tuned.instances, "instance"),
        model.effort(),
        model.show(model.penalised(None)),
        lines.concat(),
        definition(candidates, shares),
    )
}
