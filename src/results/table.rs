//! Records to CSV and back, including CSV that has been through a spreadsheet.

use std::io::{self, Write};
use std::path::Path;

use csv::ReaderBuilder;

use super::ResultsError;
use super::cell::Cells;

/// A row of one of the CSV files.
pub(crate) trait Record: Sized {
    const COLUMNS: &[&str];

    fn to_cells(&self) -> Vec<String>;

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

pub(crate) fn lines<'a, R: Record + 'a>(records: impl IntoIterator<Item = &'a R>) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record.to_cells())?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

pub(super) fn parse<R: Record>(path: &Path, text: &str) -> Result<Vec<R>, ResultsError> {
    let (title_lines, separator, table) = find_header::<R>(text).ok_or_else(|| {
        ResultsError::damaged(path, format!("no header with the columns {}", R::COLUMNS[..5].join(", ")))
    })?;
    let mut reader = ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(table.as_bytes());
    let header = reader.headers().map_err(|cause| ResultsError::damaged(path, cause))?.clone();
    let columns = R::COLUMNS.iter().map(|&name| {
        let position = header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name));
        position
            .map(|position| (name, position))
            .ok_or_else(|| ResultsError::damaged(path, format!("the column `{name}` is missing")))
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

/// The number of lines above the header, its separator, and the text from the header on.
fn find_header<R: Record>(text: &str) -> Option<(u64, u8, &str)> {
    let mut start = 0;
    for (title_lines, line) in (0..).zip(text.split_inclusive('\n')) {
        for separator in *b",;\t" {
            let names = line.split(char::from(separator)).map(|cell| cell.trim().trim_matches('"'));
            let known = names.filter(|name| R::COLUMNS.iter().any(|known| name.eq_ignore_ascii_case(known)));
            if known.count() >= 3 {
                return Some((title_lines, separator, &text[start..]));
            }
        }
        start += line.len();
    }
    None
}
