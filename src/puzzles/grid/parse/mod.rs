//! Queries from a Moving AI scenario, with the maps that it names.

mod files;
mod map;
mod scenario;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::query::Query;
use crate::input::{InputError, Record, Sink, Source, quoted};
use files::Maps;
use scenario::Line;

/// How far down a file its header is looked for.
const HEAD_LINES: usize = 16;

/// The evidence for this puzzle is a scenario's extension, a map's header, or a line that names a map among a query's numbers.
pub(super) fn recognises(source: &Source) -> bool {
    let lines: Vec<_> = source.lines().take(HEAD_LINES).map(|(_, line)| line).collect();
    let names_map = |text: &str| text.len() < 1 << 13 && text.to_ascii_lowercase().contains(".map");
    let opens_scenario = |[first, second]: &[&str; 2]| {
        scenario::version(first).is_some() && (names_map(second) || Line::read(second).is_ok())
    };
    source.has_extension("scen")
        || has_map(source)
        || lines.array_windows().any(opens_scenario)
        || lines.iter().any(|line| Line::read(line).is_ok_and(|query| names_map(query.map)))
}

fn has_map(source: &Source) -> bool {
    let has = |key| source.lines().take(HEAD_LINES).any(|(_, line)| map::value(line, key).is_some());
    has("type") && (has("height") || has("width")) && has("map")
}

/// Reads a scenario, which may have its one map above it.
pub(super) fn read_each(source: &Source, sink: Sink<Query>) -> Result<(), InputError> {
    let mut lines = source.lines().filter(|(_, line)| scenario::has_content(line));
    let own_map = has_map(source).then(|| map::read(source, &mut lines).map(Arc::new)).transpose()?;
    // Titles may stand above the version, but no query.
    let opening = lines.find(|(_, line)| scenario::version(line).is_some() || Line::read(line).is_ok());
    let Some((number, opening)) = opening else {
        return Err(source.file_error(match own_map {
            Some(_) => "it is a map, which holds no query; give its scenario, the `.scen` file that names it",
            None => "it has no line `version 1`, with which a scenario starts; give a Moving AI `.scen` file",
        }));
    };
    scenario::check_version(opening).map_err(|cause| source.error(number, cause))?;

    let (mut maps, mut first_name, mut position) = (Maps::new(source), None, 0);
    for (number, text) in lines {
        // Scenarios may be joined end to end.
        if scenario::version(text).is_some() {
            scenario::check_version(text).map_err(|cause| source.error(number, cause))?;
            continue;
        }
        position += 1;
        let query = match (Line::read(text), &own_map) {
            (Err(cause), _) => Err(cause),
            (Ok(line), None) => maps.get(line.map)?.and_then(|map| line.on(map)),
            (Ok(line), Some(map)) if *first_name.get_or_insert(line.map) == line.map => line.on(map.clone()),
            (Ok(line), Some(_)) => Err(format!(
                "it names a second map, {}, and the text holds one; keep each map in a file of its own",
                quoted(line.map)
            )),
        };
        let refuse = |cause| source.error(number, cause).in_record("query", Some(&position.to_string()));
        sink(query.map(|query| Record::new(number, query)).map_err(refuse))?;
    }
    Ok(())
}
