//! A model's accuracy, in words and cells for the terminal, the pages and summary.csv.

use serde::Serialize;

use crate::learn::{Accuracy, Comparison, Coverage, Evaluation, Interval, Rival};
use crate::text::{decimal, grouped, plural, printable};

pub(super) const COLUMNS: [&str; 5] =
    ["ranker_top1", "ranker_top1_low", "ranker_top1_high", "ranker_decisions", "lower_bound_top1"];

/// A table with a heading row, and the sentences below it.
#[derive(Serialize)]
pub(crate) struct AccuracyTable {
    rows: Vec<[String; 4]>,
    notes: Vec<String>,
}

impl AccuracyTable {
    pub(crate) fn new(coverage: &Coverage, comparison: Option<&Comparison>) -> Self {
        let (mut rows, mut notes) = (Vec::new(), vec![describe(coverage)]);
        if let Some(Comparison { scorers, lead, rivals }) = comparison {
            rows.push(["Scorer", "Top-1", "95% interval", "Top-3"].map(String::from));
            for accuracy in in_order(scorers, rivals) {
                let (name, top1) = (printable(&accuracy.scorer), accuracy.top1);
                let interval = format!("{} to {}", percent(top1.low), percent(top1.high));
                rows.push([name, percent(top1.value), interval, percent(accuracy.top3)]);
            }
            notes.push(difference("Model minus lower bound", lead));
            let of_rival =
                |rival: &Rival| difference(&format!("{} minus model", rival.accuracy.scorer), &rival.lead);
            notes.extend(rivals.iter().map(of_rival));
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
        account.notes.extend(overlaps(evaluation).map(|warning| format!("Caution: {warning}.")));
        account
    }

    pub(crate) fn text(&self) -> String {
        let width = self.rows.iter().map(|row| row[0].chars().count()).fold(12, usize::max);
        let rows = self
            .rows
            .iter()
            .map(|[scorer, top1, interval, top3]| format!("{scorer:width$}{top1:>7}{interval:>18}{top3:>8}"));
        rows.chain(self.notes.iter().cloned()).map(|line| line + "\n").collect()
    }
}

/// The model, its rivals, the lower bound and chance.
pub(super) fn in_order<'a>(
    [model, baselines @ ..]: &'a [Accuracy; 3],
    rivals: &'a [Rival],
) -> Vec<&'a Accuracy> {
    [model].into_iter().chain(rivals.iter().map(|rival| &rival.accuracy)).chain(baselines).collect()
}

fn difference(what: &str, lead: &Interval) -> String {
    let [lead, low, high] = [lead.value, lead.low, lead.high].map(|fraction| 100.0 * fraction);
    printable(&format!("{what}: {lead:+.1} points of top-1 ({low:+.1} to {high:+.1})."))
}

/// A warning for each model that was tested on instances that it knows.
pub(crate) fn overlaps(evaluation: &Evaluation) -> impl Iterator<Item = String> {
    let rivals = evaluation.comparison.iter().flat_map(|comparison| &comparison.rivals);
    let rivals = rivals.map(|rival| (printable(&rival.accuracy.scorer), rival.trained_on));
    let models = [("the model".to_owned(), evaluation.trained_on)].into_iter().chain(rivals);
    models.filter(|&(_, known)| known > 0).map(|(model, known)| {
        let instances = plural(evaluation.coverage.labelled, "instance");
        format!("{model} was trained on {known} of these {instances} (up to symmetry), so this is not held-out accuracy")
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

/// The values of [`COLUMNS`].
pub(super) fn cells(evaluation: Option<&Evaluation>) -> [String; 5] {
    let Some(Evaluation { coverage, comparison: Some(comparison), .. }) = evaluation else {
        return Default::default();
    };
    let [model, bound, _] = comparison.scorers.each_ref().map(|accuracy| accuracy.top1);
    [model.value, model.low, model.high, coverage.decisions as f64, bound.value]
        .map(|value| decimal(value, 4))
}

pub(crate) fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}
