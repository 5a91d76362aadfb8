//! One instance as a file gave it, and the ids by which results know it.

use super::{Index, InputError, Source};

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

/// Takes each record as it is read, so that a file's records are never all held at once. An error stops the reader.
///
/// It also takes the refusal of one record, if that leaves the others and their positions as they are.
pub(crate) type Sink<'a, I> = &'a mut dyn FnMut(Result<Record<I>, InputError>) -> Result<(), InputError>;

type Reader<I> = fn(&Source, Sink<I>) -> Result<(), InputError>;

/// Every record that `read` finds.
pub(crate) fn collect<I>(source: &Source, read: Reader<I>) -> Result<Vec<Record<I>>, InputError> {
    let mut records = Vec::new();
    read(source, &mut |record| {
        records.push(record?);
        Ok(())
    })?;
    Ok(records)
}

/// The first instance that `read` finds, whatever follows it.
pub(crate) fn first<I>(source: &Source, read: Reader<I>) -> Option<I> {
    let (mut found, mut index) = (None, Index::default());
    _ = read(source, &mut |record| match record {
        Ok(record) => {
            found = Some(record.instance);
            Err(source.file_error("one is enough"))
        }
        Err(refusal) => index.pass_over(source, refusal),
    });
    found
}

/// Pairs each record with its final id: its own, or else its position from 1.
pub(crate) fn identify<I>(
    source: &Source,
    records: Vec<Record<I>>,
) -> Result<Vec<(String, Record<I>)>, InputError> {
    let mut index = Index::default();
    records
        .iter()
        .for_each(|record| index.push(Record { id: record.id.clone(), ..Record::new(record.line, ()) }));
    index.check(source)?;
    Ok((0..).zip(records).map(|(place, record)| (index.id(place).to_owned(), record)).collect())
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
