//! The data of the per-instance table, which instances.js shows a page at a time.

use anyhow::Result;
use serde_json::{Value, json};

use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::trial::{Class, Trial};
use crate::results::{Length, Metric};
use crate::text::{decimal, figures, printable};

/// Each with its heading, and its unit in terms of runs.csv's.
const MEASURES: [(Metric, &str, f64); 5] = [
    (Metric::Time, "Time (ms)", 1.0),
    (Metric::Expanded, "Nodes expanded", 1.0),
    (Metric::Length, "Solution length", 1.0),
    (Metric::Memory, "Peak memory (KiB)", 1024.0),
    (Metric::Generated, "Nodes generated", 1.0),
];

/// JSON that cannot end the script element that holds it.
pub(crate) fn to_json(section: &Section) -> Result<String> {
    let measures = &MEASURES[..if section.measure == Metric::Generated { 5 } else { 4 }];
    let cells = |series: &Series| -> Vec<Value> {
        series.trials.iter().map(|trial| cell(trial.as_ref(), measures)).collect()
    };
    // A column at a time, since a tree of JSON values is many times the size of its text.
    let columns = section.series.iter().map(|series| serde_json::to_string(&cells(series)));
    let columns = columns.collect::<Result<Vec<_>, _>>()?.join(",\n");
    let headings = json!({
        "classes": Class::all().map(Class::label).collect::<Vec<_>>(),
        "instances": section.seen.iter().map(|instance| printable(instance)).collect::<Vec<_>>(),
        "titles": (0..section.seen.len()).map(|place| section.title_of(place).unwrap_or_default()).collect::<Vec<_>>(),
        "chosen": measures.iter().position(|measure| measure.0 == section.measure),
        "measures": measures.iter().map(|&(metric, heading, _)| {
            let ranked = section.is_ranked(metric);
            let unlike = if metric.counts_nodes() { ", in different spaces" } else { ", measured in unlike ways" };
            json!({"name": format!("{heading}{}", if ranked { "" } else { unlike }), "best": format!("Best {}", metric.word()), "ranked": ranked})
        }).collect::<Vec<_>>(),
        "strategies": section.series.iter().map(|series| &series.name).collect::<Vec<_>>(),
    });
    Ok(format!("{{\"headings\":{headings},\n\"columns\":[{columns}]}}").replace('<', "\\u003c"))
}

/// The class's index, and then the measures if the trial was answered.
fn cell(trial: Option<&Trial>, measures: &[(Metric, &str, f64)]) -> Value {
    let class = trial.map_or(Class::NotRun, |trial| trial.class);
    let mut cell = vec![json!(Class::all().position(|other| other == class))];
    if let Some(trial) = trial.filter(|trial| trial.is_answered()) {
        // Three figures would show costs as equal that are not.
        let is_fractional = trial.repeats.iter().filter_map(|row| row.length).any(|it| it.whole().is_none());
        let measure = |&(metric, _, unit): &(Metric, &str, f64)| {
            let text = trial.value(metric).map(|value| match metric {
                Metric::Length if is_fractional => decimal(value, Length::DECIMALS),
                _ => figures(value / unit),
            });
            text.and_then(|text| text.parse().ok()).map_or(Value::Null, Value::Number)
        };
        cell.extend(measures.iter().map(measure));
    }
    Value::Array(cell)
}
