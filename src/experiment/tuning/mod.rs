//! Chooses a portfolio's members and shares from stored runs, without making any.

mod choice;
mod model;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use self::choice::{FOLDS, Scores};
use self::model::{Effort, Model};
use crate::harness::Registry;
use crate::options::Spec;
use crate::results::{Manifest, Results, Row};
use crate::text::{distinct, plural, printable, some_of};

pub(crate) struct Tuned {
    /// A `[define.tuned]` table, with its scores in comments above it.
    pub table: String,
    pub warnings: Vec<String>,
}

/// `domain` keeps to the runs of one puzzle.
pub(crate) fn tune(
    registry: &Registry,
    folder: &Path,
    most_members: usize,
    domain: Option<&str>,
) -> Result<Tuned> {
    let Results { manifest, mut rows, mut warnings, .. } = Results::read(folder)?;
    let domain = domain.map(|name| registry.find_puzzle(name)).transpose()?;
    rows.retain(|row| domain.is_none_or(|puzzle| puzzle.name() == row.domain));
    rows.sort_by(|a, b| a.key().cmp(&b.key()));
    ensure!(!rows.is_empty(), "{} has no such runs to choose from", folder.display());

    let domains = distinct(rows.iter().map(|row| row.domain.as_str()));
    let has_rows: HashSet<_> = rows.iter().map(|row| &row.strategy).collect();
    let labels = distinct(manifest.strategies.iter().chain(rows.iter().map(|row| &row.strategy)));
    let (mut candidates, mut left_out) = (Vec::new(), Vec::new());
    for label in labels.into_iter().filter(|label| has_rows.contains(label)) {
        let spec = spec_of(label, &manifest);
        let alone = format!("portfolio(members=[{}])", without_model(&spec));
        match domains.iter().find_map(|domain| registry.solver(domain, &alone).err()) {
            _ if rows.iter().any(|row| row.strategy == *label && row.is_outside()) => {
                left_out.push(format!("{label}: it is an outside program"))
            }
            Some(refusal) => left_out.push(format!("{label}: {refusal}")),
            None => candidates.push((label.as_str(), spec)),
        }
    }
    warnings.extend(left_out.iter().map(|reason| format!("left out {reason}")));
    let names = some_of(candidates.iter().map(|(label, _)| label.to_string()), ", ");
    ensure!(
        candidates.len() > 1,
        "a portfolio needs runs of two strategies that can be its members, and {} has {}; run more, such as wastar and greedy{}",
        folder.display(),
        if candidates.is_empty() { "none".into() } else { format!("only {names}") },
        warnings.iter().map(|warning| format!("\n  {warning}")).collect::<String>(),
    );

    let same_instance =
        |a: &Row, b: &Row| (&a.domain, &a.dataset, &a.instance) == (&b.domain, &b.dataset, &b.instance);
    let efforts = |rows: &[Row]| {
        let effort = |&(label, _): &(&str, _)| Effort::of(rows.iter().filter(|row| row.strategy == label));
        candidates.iter().map(effort).collect::<Option<Vec<_>>>()
    };
    let instances: Vec<_> = rows.chunk_by(same_instance).filter_map(efforts).collect();
    ensure!(
        instances.len() >= 2 * FOLDS,
        "cross-validation needs {} instances that all those strategies have run, and {} has {}",
        2 * FOLDS,
        folder.display(),
        instances.len()
    );
    let model = Model::new(manifest.limits, manifest.report.measure, &instances);
    let (shares, scores) = choice::choose(&model, &instances, most_members);
    Ok(Tuned { table: table(&candidates, &shares, &scores, &model), warnings })
}

/// The SPEC that a label stands for without the config's own names.
fn spec_of(label: &str, manifest: &Manifest) -> String {
    let expanded = || {
        let given: Spec = label.parse().ok()?;
        let defined = manifest.config.get("define")?.get(&given.name).and_then(Value::as_str)?;
        Some(super::lineup::overridden(defined.parse().ok()?, &given).to_string())
    };
    expanded().unwrap_or_else(|| label.to_owned())
}

/// A model's file is relative to a config that is not at hand.
fn without_model(spec: &str) -> String {
    spec.parse().map_or_else(|_| spec.into(), |spec: Spec| spec.without("model").to_string())
}

fn table(candidates: &[(&str, String)], shares: &[u32], scores: &Scores, model: &Model) -> String {
    let mut members: Vec<_> = candidates.iter().zip(shares).filter(|(_, share)| **share > 0).collect();
    members.sort_by_key(|&(_, share)| std::cmp::Reverse(share));
    let specs: toml::Value = members.iter().map(|((_, spec), _)| spec.as_str()).collect::<Vec<_>>().into();
    let shares: toml::Value = members.iter().map(|(_, share)| **share).collect::<Vec<_>>().into();
    let single = printable(candidates[scores.single].0);
    let verdict =
        if members.len() == 1 { "#\n# No portfolio is shown to beat one strategy here.\n" } else { "" };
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
         #\n# answered       PAR10\n{}{verdict}\n[define.tuned]\nstrategy = \"portfolio\"\nmembers = {specs}\nshares = {shares}\n",
        candidates.len(),
        plural(scores.tuned.instances, "instance"),
        model.effort(),
        model.show(model.penalised(None)),
        lines.concat(),
    )
}
