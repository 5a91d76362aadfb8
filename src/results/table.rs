//! Records to CSV and back, including CSV that has been through a spreadsheet.

use std::io::{self, Write};
use std::path::Path;

use csv::ReaderBuilder;

use super::ResultsError;
use super::cell::Cells;
use super::line::Line;
use crate::input::Header;

/// A row of one of the CSV files.
pub(crate) trait Record: Sized {
    const COLUMNS: &[&str];
    /// How many of the last columns the first files of this format lack. There they read as empty.
    const ADDED: usize = 0;

    fn write(&self, line: &mut Line);

    fn from_cells(cells: &Cells) -> Result<Self, String>;
}

/// Prints a header and the records.
pub(super) fn write_csv<'a, R: Record + 'a>(
    mut out: impl Write,
    records: impl IntoIterator<Item = &'a R>,
) -> io::Result<()> {
    out.write_all(header::<R>().as_bytes())?;
    out.write_all(&lines(records)?)?;
    out.flush()
}

pub(crate) fn header<R: Record>() -> String {
    R::COLUMNS.join(",") + "\n"
}

/// The columns that every file has.
fn required<R: Record>() -> &'static [&'static str] {
    &R::COLUMNS[..R::COLUMNS.len() - R::ADDED]
}

/// Whether the file starts with a header exactly as searchlab writes it, or once wrote it.
pub(super) fn has_own_header<R: Record>(bytes: &[u8]) -> bool {
    let headers = [header::<R>(), required::<R>().join(",") + "\n"];
    headers.iter().any(|header| bytes.starts_with(header.as_bytes()))
}

/// Where the last record starts, if it is cut short. An id may hold a line break, so a cut can also follow one.
pub(super) fn torn_record<R: Record>(bytes: &[u8]) -> Option<usize> {
    let count = |bytes: &[u8], wanted| bytes.iter().filter(|&&byte| byte == wanted).count();
    let is_ended = bytes.ends_with(b"\n");
    if is_ended && count(bytes, b'"').is_multiple_of(2) {
        return None;
    }
    let mut reader = ReaderBuilder::new().flexible(true).from_reader(bytes);
    let last = reader.byte_records().last()?.ok()?;
    let start = last.position()?.byte() as usize;
    let cells = required::<R>().len();
    // A stray quote swallows whole rows, and those must not be dropped.
    let is_whole_row = |line: &[u8]| line.ends_with(b"\n") && count(line, b',') + 1 >= cells;
    let has_whole_row = bytes[start..].split_inclusive(|&byte| byte == b'\n').any(is_whole_row);
    (!has_whole_row && (!is_ended || !count(&bytes[start..], b'"').is_multiple_of(2))).then_some(start)
}

pub(crate) fn lines<'a, R: Record + 'a>(records: impl IntoIterator<Item = &'a R>) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new());
    records.into_iter().try_for_each(|record| writer.write(record))?;
    writer.csv.into_inner().map_err(|error| error.into_error())
}

/// Writes records with no header, through a buffer.
pub(crate) struct Writer<W: Write> {
    csv: csv::Writer<W>,
    line: Line,
}

impl<W: Write> Writer<W> {
    pub(crate) fn new(out: W) -> Self {
        Self {
            csv: csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out),
            line: Line::default(),
        }
    }

    pub(crate) fn write(&mut self, record: &impl Record) -> io::Result<()> {
        self.line.cells.clear();
        record.write(&mut self.line);
        self.csv.write_byte_record(&self.line.cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.csv.flush()
    }
}

pub(super) fn parse<R: Record>(path: &Path, text: &str) -> Result<Vec<R>, ResultsError> {
    let known =
        |header: &Header| header.names.iter().filter(|name| R::COLUMNS.contains(&name.as_str())).count();
    let header = Header::candidates(text, "").find(|header| known(header) >= 3).ok_or_else(|| {
        ResultsError::damaged(path, format!("no header with the columns {}", R::COLUMNS[..5].join(", ")))
    })?;
    let (mut reader, title_lines, table) = (header.rows(text), header.line as u64, &text[header.end..]);
    let header = header.names;
    let columns = R::COLUMNS.iter().map(|&name| {
        let position = header.iter().position(|cell| cell == name);
        if position.is_none() && required::<R>().contains(&name) {
            return Err(ResultsError::damaged(path, format!("the column `{name}` is missing")));
        }
        Ok((name, position))
    });
    let columns = columns.collect::<Result<Vec<_>, _>>()?;

    let mut records = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|cause| ResultsError::damaged(path, cause))?;
        if record.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        let parsed = if record.len() == header.len() {
            R::from_cells(&Cells { columns: &columns, record: &record })
        } else {
            Err(format!("found {} cells under a header of {}", record.len(), header.len()))
        };
        records.push(parsed.map_err(|cause| {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            ResultsError::BadLine { path: path.to_owned(), line: title_lines + line_at(table, start), cause }
        })?);
    }
    Ok(records)
}

/// The line of the record at byte `start`, which the CSV reader places before any blank lines above it.
fn line_at(text: &str, start: usize) -> u64 {
    let record = text[start..].trim_start_matches(['\r', '\n']);
    text[..text.len() - record.len()].matches('\n').count() as u64 + 1
}
