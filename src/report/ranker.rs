//! A model's accuracy, in words and cells for the terminal, the pages and summary.csv.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::charts::{self, Chart};
use super::files;
use super::merge::Merged;
use super::text::{decimal, grouped, plural, printable};
use crate::results::{Comparison, Coverage, Evaluation};

/// Begins the names of the charts of `ranker eval`.
const SLUG: &str = "ranker";

pub(super) const COLUMNS: [&str; 5] =
    ["ranker_top1", "ranker_top1_low", "ranker_top1_high", "ranker_decisions", "lower_bound_top1"];

/// A table with a heading row, and the sentences below it.
#[derive(Serialize)]
pub(crate) struct Account {
    rows: Vec<[String; 4]>,
    notes: Vec<String>,
}

impl Account {
    pub(crate) fn new(coverage: &Coverage, comparison: Option<&Comparison>) -> Self {
        let (mut rows, mut notes) = (Vec::new(), vec![describe(coverage)]);
        if let Some(Comparison { scorers, lead }) = comparison {
            rows.push(["Scorer", "Top-1", "95% interval", "Top-3"].map(String::from));
            for accuracy in scorers {
                let (name, top1) = (printable(&accuracy.scorer), accuracy.top1);
                let interval = format!("{} to {}", percent(top1.low), percent(top1.high));
                rows.push([name, percent(top1.value), interval, percent(accuracy.top3)]);
            }
            let [lead, low, high] = [lead.value, lead.low, lead.high].map(|fraction| 100.0 * fraction);
            notes.push(format!(
                "Model minus lower bound: {lead:+.1} points of top-1 ({low:+.1} to {high:+.1})."
            ));
        }
        Self { rows, notes }
    }

    pub(crate) fn of(evaluation: &Evaluation) -> Self {
        let mut account = Self::new(&evaluation.coverage, evaluation.comparison.as_ref());
        account
            .notes
            .insert(0, printable(&format!("Model: {} ({}).", evaluation.model, evaluation.model_hash)));
        if let Some(best) = evaluation.features.iter().max_by(|a, b| a.top1_alone.total_cmp(&b.top1_alone)) {
            let (name, top1) = (printable(&best.name), percent(best.top1_alone));
            account.notes.push(format!("The best feature alone, {name}, has a top-1 of {top1}."));
        }
        account.notes.extend(overlap(evaluation).map(|warning| format!("Caution: {warning}.")));
        account
    }

    pub(crate) fn text(&self) -> String {
        let rows = self
            .rows
            .iter()
            .map(|[scorer, top1, interval, top3]| format!("{scorer:12}{top1:>7}{interval:>18}{top3:>8}"));
        rows.chain(self.notes.iter().cloned()).map(|line| line + "\n").collect()
    }
}

/// The warning that the model was tested on instances that it knows.
pub(crate) fn overlap(Evaluation { trained_on, coverage, .. }: &Evaluation) -> Option<String> {
    (*trained_on > 0).then(|| {
        let instances = plural(coverage.labelled, "instance");
        format!("the model was trained on {trained_on} of these {instances} (up to symmetry), so this is not held-out accuracy")
    })
}

pub(crate) fn describe(Coverage { offered, labelled, decisions, expansions, left_out }: &Coverage) -> String {
    let (decisions, offered, budget) =
        (plural(*decisions, "decision"), plural(*offered, "instance"), grouped(*expansions));
    let reasons: Vec<_> = left_out.iter().map(|(reason, count)| format!("{count} {reason}")).collect();
    let reasons = if reasons.is_empty() { "none".into() } else { printable(&reasons.join(", ")) };
    let unit = if *expansions == 1 { "expansion" } else { "expansions" };
    format!("{decisions} on {labelled} of {offered}, with {budget} {unit} for each. Left out: {reasons}.")
}

/// Writes the charts of one evaluation into `out/charts`, in place of an earlier one's and beside a report's.
pub(crate) fn write_charts(evaluation: &Evaluation, out: &Path) -> Result<()> {
    let charts = charts::ranker::draw(evaluation, SLUG, false)?;
    files::write_signed(&out.join("charts"), charts.iter().flat_map(Chart::files), is_eval_chart)
}

/// Whether a file's name is one that [`write_charts`] gives.
pub(super) fn is_eval_chart(file: &str) -> bool {
    file.split('.').next() == Some(SLUG)
}

pub(super) fn find<'a>(merged: &'a Merged, domain: &str, dataset: &str) -> Option<&'a Evaluation> {
    let mut evaluations = merged.manifests.iter().flat_map(|manifest| &manifest.ranker);
    evaluations.find(|evaluation| evaluation.domain == domain && evaluation.dataset == dataset)
}

/// The values of [`COLUMNS`].
pub(super) fn cells(evaluation: Option<&Evaluation>) -> [String; 5] {
    let Some(Evaluation { coverage, comparison: Some(comparison), .. }) = evaluation else {
        return Default::default();
    };
    let [model, bound, _] = comparison.scorers.each_ref().map(|accuracy| accuracy.top1);
    [model.value, model.low, model.high, coverage.decisions as f64, bound.value]
        .map(|value| decimal(value, 4))
}

pub(super) fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}
