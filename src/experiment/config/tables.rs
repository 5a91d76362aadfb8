//! A config's `[[dataset]]`, `[report]`, `[ranker]` and `[slurm]` tables, as written.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::options;

pub(crate) const DATASET_KEYS: &[&str] = &["path", "name", "domain", "ids", "reference", "options"];

#[derive(Clone, Deserialize)]
pub(crate) struct DatasetTable {
    pub path: Spanned<String>,
    pub name: Option<Spanned<String>>,
    pub domain: Option<Spanned<String>>,
    pub ids: Option<Spanned<Vec<Value>>>,
    pub reference: Option<Spanned<String>>,
    #[serde(default)]
    pub options: BTreeMap<Spanned<String>, Value>,
}

pub(crate) const REPORT_KEYS: &[&str] = &[
    "strategies",
    "names",
    "baseline",
    "measure",
    "reference",
    "plot",
    "pairs",
    "figure_size",
    "pdf",
    "latex",
    "replays",
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ReportTable {
    pub strategies: Vec<Spanned<String>>,
    pub names: BTreeMap<Spanned<String>, String>,
    pub baseline: Option<Spanned<String>>,
    pub measure: Option<Spanned<String>>,
    pub reference: Option<Spanned<String>>,
    pub plot: Vec<PlotTable>,
    pub pairs: Vec<Spanned<Value>>,
    pub figure_size: Option<Spanned<Value>>,
    pub pdf: bool,
    pub latex: bool,
    pub replays: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlotTable {
    pub x: Spanned<String>,
    pub y: Spanned<String>,
}

pub(crate) const RANKER_KEYS: &[&str] = &["model", "expansions"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankerTable {
    pub model: Option<Spanned<String>>,
    pub expansions: Option<Spanned<Value>>,
}

pub(crate) type SlurmTable = BTreeMap<Spanned<String>, Value>;

pub(crate) fn option_value(value: &Value) -> options::Value {
    match value {
        Value::Array(items) => options::Value::List(items.iter().map(option_value).collect()),
        Value::String(text) => options::Value::Text(text.clone()),
        Value::Float(number) => options::Value::Text(number.to_string()),
        other => options::Value::Text(other.to_string()),
    }
}

/// A text without its quotes, and any other value as TOML spells it.
pub(crate) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
