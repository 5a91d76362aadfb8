//! A file of known shortest lengths, matched with an experiment's instances.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::Dataset;
use crate::input::{Fields, InputError, Source, Table, quoted, whole_number};
use crate::results::{Known, Reference};

const COLUMNS: [&str; 5] = ["id", "moves", "proven", "domain", "dataset"];

/// Rows of other instances are passed over, so that one file serves any part of a collection.
pub(super) fn read(path: &Path, datasets: &[Dataset]) -> Result<Vec<Reference>, InputError> {
    matched(&Source::read(path)?, datasets)
}

fn matched(source: &Source, datasets: &[Dataset]) -> Result<Vec<Reference>, InputError> {
    let table = Table::find(source, "moves");
    let has_all =
        |table: &Table| COLUMNS[..3].iter().all(|&wanted| table.columns().any(|name| name == wanted));
    let Some(table) = table.filter(has_all) else {
        return Err(source.file_error("it needs a header with the columns id, moves and proven"));
    };
    let ids: Vec<HashSet<_>> =
        datasets.iter().map(|set| set.instances.iter().map(|it| it.id()).collect()).collect();
    let mut known = vec![BTreeMap::new(); datasets.len()];
    let mut take = |fields: &Fields| {
        let (id, domain, dataset) = (fields.text("id")?, fields.text("domain")?, fields.text("dataset")?);
        let id = id.ok_or("`id` is empty")?;
        let mut places = (0..datasets.len()).filter(|&place| {
            // A spreadsheet may have taken the id for a number.
            [&*id, id.trim_end_matches(".0")].iter().any(|id| ids[place].contains(id))
                && domain.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(datasets[place].puzzle.name()))
                && dataset.as_ref().is_none_or(|name| *name == datasets[place].name)
        });
        let (Some(length), Some(place)) = (length(fields)?, places.next()) else { return Ok(()) };
        if let Some(other) = places.next() {
            let column = if datasets[place].name == datasets[other].name { "domain" } else { "dataset" };
            return Err(format!(
                "the id {} is in more than one {column}; say which in a `{column}` column",
                quoted(&id)
            ));
        }
        let id = if ids[place].contains(&*id) { &*id } else { id.trim_end_matches(".0") };
        match known[place].insert(id.to_owned(), length) {
            Some(earlier) if earlier != length => {
                Err(format!("the id {} has another length above; keep one", quoted(id)))
            }
            _ => Ok(()),
        }
    };
    table.read_each(&COLUMNS, |line, fields| take(&fields).map_err(|cause| source.error(line, cause)))?;

    let found = datasets.iter().zip(known).filter(|(_, known)| !known.is_empty());
    let reference = |(set, known): (&Dataset, _)| Reference {
        domain: set.puzzle.name().into(),
        dataset: set.name.clone(),
        known,
    };
    Some(found.map(reference).collect::<Vec<_>>()).filter(|found| !found.is_empty()).ok_or_else(|| {
        source.file_error("it has a length for none of the instances; check its ids and domains")
    })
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
