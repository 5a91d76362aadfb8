//! Records from CSV as spreadsheets save it, each with its line.

use csv::{ReaderBuilder, StringRecord};
use serde_json::Value;

use super::{Fields, InputError, Source, unguard};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How far down a header may stand, below titles and blank rows.
const HEADER_SEARCH_LINES: usize = 50;

/// A header, and the rows below it.
pub(crate) struct Table<'a> {
    source: &'a Source,
    separator: u8,
    header: Vec<String>,
    header_line: usize,
    body: &'a str,
}

impl<'a> Table<'a> {
    /// Finds the header that has a column named `required`, and with it the separator.
    pub(crate) fn find(source: &'a Source, required: &str) -> Option<Self> {
        let mut found: Option<Self> = None;
        let mut end = 0;
        for (header_line, line) in (1..=HEADER_SEARCH_LINES).zip(source.head().split_inclusive('\n')) {
            end += line.len();
            for separator in SEPARATORS {
                let Some(Ok(cells)) = reader(line, separator).records().next() else { continue };
                let header: Vec<_> = cells.iter().map(|cell| clean(cell).to_lowercase()).collect();
                if !header.iter().any(|name| name == required) {
                    continue;
                }
                let table = Self { source, separator, header, header_line, body: &source.text()[end..] };
                if table.named_columns() > 1 {
                    return Some(table);
                }
                // The word alone may be a title above the real header.
                found.get_or_insert(table);
            }
        }
        found
    }

    pub(crate) fn named_columns(&self) -> usize {
        self.header.iter().filter(|name| !name.is_empty()).count()
    }

    /// Calls `read` on every row that is not blank, with its line and those of `columns` that it has.
    pub(crate) fn read_each<T>(
        &self,
        columns: &[&str],
        mut read: impl FnMut(usize, Fields) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let wanted: Vec<_> =
            self.header.iter().enumerate().filter(|(_, name)| columns.contains(&name.as_str())).collect();
        let mut reader = reader(self.body, self.separator);
        let (mut cells, mut records) = (StringRecord::new(), Vec::new());
        let (mut start, mut next_line) = (0, self.header_line + 1);
        while reader.read_record(&mut cells).map_err(|error| self.source.error(next_line, error))? {
            let end = reader.position().byte() as usize;
            let with_blank_lines = &self.body[start..end];
            let text = with_blank_lines.trim_start_matches('\n');
            let line = next_line + with_blank_lines.len() - text.len();
            (start, next_line) = (end, line + text.matches('\n').count());

            self.check_row(text, &cells).map_err(|cause| self.source.error(line, cause))?;
            self.source.check_instance_size(line, text)?;
            if cells.iter().all(|cell| clean(cell).is_empty()) || self.is_header(&cells) {
                continue;
            }
            let value = |index| Value::from(cells.get(index).map(clean));
            records.push(read(
                line,
                Fields(wanted.iter().map(|&(index, name)| (name.clone(), value(index))).collect()),
            )?);
        }
        Ok(records)
    }

    fn check_row(&self, text: &str, cells: &StringRecord) -> Result<(), String> {
        // A quote left open would swallow the rows below it, so a cell of several lines must be well quoted.
        let mut rest = text;
        for cell in cells.iter().filter(|cell| cell.contains('\n')) {
            let well_quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            (_, rest) =
                rest.split_once(&well_quoted).ok_or("a quote is opened and never closed; close it")?;
        }
        if cells.iter().skip(self.header.len()).any(|cell| !clean(cell).is_empty()) {
            return Err(format!(
                "the row has {} cells, but the header has {}; put quotes round a cell that holds {:?}",
                cells.len(),
                self.header.len(),
                char::from(self.separator),
            ));
        }
        Ok(())
    }

    /// Files joined end to end repeat their header.
    fn is_header(&self, cells: &StringRecord) -> bool {
        cells.len() == self.header.len()
            && cells.iter().zip(&self.header).all(|(cell, name)| clean(cell).to_lowercase() == *name)
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn clean(cell: &str) -> &str {
    // The CSV reader takes quotes for text when a space comes before them.
    let spaced_quotes = || cell.strip_prefix(' ')?.trim().strip_prefix('"')?.strip_suffix('"');
    unguard(spaced_quotes().unwrap_or(cell).trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as `line id value`.
    fn rows(text: &str) -> Result<Vec<String>, String> {
        let source = Source::new("a", text);
        let show = |line, fields: Fields| {
            let [id, value] = ["id", "value"].map(|name| fields.text(name).unwrap().unwrap_or_default());
            Ok(format!("{line} {id} {value}"))
        };
        Table::find(&source, "value")
            .unwrap()
            .read_each(&["id", "value"], show)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn separators_case_spaces_guards_and_column_order_make_no_difference() {
        for text in [
            "id,value\n7,-x",
            "Value;note;ID\r\n'-x;a,b;7\r\n",
            "id\tvalue\t\n 7 \t-x",
            "id, \"value\"\n7, \"-x\",",
        ] {
            assert_eq!(rows(text).unwrap(), ["2 7 -x"], "{text}");
        }
    }

    #[test]
    fn titles_blank_rows_and_repeated_headers_are_skipped_but_counted() {
        let text = "Value,\n\nid,value\n\n\n1,\"a\nb\"\n,\nid,value\n2,c\n";
        assert_eq!(rows(text).unwrap(), ["6 1 a\nb", "10 2 c"]);
    }

    #[test]
    fn an_open_quote_cannot_swallow_rows() {
        for text in ["value,id\na,\"1\nb,2\n", "value,id\na,\"1\nb,\"2\nc,3"] {
            assert!(rows(text).unwrap_err().starts_with("a, line 2: a quote is opened"));
        }
    }

    #[test]
    fn a_row_with_too_many_cells_is_refused() {
        assert!(rows("id,value\n1,a,b").unwrap_err().starts_with("a, line 2: the row has 3 cells"));
    }
}
