//! Records to CSV and back, including CSV that has been through a spreadsheet.

pub(super) mod cell;
pub(super) mod line;
pub(super) mod torn;
pub(super) mod user_cells;

use std::io::{self, Write};
use std::path::Path;

use self::cell::Cells;
use self::line::Line;
use self::user_cells::{UserCells, UserColumn};
use super::ResultsError;
use crate::input::Header;

/// A row of one of the CSV files.
pub(crate) trait Record: Sized {
    const COLUMNS: &[&str];
    /// How many of the last columns the first files of this format lack. There they read as empty.
    const ADDED: usize = 0;

    fn write(&self, line: &mut Line);

    fn from_cells(cells: &Cells) -> Result<Self, String>;

    fn user_cells(&self) -> &UserCells;
}

/// Prints a header and the records, with the user's columns last.
pub(super) fn write_csv<R: Record>(out: impl Write, records: &[R]) -> io::Result<()> {
    let mut writer = Writer::new(out).with(user_columns(records));
    let users = writer.user_columns.iter().map(|column| &*column.name);
    writer.csv.write_record(R::COLUMNS.iter().copied().chain(users)).map_err(io_error)?;
    records.iter().try_for_each(|record| writer.write(record))?;
    writer.flush()
}

pub(super) fn user_columns<R: Record>(records: &[R]) -> Vec<UserColumn> {
    UserCells::columns(records.iter().map(R::user_cells))
}

pub(crate) fn header<R: Record>() -> String {
    R::COLUMNS.join(",") + "\n"
}

/// The columns that every file has.
pub(super) fn required<R: Record>() -> &'static [&'static str] {
    &R::COLUMNS[..R::COLUMNS.len() - R::ADDED]
}

pub(crate) fn lines<'a, R: Record + 'a>(records: impl IntoIterator<Item = &'a R>) -> io::Result<Vec<u8>> {
    lines_under(&[], records)
}

/// As [`lines`], for a file that has these columns of the user's.
pub(super) fn lines_under<'a, R: Record + 'a>(
    user_columns: &[UserColumn],
    records: impl IntoIterator<Item = &'a R>,
) -> io::Result<Vec<u8>> {
    let mut writer = Writer::new(Vec::new()).with(user_columns.to_vec());
    records.into_iter().try_for_each(|record| writer.write(record))?;
    writer.csv.into_inner().map_err(|error| error.into_error())
}

/// Writes records with no header, through a buffer.
pub(crate) struct Writer<W: Write> {
    csv: csv::Writer<W>,
    line: Line,
    user_columns: Vec<UserColumn>,
}

impl<W: Write> Writer<W> {
    pub(crate) fn new(out: W) -> Self {
        Self {
            csv: csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out),
            line: Line::default(),
            user_columns: Vec::new(),
        }
    }

    fn with(self, user_columns: Vec<UserColumn>) -> Self {
        Self { user_columns, ..self }
    }

    pub(crate) fn write(&mut self, record: &impl Record) -> io::Result<()> {
        self.line.cells.clear();
        record.write(&mut self.line);
        self.line.cells.extend(self.user_columns.iter().map(|column| record.user_cells().get(column)));
        self.csv.write_byte_record(&self.line.cells).map_err(io_error)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.csv.flush()
    }
}

/// Keeps the kind, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

pub(super) fn parse<R: Record>(path: &Path, text: &str) -> Result<Vec<R>, ResultsError> {
    let known =
        |header: &Header| header.names.iter().filter(|name| R::COLUMNS.contains(&name.as_str())).count();
    let header = Header::candidates(text, "").find(|header| known(header) >= 3).ok_or_else(|| {
        ResultsError::damaged(path, format!("no header with the columns {}", R::COLUMNS[..5].join(", ")))
    })?;
    let mut rows = header.rows(text);
    let Header { names, spellings, .. } = header;
    let columns = R::COLUMNS.iter().map(|&name| {
        // A user's `Note` may stand beside our `note`.
        let spelled = if spellings.iter().any(|spelling| spelling == name) { &spellings } else { &names };
        let mut places = (0..names.len()).filter(|&place| spelled[place] == name);
        match (places.next(), places.next()) {
            (None, _) if required::<R>().contains(&name) => Err(format!("the column `{name}` is missing")),
            (_, Some(_)) => Err(format!("two columns are named `{name}`, so one needs another name")),
            (place, None) => Ok((name, place)),
        }
    });
    let columns =
        columns.collect::<Result<Vec<_>, _>>().map_err(|cause| ResultsError::damaged(path, cause))?;
    let users: Vec<_> =
        (0..names.len()).filter(|&place| columns.iter().all(|&(_, own)| own != Some(place))).collect();
    let user_names: Vec<_> = users.iter().map(|&place| spellings[place].as_str()).collect();
    let user_columns: Vec<_> = UserColumn::all(&user_names).into_iter().zip(users).collect();
    // Whoever adds a column in an editor may fill in only some of the rows.
    let fewest_cells = columns.iter().filter_map(|&(_, place)| place).max().map_or(0, |last| last + 1);

    let mut records = Vec::new();
    let bad_line = |line: usize, cause| ResultsError::BadLine { path: path.to_owned(), line, cause };
    while rows.advance().map_err(|cause| bad_line(rows.line, cause.into()))? {
        let record = &rows.cells;
        let parsed = if (fewest_cells..=names.len()).contains(&record.len()) {
            R::from_cells(&Cells { columns: &columns, user_columns: &user_columns, record })
        } else {
            Err(format!("found {} cells under a header of {}", record.len(), names.len()))
        };
        records.push(parsed.map_err(|cause| bad_line(rows.line, cause))?);
    }
    Ok(records)
}
