//! One instance as a file gave it, and the ids by which results know it.

use super::{InputError, Source};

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
pub type Sink<'a, I> = &'a mut dyn FnMut(Result<Record<I>, InputError>) -> Result<(), InputError>;

/// Hands each record of a text to a sink.
pub type Reader<I> = fn(&Source, Sink<I>) -> Result<(), InputError>;

/// Every record that `read` finds.
pub(crate) fn collect<I>(source: &Source, read: Reader<I>) -> Result<Vec<Record<I>>, InputError> {
    let mut records = Vec::new();
    read(source, &mut |record| {
        records.push(record?);
        Ok(())
    })?;
    Ok(records)
}
