//! A linear model's file: a weight for each named feature, and where the weights came from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::input::{InputError, Source};

/// The newest version of the format. Added keys do not raise it.
pub(crate) const VERSION: u64 = 1;

/// Far above any fitted weight, and low enough that no score overflows.
const LARGEST_WEIGHT: f64 = 1e12;
const REMEDY: &str = "restore it, or make another with `searchlab ranker train`";

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Model {
    pub format_version: u64,
    pub domain: String,
    /// A move's score is the sum of each feature times its weight.
    pub weights: BTreeMap<String, f64>,
    /// The root mean square of each feature's right-minus-wrong differences in training.
    #[serde(default)]
    pub spreads: BTreeMap<String, f64>,
    #[serde(default)]
    pub ridge: f64,
    #[serde(default)]
    pub learning_curve: Vec<CurvePoint>,
    /// A hash of each training instance, up to symmetry.
    #[serde(default)]
    pub trained_on: Vec<String>,
}

/// Held-out accuracy after training on so many instances.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CurvePoint {
    pub instances: usize,
    pub top1: f64,
}

impl Model {
    pub(crate) fn parse(source: &Source) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Versioned {
            format_version: u64,
        }

        let damaged = |error: serde_json::Error| {
            let (line, cause) = (error.line().max(1), error.to_string());
            let text = source.text().lines().nth(line - 1).unwrap_or_default().to_ascii_lowercase();
            let cause = match cause.split(" at line ").next() {
                Some(cause) if !["nan", "infinity", ": null"].iter().any(|word| text.contains(word)) => cause,
                _ => "it has NaN, an infinity or null where a number belongs",
            };
            source.error(line, format!("the model is damaged: {cause}; {REMEDY}"))
        };
        // The version comes first: a newer format need not have today's keys.
        let version = serde_json::from_str::<Versioned>(source.text()).map_err(damaged)?.format_version;
        if version > VERSION {
            return Err(source.file_error(format!(
                "the model is version {version}, and this searchlab reads up to version {VERSION}; use a newer searchlab"
            )));
        }
        let model: Self = serde_json::from_str(source.text()).map_err(damaged)?;
        match model.weights.iter().chain(&model.spreads).find(|(_, value)| value.abs() > LARGEST_WEIGHT) {
            Some((name, value)) => {
                Err(source.file_error(format!("the model is damaged: `{name}` is {value:e}; {REMEDY}")))
            }
            None => Ok(model),
        }
    }

    /// Says why the model does not fit a puzzle with these features.
    pub(crate) fn check(&self, domain: &str, features: &[&str]) -> Result<(), String> {
        check_domain(&self.domain, domain)?;
        check_names("features", self.weights.keys(), features, true)
    }
}

pub(super) fn check_domain(own: &str, domain: &str) -> Result<(), String> {
    if own == domain {
        return Ok(());
    }
    Err(format!("the model is for {own}, not {domain}; train one on {domain} instances"))
}

/// Says how a model's own names for `what` it reads differ from the puzzle's.
pub(super) fn check_names<'a>(
    what: &str,
    own: impl Iterator<Item = &'a String>,
    known: &[&str],
    needs_all: bool,
) -> Result<(), String> {
    let own: Vec<_> = own.map(String::as_str).collect();
    let unknown: Vec<_> = own.iter().copied().filter(|name| !known.contains(name)).collect();
    let missing: Vec<_> = known.iter().copied().filter(|name| needs_all && !own.contains(name)).collect();
    let list = |what: &str, names: &[&str]| {
        let more = if names.len() > 3 { format!(" and {} more", names.len() - 3) } else { String::new() };
        (!names.is_empty()).then(|| format!("{what} {}{more}", names[..names.len().min(3)].join(", ")))
    };
    let faults: Vec<_> =
        [list("it has unknown", &unknown), list("it lacks", &missing)].into_iter().flatten().collect();
    if faults.is_empty() {
        return Ok(());
    }
    Err(format!("the model is for another set of {what} ({}); train it again", faults.join("; ")))
}
