//! The known shortest lengths of an experiment's instances: those in a file of lengths, and those that they state.

use std::collections::{BTreeMap, HashSet};

use crate::experiment::{Config, Dataset};
use crate::input::{Fields, InputError, Source, Table, quoted};
use crate::puzzles::Instance;
use crate::results::{Given, Ids, Known, Length, Reference};
use crate::search::Scale;

/// The names that the column of lengths may have.
const LENGTH_COLUMNS: [&str; 2] = ["moves", "cost"];

/// What each dataset's own reference says of it, or else that of `[report]`. Where that is silent, an instance's own
/// statement counts.
pub(crate) fn of(config: &Config, datasets: &[Dataset]) -> Result<Vec<Reference>, InputError> {
    let mut served: BTreeMap<_, (_, Vec<_>)> = BTreeMap::new();
    for dataset in datasets {
        let own = dataset.table.as_ref().and_then(|table| Some(("[[dataset]]", table.reference.as_ref()?)));
        if let Some(named) = own.or(config.written.report.reference.as_ref().map(|file| ("[report]", file))) {
            served.entry(named.1.span().start).or_insert((named, Vec::new())).1.push(dataset);
        }
    }
    let mut references = Vec::new();
    for ((table, file), datasets) in served.into_values() {
        let read =
            Source::read(&config.base().join(file.get_ref())).and_then(|text| matched(&text, &datasets));
        references.extend(
            read.map_err(|error| config.error(file.span(), format!("{table}: the reference {error}")))?,
        );
    }
    for dataset in datasets {
        let mut known: BTreeMap<_, _> = dataset.instances.iter().filter_map(stated).collect();
        let (domain, dataset) = (dataset.puzzle.name().to_owned(), dataset.name.clone());
        match references.iter_mut().find(|it| it.domain == domain && it.dataset == dataset) {
            Some(given) => {
                known.append(&mut given.known);
                given.known = known;
            }
            None if known.is_empty() => {}
            None => references.push(Reference { domain, dataset, known }),
        }
    }
    Ok(references)
}

fn stated(instance: &Instance) -> Option<(String, Known)> {
    let (length, margin) = instance.reference()?;
    let (length, margin) = (Length::near(length)?, Length::near(margin)?);
    let given = if margin == Length::ZERO { Given::Exact(length) } else { Given::Rounded { length, margin } };
    Some((instance.id().to_owned(), Known::Shortest(given)))
}

/// Rows of other instances are passed over, so that one file serves any part of a collection.
fn matched(source: &Source, datasets: &[&Dataset]) -> Result<Vec<Reference>, InputError> {
    let has_all =
        |table: &Table| ["id", "proven"].iter().all(|&wanted| table.columns().any(|name| name == wanted));
    let with = |column| Some((Table::find(source, column).filter(has_all)?, column));
    let Some((table, column)) = LENGTH_COLUMNS.into_iter().find_map(with) else {
        return Err(source.file_error("it needs a header with the columns id, moves and proven"));
    };
    let read = |line, fields| Entry::read(line, &fields, column).map_err(|cause| source.error(line, cause));
    let entries =
        table.read_each(|name| ["id", column, "proven", "domain", "dataset"].contains(&name), read)?;
    // An instance that the file names exactly is not also the one that a like number stands for.
    let spelled: Vec<HashSet<_>> = datasets
        .iter()
        .map(|set| entries.iter().filter(|entry| entry.may_be_of(set)).map(|entry| &*entry.id).collect())
        .collect();
    let ids: Vec<_> = datasets.iter().map(|set| Ids::new(set.instances.iter().map(|it| it.id()))).collect();
    let fractional: Vec<HashSet<_>> = datasets
        .iter()
        .map(|set| set.instances.iter().filter(|it| it.scale() != Scale::WHOLE).map(|it| it.id()).collect())
        .collect();
    let mut lengths = entries.iter().flat_map(|entry| &entry.length);
    let has_decimal_points = lengths.any(|text| text.contains('.') && text.parse::<f64>().is_ok());
    let mut known = vec![BTreeMap::new(); datasets.len()];
    for entry in &entries {
        let Some(text) = &entry.length else { continue };
        let mut found = Vec::new();
        for place in (0..datasets.len()).filter(|&place| entry.may_be_of(datasets[place])) {
            let named = ids[place].find(&entry.id).map_err(|cause| source.error(entry.line, cause))?;
            found.extend(named.into_iter().map(|id| (place, id)));
        }
        let is_exact = found.iter().any(|&(_, id)| id == entry.id);
        found.retain(|&(place, id)| id == entry.id || !is_exact && !spelled[place].contains(id));
        let fault = |cause: &str| source.error(entry.line, format!("the id {} {cause}", quoted(&entry.id)));
        match found[..] {
            [] => {}
            [(place, id)] => {
                let length = entry.known(text, !fractional[place].contains(id), has_decimal_points);
                let refuse =
                    |cause| source.error(entry.line, format!("`{column}` is {}; {cause}", quoted(text)));
                let Some(length) = length.map_err(refuse)? else { continue };
                if known[place].insert(id.to_owned(), length).is_some_and(|earlier| earlier != length) {
                    return Err(fault("has another length above; keep one"));
                }
            }
            [(place, id), (other, twin), ..] if place == other => {
                return Err(fault(&format!("could be {} or {}; write it in full", quoted(id), quoted(twin))));
            }
            [(place, _), (other, _), ..] => {
                let column = if datasets[place].name == datasets[other].name { "domain" } else { "dataset" };
                return Err(fault(&format!(
                    "is in more than one {column}; say which in a `{column}` column"
                )));
            }
        }
    }

    if known.iter().all(BTreeMap::is_empty) {
        return Err(source.file_error("it has a length for none of the instances; check its ids and domains"));
    }
    let reference = |(set, known): (&&Dataset, _)| Reference {
        domain: set.puzzle.name().into(),
        dataset: set.name.clone(),
        known,
    };
    Ok(datasets.iter().zip(known).map(reference).collect())
}

/// One row of the file.
struct Entry {
    line: usize,
    id: String,
    domain: Option<String>,
    dataset: Option<String>,
    length: Option<String>,
    is_proven: bool,
}

impl Entry {
    fn read(line: usize, fields: &Fields, column: &str) -> Result<Self, String> {
        let (domain, dataset) = (fields.text("domain")?, fields.text("dataset")?);
        let id = fields.text("id")?.ok_or("`id` is empty")?;
        let length = fields.text(column)?;
        let is_proven = match fields.text("proven")?.unwrap_or_default().to_lowercase().as_str() {
            "true" | "yes" | "1" => true,
            other if length.is_none() || ["false", "no", "0", ""].contains(&other) => false,
            other => return Err(format!("`proven` is {}; write true or false", quoted(other))),
        };
        Ok(Self { line, id, domain, dataset, length, is_proven })
    }

    /// What its length, `text`, says of an instance whose costs are whole or not. It may say nothing.
    fn known(&self, text: &str, is_whole: bool, has_decimal_points: bool) -> Result<Option<Known>, &str> {
        if text.eq_ignore_ascii_case("unsolvable") {
            return Ok(self.is_proven.then_some(Known::Unsolvable));
        }
        let given = if is_whole {
            // `1,000` and `1.000` could be 1 or 1000.
            let exact = exact(text).filter(|_| !text.ends_with(",000") && !text.ends_with(".000"));
            exact.ok_or("write a whole number in digits alone, or unsolvable")?
        } else {
            // Beside decimal points, a comma sets thousands apart.
            let rounded = rounded(text).filter(|_| !(has_decimal_points && text.contains(',')));
            rounded.ok_or("write a number such as 1234.5, or unsolvable")?
        };
        Ok(Some(if self.is_proven { Known::Shortest(given) } else { Known::AtMost(given) }))
    }

    fn may_be_of(&self, set: &Dataset) -> bool {
        self.domain.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(set.puzzle.name()))
            && self
                .dataset
                .as_ref()
                .is_none_or(|name| Ids::new([&*set.name]).find(name).is_ok_and(|found| !found.is_empty()))
    }
}

fn exact(text: &str) -> Option<Given> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    Length::near(number).filter(|_| number.fract() == 0.0).map(Given::Exact)
}

/// It may be off by half of its last digit. One without decimals counts as having two, which `%g` and spreadsheets
/// drop if they are zeros.
fn rounded(text: &str) -> Option<Given> {
    let text = text.replace(',', ".").to_ascii_lowercase();
    let (number, (digits, power)) = (text.parse().ok()?, text.split_once('e').unwrap_or((&text, "0")));
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len()) as f64;
    let decimals = Some(decimals - power.parse::<f64>().ok()?).filter(|&count| count > 0.0).unwrap_or(2.0);
    // Both sides are rounded to six decimals. A scale has a cost such as √2 to about eight, and a path adds that up.
    let margin = 0.5 * libm::pow(0.1, decimals) + 1e-6 + f64::min(number * 1e-8, 1e-4);
    Some(Given::Rounded { length: Length::near(number)?, margin: Length::near(margin)? })
}
