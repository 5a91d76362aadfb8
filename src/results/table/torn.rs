//! Tells a last line that was cut short from a whole one that only lacks its line break.

use std::path::Path;

use super::{Record, parse, required};
use crate::input::csv_reader;

/// Where the last record starts, if it is cut short. An id may hold a line break, so a cut can also follow one.
pub(crate) fn torn_record<R: Record>(bytes: &[u8]) -> Option<usize> {
    let header = own_header::<R>(bytes)?;
    let is_ended = bytes.ends_with(b"\n");
    if is_ended && has_paired_quotes(bytes) {
        return None;
    }
    let mut records = csv_reader(bytes, b',').into_byte_records();
    let (names, last) = (records.next()?.ok()?, records.last()?.ok()?);
    let start = last.position()?.byte() as usize;
    let record = &bytes[start..];

    // A stray quote swallows whole rows, and those must not be dropped.
    let is_row = |line: &[u8]| line.ends_with(b"\n") && count(line, b',') + 1 >= required::<R>().len();
    if record.split_inclusive(|&byte| byte == b'\n').any(is_row) {
        return None;
    }
    let is_users = |name: &[u8]| R::COLUMNS.iter().all(|own| own.as_bytes() != name);
    let reaches_users_column = names.get(last.len() - 1).is_none_or(is_users);
    let is_readable = || {
        String::from_utf8([header, record].concat())
            .is_ok_and(|text| parse::<R>(Path::new(""), &text).is_ok())
    };
    let is_whole = reaches_users_column || has_paired_quotes(record) && (is_ended || is_readable());
    (!is_whole).then_some(start)
}

/// The first line, if it is as searchlab writes it or once wrote it. No other file can have been cut while
/// searchlab added to it, since it writes a file anew before that.
fn own_header<R: Record>(bytes: &[u8]) -> Option<&[u8]> {
    let line = bytes.split_inclusive(|&byte| byte == b'\n').next()?;
    (line.starts_with(required::<R>().join(",").as_bytes()) && !line.contains(&b'\r')).then_some(line)
}

fn has_paired_quotes(bytes: &[u8]) -> bool {
    count(bytes, b'"').is_multiple_of(2)
}

fn count(bytes: &[u8], wanted: u8) -> usize {
    bytes.iter().filter(|&&byte| byte == wanted).count()
}
