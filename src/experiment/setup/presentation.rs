//! A config's `[report]` table, checked against the experiment's strategies.

use std::collections::HashSet;

use toml::{Spanned, Value};

use crate::experiment::config::tables::PlotTable;
use crate::experiment::{Config, Dataset, Lineup};
use crate::input::{InputError, quoted};
use crate::options::OptionError;
use crate::results::{KeptDataset, KeptInstance, Measure, Plot, Presentation, Quantity};
use crate::text::distinct;

const UNITS_AN_INCH: [(&str, f64); 4] = [("in", 1.0), ("cm", 2.54), ("mm", 25.4), ("pt", 72.27)];

pub(crate) fn resolve(
    config: &Config,
    lineup: &Lineup,
    datasets: &[Dataset],
) -> Result<Presentation, InputError> {
    let table = &config.written.report;
    let refuse =
        |spec: &Spanned<String>, cause: &str| config.error(spec.span(), format!("[report]: {cause}"));
    let all = |spec: &Spanned<String>| {
        lineup.find(spec.get_ref()).map_err(|error| refuse(spec, &error.to_string()))
    };
    let one = |spec: &Spanned<String>| match <[String; 1]>::try_from(all(spec)?) {
        Ok([label]) => Ok(label),
        Err(_) => Err(refuse(spec, &format!("`{}` stands for several strategies; name one", spec.get_ref()))),
    };

    let mut shown = Presentation { pdf: table.pdf, latex: table.latex, ..Presentation::default() };
    for spec in &table.strategies {
        for label in all(spec)? {
            if shown.strategies.contains(&label) {
                return Err(refuse(spec, &format!("`{label}` is listed twice; remove one")));
            }
            shown.strategies.push(label);
        }
    }
    let (mut taken, mut named) = (HashSet::new(), HashSet::new());
    for (spec, name) in &table.names {
        if name.trim().is_empty() || !taken.insert(name) {
            return Err(refuse(
                spec,
                &format!("the name {} is empty or taken; choose another", quoted(name)),
            ));
        }
        let variants = lineup.variants_of(spec.get_ref());
        let labels =
            all(spec).or_else(|error| if variants.is_empty() { Err(error) } else { Ok(Vec::new()) })?;
        // A name alone may be one strategy and a family too.
        let own = Some(&labels).filter(|labels| labels.len() == 1).map(|labels| labels[0].clone());
        let family = if labels.len() > 1 { labels } else { variants };
        if !named.insert(own.clone().ok_or_else(|| family.clone())) {
            return Err(refuse(spec, &format!("`{}` is named twice; remove one", spec.get_ref())));
        }
        shown.families.extend(family.into_iter().map(|label| (label, name.clone())));
        shown.names.extend(own.map(|label| (label, name.clone())));
    }
    if let Some(measure) = &table.measure {
        shown.measure = choose(config, "measure", measure, Measure::NAMED)?;
    }
    for PlotTable { x, y } in &table.plot {
        let attributes = datasets.iter().flat_map(|dataset| dataset.instances[0].attributes());
        let names = attributes.map(|(name, _)| name).chain([Plot::SHORTEST]).collect::<Vec<_>>();
        let names = distinct(names.into_iter().chain(lineup.option_names()));
        let x = choose(config, "option or attribute", x, names.iter().map(|&name| (name, name)))?.to_owned();
        let plot = Plot { x, y: choose(config, "quantity for `y`", y, Quantity::NAMED)? };
        if !shown.plots.contains(&plot) {
            shown.plots.push(plot);
        }
    }
    let one_shown = |spec: &Spanned<String>, role: &str| {
        let label = one(spec)?;
        if !shown.strategies.is_empty() && !shown.strategies.contains(&label) {
            return Err(refuse(spec, &format!("the {role} `{label}` is not shown; add it to `strategies`")));
        }
        Ok(label)
    };
    shown.baseline = table.baseline.as_ref().map(|spec| one_shown(spec, "baseline")).transpose()?;
    for pair in &table.pairs {
        let rule = "[report]: each of `pairs` is two different strategies, as in [[\"bfs\", \"astar\"]]";
        let malformed = || config.error(pair.span(), rule);
        let Some([Value::String(across), Value::String(up)]) = pair.get_ref().as_array().map(Vec::as_slice)
        else {
            return Err(malformed());
        };
        let [across, up] =
            [across, up].map(|spec| one_shown(&Spanned::new(pair.span(), spec.clone()), "strategy"));
        let labels = [across?, up?];
        if labels[0] == labels[1] {
            return Err(malformed());
        }
        if !shown.pairs.contains(&labels) {
            shown.pairs.push(labels);
        }
    }
    if let Some(size) = &table.figure_size {
        let rule = "[report]: `figure_size` is a width of 3 to 20 in and a height of 1.5 to 20 in, as in \
                    [3.3, 2.4] or [\"8.5cm\", \"6cm\"]";
        shown.figure_inches =
            Some(figure_inches(size.get_ref()).ok_or_else(|| config.error(size.span(), rule))?);
    }
    for dataset in datasets.iter().filter(|_| table.replays) {
        shown.replays.push(keep(dataset).ok_or_else(|| {
            let domain = dataset.puzzle.name();
            config.file_error(format!("[report]: {domain} cannot export its instances; remove `replays`"))
        })?);
    }
    Ok(shown)
}

/// The value that goes with a name, in any letter case.
fn choose<'a, T>(
    config: &Config,
    kind: &str,
    given: &Spanned<String>,
    named: impl IntoIterator<Item = (&'a str, T), IntoIter: Clone>,
) -> Result<T, InputError> {
    let (named, wanted) = (named.into_iter(), given.get_ref().trim());
    let found = named.clone().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.map(|(_, value)| value).ok_or_else(|| {
        let unknown = OptionError::unknown(kind, wanted, named.map(|(name, _)| name));
        config.error(given.span(), format!("[report]: {unknown}"))
    })
}

fn keep(dataset: &Dataset) -> Option<KeptDataset> {
    let instances = dataset.instances.iter().map(|instance| {
        Some(KeptInstance {
            id: instance.id().to_owned(),
            name: instance.name().map(Into::into),
            text: instance.exported()?,
        })
    });
    let instances = instances.collect::<Option<_>>()?;
    Some(KeptDataset { domain: dataset.puzzle.name().into(), dataset: dataset.name.clone(), instances })
}

fn figure_inches(size: &Value) -> Option<[f64; 2]> {
    let [width, height] = size.as_array()?.as_slice() else { return None };
    let size = [inches(width)?, inches(height)?];
    Presentation::INCHES.iter().zip(&size).all(|(range, side)| range.contains(side)).then_some(size)
}

/// A bare number is inches.
fn inches(length: &Value) -> Option<f64> {
    let text = length.as_str().map_or_else(|| length.to_string(), |text| text.trim().to_ascii_lowercase());
    let unit = UNITS_AN_INCH.iter().find_map(|&(unit, per_inch)| Some((text.strip_suffix(unit)?, per_inch)));
    let (number, per_inch) = unit.unwrap_or((&text, 1.0));
    // Rounded, so that the manifest gives back exactly what it was given.
    Some((number.trim().parse::<f64>().ok()? / per_inch * 1e4).round() / 1e4)
}
