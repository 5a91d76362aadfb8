//! What a file says about its instances, in a few bytes each: a file may hold millions of ten bytes.

use std::fmt::Write;

use super::record::{Reader, Record};
use super::{InputError, Source, quoted};

/// The ids, titles, lines and warnings of a file's records, by their places from 0.
#[derive(Default)]
pub(crate) struct Index {
    ids: Texts,
    lines: Vec<u32>,
    /// The places of the records that have an id of their own.
    identified: Vec<u32>,
    names: Remarks,
    warnings: Remarks,
    /// The refused records that nobody asked for. They have no place, but keep their positions.
    passed_over: u32,
    first_refusal: Option<InputError>,
}

impl Index {
    /// Keeps all but the instance, which it gives back. A record without an id takes its position from 1.
    pub(crate) fn push<I>(&mut self, record: Record<I>) -> I {
        let place = self.len();
        match record.id {
            Some(id) => {
                self.identified.push(place);
                self.ids.push(id);
            }
            None => self.ids.push(self.next_position()),
        }
        self.lines.push(record.line.try_into().unwrap_or(u32::MAX));
        record.name.iter().for_each(|name| self.names.push(place, name));
        record.warnings.iter().for_each(|warning| self.warnings.push(place, warning));
        record.instance
    }

    /// Gives the refusal of the next record back, unless the user asks only for others.
    pub(crate) fn pass_over(&mut self, source: &Source, refusal: InputError) -> Result<(), InputError> {
        if source.wants(&refusal.id(self.next_position())) {
            return Err(refusal);
        }
        self.passed_over += 1;
        self.first_refusal.get_or_insert(refusal);
        Ok(())
    }

    fn next_position(&self) -> u32 {
        self.len() + self.passed_over + 1
    }

    /// Gives back the room for more records.
    pub(crate) fn shrink_to_fit(&mut self) {
        self.ids.all.shrink_to_fit();
        self.warnings.entries.shrink_to_fit();
        for numbers in [&mut self.ids.ends, &mut self.lines, &mut self.identified] {
            numbers.shrink_to_fit();
        }
    }

    pub(crate) fn len(&self) -> u32 {
        self.lines.len() as u32
    }

    pub(crate) fn id(&self, place: u32) -> &str {
        self.ids.get(place)
    }

    pub(crate) fn line(&self, place: u32) -> usize {
        self.lines[place as usize] as usize
    }

    pub(crate) fn name(&self, place: u32) -> Option<&str> {
        self.names.of(place).next()
    }

    pub(crate) fn warnings(&self, place: u32) -> impl Iterator<Item = &str> {
        self.warnings.of(place)
    }

    /// Refuses a file with no record, or with two of an id that the user asks for.
    pub(crate) fn check(&self, source: &Source) -> Result<(), InputError> {
        if self.len() == 0 {
            let is_empty = || source.file_error("it holds no instance; check that it is the right file");
            return Err(self.first_refusal.clone().unwrap_or_else(is_empty));
        }
        let mut places: Vec<_> =
            if self.identified.is_empty() { Vec::new() } else { (0..self.len()).collect() };
        places.sort_unstable_by_key(|&place| (self.id(place), place));
        let twins = places.array_windows().filter(|&&[first, second]| self.id(first) == self.id(second));
        let twins = twins.filter(|&&[first, _]| source.wants(self.id(first)));
        let Some(&[first, second]) = twins.min_by_key(|[_, second]| second) else { return Ok(()) };
        let is_positional = [first, second].iter().any(|place| self.identified.binary_search(place).is_err());
        let cause = format!(
            "the id {} is already used on line {}{}; give each record an id of its own",
            quoted(self.id(first)),
            self.line(first),
            if is_positional { " (a record without an id takes its position)" } else { "" },
        );
        Err(source.error(self.line(second), cause))
    }
}

/// Texts end to end.
#[derive(Default)]
struct Texts {
    all: String,
    ends: Vec<u32>,
}

impl Texts {
    fn push(&mut self, text: impl std::fmt::Display) {
        _ = write!(self.all, "{text}");
        self.ends.push(self.all.len().try_into().expect("a dataset is far under 4 GiB"));
    }

    fn get(&self, index: u32) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.all[start as usize..self.ends[index as usize] as usize]
    }
}

/// Texts that only some records have. One that comes again soon is kept once.
#[derive(Default)]
struct Remarks {
    texts: Texts,
    /// A record's place and the index of a text, in order of places.
    entries: Vec<(u32, u32)>,
}

impl Remarks {
    fn push(&mut self, place: u32, text: &str) {
        let count = self.texts.ends.len() as u32;
        let recent = (count.saturating_sub(32)..count).find(|&index| self.texts.get(index) == text);
        if recent.is_none() {
            self.texts.push(text);
        }
        self.entries.push((place, recent.unwrap_or(count)));
    }

    fn of(&self, place: u32) -> impl Iterator<Item = &str> {
        let from = self.entries.partition_point(|entry| entry.0 < place);
        self.entries[from..]
            .iter()
            .take_while(move |entry| entry.0 == place)
            .map(|entry| self.texts.get(entry.1))
    }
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

/// Refuses what [`Index::check`] does, of records that are all at hand.
pub(crate) fn check_ids<I>(source: &Source, records: &[Record<I>]) -> Result<(), InputError> {
    let mut index = Index::default();
    for record in records {
        index.push(Record { id: record.id.clone(), ..Record::new(record.line, ()) });
    }
    index.check(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_with_no_record_or_with_two_of_one_id_is_refused() {
        for (ids, cause) in [
            (&[][..], "a: it holds no instance"),
            (&[Some("x"), None, Some("x")], "a, line 3: the id \"x\" is already used on line 1;"),
            (&[Some("2"), None], "on line 1 (a record without an id takes its position)"),
        ] {
            let record =
                |(line, id): (_, &Option<&str>)| Record { id: id.map(Into::into), ..Record::new(line, ()) };
            let records: Vec<_> = (1..).zip(ids).map(record).collect();
            let error = check_ids(&Source::new("a", ""), &records).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
