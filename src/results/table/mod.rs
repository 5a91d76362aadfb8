//! Records to CSV and back, including CSV that has been through a spreadsheet.
//!
//! Such a file may be in UTF-16 or Windows-1252, and have `;` or tabs, decimal commas, `TRUE`, a title above the
//! header, blank rows, spaces round cells, and extra or reordered columns.

pub(super) mod cell;
pub(super) mod line;
pub(super) mod torn;
pub(super) mod user_cells;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use self::cell::Cells;
use self::line::Line;
use self::user_cells::{UserCells, UserColumn};
use super::error::damaged;
use crate::input::Header;

/// Declares a row's struct, whose fields up to the `;` are the columns of its file, in order. After `=` stands the
/// method of [`Cells`] that reads a column. [`Record::from_cells`] sees to any that has none.
macro_rules! columns {
    (
        $(#[$about:meta])*
        struct $row:ident { $($column:ident: $kind:ty $(= $read:ident)?),*; $($others:tt)* }
    ) => {
        $(#[$about])*
        pub(crate) struct $row {
            $(pub $column: $kind,)*
            $($others)*
        }

        impl $row {
            pub(crate) const NAMES: &[&str] = &[$(stringify!($column)),*];

            pub(crate) fn key(&self) -> Key<'_> {
                let Self { domain, dataset, instance, strategy, repeat, .. } = self;
                Key { domain, dataset, instance, strategy, repeat: *repeat }
            }

            fn read_columns(cells: &Cells) -> Result<Self, String> {
                let mut row = Self { user_cells: cells.of_user(), ..Self::default() };
                $($(row.$column = cells.$read(stringify!($column))?;)?)*
                Ok(row)
            }
        }
    };
}
pub(super) use columns;

/// A row of one of the CSV files.
pub(crate) trait Record: Sized {
    const COLUMNS: &[&str];
    /// How many of the last columns the first files of this format lack. There they read as empty.
    const ADDED: usize;

    fn write(&self, line: &mut Line);

    fn from_cells(cells: &Cells) -> Result<Self, String>;

    fn user_cells(&self) -> &UserCells;
}

/// Prints a header and the records, with the user's columns last.
pub(crate) fn write_csv<R: Record>(out: impl Write, records: &[R]) -> io::Result<()> {
    let mut writer = Writer { user_columns: user_columns(records), ..Writer::new(out) };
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

/// For a file that has these columns of the user's.
pub(super) fn lines<'a, R: Record + 'a>(
    user_columns: &[UserColumn],
    records: impl IntoIterator<Item = &'a R>,
) -> io::Result<Vec<u8>> {
    let mut writer = Writer { user_columns: user_columns.to_vec(), ..Writer::new(Vec::new()) };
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

pub(super) fn parse<R: Record>(path: &Path, text: &str) -> Result<Vec<R>> {
    let known =
        |header: &Header| header.names.iter().filter(|name| R::COLUMNS.contains(&name.as_str())).count();
    let header = Header::candidates(text, "")
        .find(|header| known(header) >= 3)
        .ok_or_else(|| damaged(path, format!("no header with the columns {}", R::COLUMNS[..5].join(", "))))?;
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
    let columns = columns.collect::<Result<Vec<_>, _>>().map_err(|cause| damaged(path, cause))?;
    let users: Vec<_> =
        (0..names.len()).filter(|&place| columns.iter().all(|&(_, own)| own != Some(place))).collect();
    let user_names: Vec<_> = users.iter().map(|&place| spellings[place].as_str()).collect();
    let user_columns: Vec<_> = UserColumn::all(&user_names).into_iter().zip(users).collect();
    // Whoever adds a column in an editor may fill in only some of the rows.
    let fewest_cells = columns.iter().filter_map(|&(_, place)| place).max().map_or(0, |last| last + 1);

    let mut records = Vec::new();
    let bad_line = |line, cause: String| {
        anyhow!("{}, line {line}: {cause}; mend the line, or delete it", path.display())
    };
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
