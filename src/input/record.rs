//! One instance as a file gave it, and the ids by which results know it.

use std::collections::HashMap;

use super::{InputError, Source, quoted};

/// An instance, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<I> {
    /// Its id in the file. One without an id is known by its position.
    pub id: Option<String>,
    /// Its title.
    pub name: Option<String>,
    /// The line where it starts, counted from 1.
    pub line: usize,
    /// What is allowed but probably a mistake.
    pub warnings: Vec<String>,
    /// The instance itself.
    pub instance: I,
}

impl<I> Record<I> {
    /// A record with no id, name or warning.
    pub fn new(line: usize, instance: I) -> Self {
        Self { id: None, name: None, line, warnings: Vec::new(), instance }
    }
}

/// Pairs each record with its final id: its own, or else its position from 1.
pub(crate) fn identify<I>(
    source: &Source,
    records: Vec<Record<I>>,
) -> Result<Vec<(String, Record<I>)>, InputError> {
    if records.is_empty() {
        return Err(source.file_error("it holds no instance; check that it is the right file"));
    }
    let identified: Vec<_> = (1usize..)
        .zip(records)
        .map(|(position, record)| (record.id.clone().unwrap_or_else(|| position.to_string()), record))
        .collect();
    let mut seen = HashMap::with_capacity(identified.len());
    for (id, record) in &identified {
        if let Some(first) = seen.insert(id, record) {
            let positional = first.id.is_none() || record.id.is_none();
            let cause = format!(
                "the id {} is already used on line {}{}; give each record an id of its own",
                quoted(id),
                first.line,
                if positional { " (a record without an id takes its position)" } else { "" },
            );
            return Err(source.error(record.line, cause));
        }
    }
    Ok(identified)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(own: &[Option<&str>]) -> Result<Vec<String>, String> {
        let record =
            |(line, id): (_, &Option<&str>)| Record { id: id.map(Into::into), ..Record::new(line, ()) };
        let identified = identify(&Source::new("a", ""), (1..).zip(own).map(record).collect());
        Ok(identified.map_err(|error| error.to_string())?.into_iter().map(|(id, _)| id).collect())
    }

    #[test]
    fn a_record_without_an_id_takes_its_position() {
        assert_eq!(ids(&[Some("x"), None]).unwrap(), ["x", "2"]);
    }

    #[test]
    fn two_records_with_one_id_are_refused_with_both_lines() {
        let error = ids(&[Some("x"), None, Some("x")]).unwrap_err();
        assert!(error.starts_with("a, line 3: the id \"x\" is already used on line 1;"), "{error}");
        assert!(ids(&[Some("2"), None]).unwrap_err().contains("takes its position"));
    }

    #[test]
    fn a_file_with_no_record_is_refused() {
        assert!(ids(&[]).unwrap_err().starts_with("a: it holds no instance"));
    }
}
