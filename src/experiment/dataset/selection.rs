//! The instances that the `ids` of a `[[dataset]]` table select.

use std::collections::HashSet;

use toml::Value;

use crate::input::printable;

const FORM: &str = "list ids and ranges, as in [\"7\", \"20-40\"]";

pub(crate) struct Selection {
    /// The ids and ranges, as the table has them.
    pub written: Vec<String>,
    ids: HashSet<String>,
}

impl Selection {
    pub fn new(items: &[Value], known: &[&str]) -> Result<Self, String> {
        let text = |item: &Value| match item {
            Value::String(text) => Ok(text.clone()),
            Value::Integer(number) => Ok(number.to_string()),
            other => Err(format!("{} is no id; {FORM}", printable(&other.to_string()))),
        };
        let written = items.iter().map(text).collect::<Result<Vec<_>, _>>()?;
        if written.is_empty() {
            return Err(format!("it selects nothing; {FORM}, or leave it out"));
        }
        let exact: HashSet<_> = known.iter().copied().collect();
        let mut ids = HashSet::new();
        for item in &written {
            // An id may itself look like a range.
            if exact.contains(item.as_str()) {
                ids.insert(item.clone());
            } else {
                ids.extend(in_range(item, known)?.map(String::from));
            }
        }
        Ok(Self { written, ids })
    }

    pub fn contains(&self, id: &str) -> bool {
        self.ids.contains(id)
    }
}

/// The ids that are numbers from one end to the other. Both ends must exist, so that a study is never
/// smaller than its config says.
fn in_range<'a>(item: &str, known: &[&'a str]) -> Result<impl Iterator<Item = &'a str>, String> {
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let unknown = |id: &str| unknown_id(id, known.iter().copied());
    let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
    let Some((first, last)) = number(first).zip(number(last)) else {
        return Err(format!("{}; a range is of two whole numbers, as in \"20-40\"", unknown(item)));
    };
    if first > last {
        return Err(format!("the range {first}-{last} runs backwards; write \"{last}-{first}\""));
    }
    let numbers = || known.iter().filter_map(|id| number(id));
    if let Some(end) = [first, last].into_iter().find(|&end| numbers().all(|other| other != end)) {
        return Err(match numbers().min_by_key(|other| other.abs_diff(end)) {
            Some(nearest) => format!("no instance has the id `{end}`; the nearest is `{nearest}`"),
            None => unknown(&end.to_string()),
        });
    }
    Ok(known.iter().copied().filter(move |id| number(id).is_some_and(|id| (first..=last).contains(&id))))
}

pub(crate) fn unknown_id<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> String {
    let nearest = known.min_by_key(|known| strsim::levenshtein(known, id)).unwrap_or_default();
    format!("no instance has the id `{}`; the nearest is `{}`", printable(id), printable(nearest))
}
