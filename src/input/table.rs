//! Records from CSV as spreadsheets save it, each with its line.

use csv::{ReaderBuilder, StringRecord};
use serde_json::Value;

use super::{Fields, InputError, Source, unescape, unguard};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How far down a header may stand, below titles and blank rows.
const HEADER_SEARCH_LINES: usize = 50;

/// A line read as the names of columns. Every reader of CSV finds its header and its separator among these.
pub(crate) struct Header {
    /// Trimmed, and in lower case.
    pub names: Vec<String>,
    /// The same, as they were written.
    pub spellings: Vec<String>,
    pub line: usize,
    /// Where the rows below it start in the text.
    pub end: usize,
    separator: u8,
}

impl Header {
    /// Each of the first lines that holds `word`, split by each separator in turn.
    pub(crate) fn candidates(text: &str, word: &str) -> impl Iterator<Item = Self> {
        let head = &text[..text.floor_char_boundary(1 << 16)];
        let lines = (1..=HEADER_SEARCH_LINES).zip(head.split_inclusive('\n')).scan(0, |end, (line, text)| {
            let start = std::mem::replace(end, *end + text.len());
            // Old Macs end a line with a carriage return alone.
            let length = text.trim_end_matches(['\r', '\n']).find('\r').map_or(text.len(), |at| at + 1);
            Some((line, &text[..length], start + length))
        });
        lines.filter(move |(_, text, _)| text.to_lowercase().contains(word)).flat_map(|(line, text, end)| {
            SEPARATORS.into_iter().filter_map(move |separator| {
                let cells = csv_reader(text.as_bytes(), separator).into_records().next()?.ok()?;
                let names = cells.iter().map(|cell| clean(cell).to_lowercase()).collect();
                let spellings = cells.iter().map(|cell| cell.trim().into()).collect();
                Some(Self { names, spellings, line, end, separator })
            })
        })
    }

    /// The rows below it, in the text that it was found in.
    pub(crate) fn rows<'a>(&self, text: &'a str) -> Rows<'a> {
        let text = &text[self.end..];
        let reader = csv_reader(text.as_bytes(), self.separator);
        Rows { reader, text, line: self.line + 1, raw: "", cells: StringRecord::new() }
    }
}

/// Reads row after row into the same cells.
pub(crate) struct Rows<'a> {
    reader: csv::Reader<&'a [u8]>,
    text: &'a str,
    /// Where the current row starts.
    pub line: usize,
    /// The current row as it was written.
    raw: &'a str,
    pub cells: StringRecord,
}

impl Rows<'_> {
    /// Moves to the next row that is not blank, if there is one. It refuses a row with an open quote.
    pub(crate) fn advance(&mut self) -> Result<bool, &'static str> {
        loop {
            let start = self.reader.position().byte() as usize;
            if !self.reader.read_record(&mut self.cells).expect("a text in memory has no fault of CSV") {
                return Ok(false);
            }
            // The reader counts blank lines to the row below them.
            let read = &self.text[start..self.reader.position().byte() as usize];
            let (blank, raw) = read.split_at(read.len() - read.trim_start_matches(['\r', '\n']).len());
            self.line += self.raw.matches('\n').count() + blank.matches('\n').count();
            self.raw = raw;
            self.check_quotes()?;
            if !self.cells.iter().all(|cell| clean(cell).is_empty()) {
                return Ok(true);
            }
        }
    }

    /// A quote left open would swallow the rows below it, so a cell of several lines must be well quoted.
    fn check_quotes(&self) -> Result<(), &'static str> {
        let mut rest = self.raw;
        for cell in self.cells.iter().filter(|cell| cell.contains('\n')) {
            let well_quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            (_, rest) = rest.split_once(&well_quoted).ok_or("a quote is opened and never closed")?;
        }
        Ok(())
    }
}

/// A header, and the rows below it.
pub(crate) struct Table<'a> {
    source: &'a Source,
    header: Header,
}

impl<'a> Table<'a> {
    /// Finds the header that has a column named `required`, and with it the separator.
    pub(crate) fn find(source: &'a Source, required: &str) -> Option<Self> {
        let headers = Header::candidates(source.text(), required);
        let tables = headers.filter(|header| header.names.iter().any(|name| name == required));
        // The word alone may be a title above the real header.
        tables.map(|header| Self { source, header }).min_by_key(|table| table.named_columns() == 1)
    }

    pub(crate) fn columns(&self) -> impl Iterator<Item = &str> {
        self.header.names.iter().map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The header's line.
    pub(crate) fn line(&self) -> usize {
        self.header.line
    }

    /// The lines above the header, with their numbers.
    pub(crate) fn titles(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.source.lines().take_while(|&(number, _)| number < self.header.line)
    }

    pub(crate) fn named_columns(&self) -> usize {
        self.columns().count()
    }

    /// Whether one of the first rows has a cell in this column that passes the test.
    pub(crate) fn starts_with(&self, column: &str, test: impl Fn(&str) -> bool) -> bool {
        let Some(index) = self.header.names.iter().position(|name| name == column) else { return false };
        let rows = self.header.rows(self.source.text()).reader.into_records().take(HEADER_SEARCH_LINES);
        rows.flatten().any(|cells| cells.get(index).map(clean).is_some_and(&test))
    }

    /// Calls `read` on every row that is not blank, with its line and the named columns that are wanted.
    pub(crate) fn read_each<T>(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        mut read: impl FnMut(usize, Fields) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let columns = self.header.names.iter().enumerate();
        let wanted: Vec<_> = columns.filter(|(_, name)| !name.is_empty() && is_wanted(name)).collect();
        let (mut rows, mut records) = (self.header.rows(self.source.text()), Vec::new());
        while rows.advance().map_err(|cause| self.source.error(rows.line, format!("{cause}; close it")))? {
            let (line, cells) = (rows.line, &rows.cells);
            self.check_width(cells).map_err(|cause| self.source.error(line, cause))?;
            self.source.check_instance_size(line, rows.raw)?;
            if self.is_header(cells) {
                continue;
            }
            let value = |index| Value::from(cells.get(index).map(clean).map(unescape));
            let fields = wanted.iter().map(|&(index, name)| (name.clone(), value(index)));
            records.push(read(line, Fields(fields.collect()))?);
        }
        Ok(records)
    }

    fn check_width(&self, cells: &StringRecord) -> Result<(), String> {
        if cells.iter().skip(self.header.names.len()).any(|cell| !clean(cell).is_empty()) {
            return Err(format!(
                "the row has {} cells, but the header has {}; put quotes round a cell that holds {:?}",
                cells.len(),
                self.header.names.len(),
                char::from(self.header.separator),
            ));
        }
        Ok(())
    }

    /// Files joined end to end repeat their header.
    fn is_header(&self, cells: &StringRecord) -> bool {
        cells.len() == self.header.names.len()
            && cells.iter().zip(&self.header.names).all(|(cell, name)| clean(cell).to_lowercase() == *name)
    }
}

pub(crate) fn csv_reader(bytes: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes)
}

/// A cell without the spaces round it, and without its guard.
pub(crate) fn clean(cell: &str) -> &str {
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
        let table = Table::find(&source, "value").unwrap();
        table.read_each(|_| true, show).map_err(|error| error.to_string())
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
    fn rows_start_below_the_header_with_any_line_ending() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = ["id,value", "1,a", "2,b"].join(ending);
            let header = Header::candidates(&text, "id").next().unwrap();
            assert_eq!(header.rows(&text).reader.records().count(), 2);
        }
    }

    #[test]
    fn a_row_with_an_open_quote_or_too_many_cells_is_refused() {
        for text in ["value,id\na,\"1\nb,2\n", "value,id\na,\"1\nb,\"2\nc,3"] {
            assert!(rows(text).unwrap_err().starts_with("a, line 2: a quote is opened"));
        }
        assert!(rows("id,value\n1,a,b").unwrap_err().starts_with("a, line 2: the row has 3 cells"));
    }
}
