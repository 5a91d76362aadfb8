//! A file of known shortest lengths, matched with an experiment's instances.

use std::collections::{BTreeMap, HashSet};

use crate::experiment::config::tables::DatasetTable;
use crate::experiment::{Config, Dataset};
use crate::input::{Fields, InputError, Source, Table, quoted, whole_number};
use crate::results::{Ids, Known, Reference};

const COLUMNS: [&str; 5] = ["id", "moves", "proven", "domain", "dataset"];

/// What each dataset's own reference says of it, or else that of `[report]`. `tables` has a place for each dataset.
pub(crate) fn of(
    config: &Config,
    datasets: &[Dataset],
    tables: &[Option<&DatasetTable>],
) -> Result<Vec<Reference>, InputError> {
    let mut served: BTreeMap<_, (_, Vec<_>)> = BTreeMap::new();
    for (dataset, table) in datasets.iter().zip(tables) {
        let own = table.and_then(|table| table.reference.as_ref()).map(|file| ("[[dataset]]", file));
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
    Ok(references)
}

/// Rows of other instances are passed over, so that one file serves any part of a collection.
fn matched(source: &Source, datasets: &[&Dataset]) -> Result<Vec<Reference>, InputError> {
    let table = Table::find(source, "moves");
    let has_all =
        |table: &Table| COLUMNS[..3].iter().all(|&wanted| table.columns().any(|name| name == wanted));
    let Some(table) = table.filter(has_all) else {
        return Err(source.file_error("it needs a header with the columns id, moves and proven"));
    };
    let entries = table.read_each(&COLUMNS, |line, fields| {
        Entry::read(line, &fields).map_err(|cause| source.error(line, cause))
    })?;
    // An instance that the file names exactly is not also the one that a like number stands for.
    let spelled: Vec<HashSet<_>> = datasets
        .iter()
        .map(|set| entries.iter().filter(|entry| entry.may_be_of(set)).map(|entry| &*entry.id).collect())
        .collect();
    let ids: Vec<_> = datasets.iter().map(|set| Ids::new(set.instances.iter().map(|it| it.id()))).collect();
    let mut known = vec![BTreeMap::new(); datasets.len()];
    for entry in &entries {
        let Some(length) = entry.length else { continue };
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
    length: Option<Known>,
}

impl Entry {
    fn read(line: usize, fields: &Fields) -> Result<Self, String> {
        let (domain, dataset) = (fields.text("domain")?, fields.text("dataset")?);
        let id = fields.text("id")?.ok_or("`id` is empty")?;
        Ok(Self { line, id, domain, dataset, length: length(fields)? })
    }

    fn may_be_of(&self, set: &Dataset) -> bool {
        self.domain.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(set.puzzle.name()))
            && self
                .dataset
                .as_ref()
                .is_none_or(|name| Ids::new([&*set.name]).find(name).is_ok_and(|found| !found.is_empty()))
    }
}

/// `None` for a row that says nothing.
fn length(fields: &Fields) -> Result<Option<Known>, String> {
    let Some(moves) = fields.text("moves")? else { return Ok(None) };
    let is_proven = match fields.text("proven")?.unwrap_or_default().to_lowercase().as_str() {
        "true" | "yes" | "1" => true,
        "false" | "no" | "0" | "" => false,
        other => return Err(format!("`proven` is {}; write true or false", quoted(other))),
    };
    // `1,000` and `1.000` could be 1 or 1000.
    match whole_number(&moves).filter(|_| !moves.ends_with(",000") && !moves.ends_with(".000")) {
        Some(moves) if is_proven => Ok(Some(Known::Shortest(moves as u32))),
        Some(moves) => Ok(Some(Known::AtMost(moves as u32))),
        None if moves.eq_ignore_ascii_case("unsolvable") => Ok(is_proven.then_some(Known::Unsolvable)),
        None => {
            Err(format!("`moves` is {}; write a whole number in digits alone, or unsolvable", quoted(&moves)))
        }
    }
}
