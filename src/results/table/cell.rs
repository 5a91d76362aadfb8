//! Single CSV cells: the spellings that are read.

use csv::StringRecord;

use super::user_cells::{UserCells, UserColumn};
use crate::harness::Outcome;
use crate::input::{clean, unescape};
use crate::results::rows::length::Length;

/// Whether a spreadsheet took a long run of digits for a number, and kept only its first 15 or fewer.
pub(crate) fn is_rounded(text: &str) -> bool {
    let text = text.trim().to_ascii_uppercase().replace(',', ".");
    let ends_in_zeros = || text.len() > 30 && text.bytes().skip(17).all(|byte| b"0.".contains(&byte));
    text.parse::<f64>().is_ok_and(|number| number >= 1e15) && (text.contains('E') || ends_in_zeros())
}

/// The cells of one line, by column name.
pub(crate) struct Cells<'a> {
    /// The place of each, unless the file is older than the column.
    pub(crate) columns: &'a [(&'static str, Option<usize>)],
    pub(crate) user_columns: &'a [(UserColumn, usize)],
    pub(crate) record: &'a StringRecord,
}

impl Cells<'_> {
    pub(crate) fn get<T: Cell>(&self, column: &str) -> Result<T, String> {
        let text = self.text(column);
        T::parse(text).map_err(|expected| format!("`{column}` is {text:?}, which is not {expected}"))
    }

    pub(crate) fn optional<T: Cell>(&self, column: &str) -> Result<Option<T>, String> {
        if self.text(column).trim().is_empty() { Ok(None) } else { self.get(column).map(Some) }
    }

    /// In `1,234` and `1.234` the mark may set thousands apart. It is taken for the decimal one unless zeros follow
    /// it, or the line's time has the other.
    pub(in crate::results) fn length(&self, column: &str) -> Result<Option<Length>, String> {
        let text = self.text(column).trim();
        let is_grouped = |(mark, other)| {
            let is_other_decimal = || self.text("time_ms").contains(other);
            text.split_once(mark).is_some_and(|(_, end)| end == "000" || end.len() == 3 && is_other_decimal())
        };
        if [(',', '.'), ('.', ',')].into_iter().any(is_grouped) {
            return Err(format!(
                "`{column}` is {text:?}, which may be in thousands; save it without separators"
            ));
        }
        self.optional(column)
    }

    pub(crate) fn of_user(&self) -> UserCells {
        let cells = self.user_columns.iter();
        UserCells::new(cells.map(|(column, place)| (column, self.record.get(*place).unwrap_or_default())))
    }

    fn text(&self, column: &str) -> &str {
        let found = self.columns.iter().find(|(name, _)| *name == column);
        found.expect("a record reads only its own columns").1.map_or("", |place| clean(&self.record[place]))
    }
}

/// A value that a cell can hold.
pub(crate) trait Cell: Sized {
    /// The error says what was expected.
    fn parse(text: &str) -> Result<Self, String>;
}

impl Cell for String {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(unescape(text))
    }
}

impl Cell for f64 {
    /// Spreadsheets in many languages save a decimal comma.
    fn parse(text: &str) -> Result<Self, String> {
        let number = text.trim().replace(',', ".").parse().ok();
        number
            .filter(|number| (0.0..=u64::MAX as Self).contains(number))
            .ok_or_else(|| "a number from 0 up".into())
    }
}

impl Cell for u64 {
    /// Spreadsheets save large counts as `1.25E+11`, and pandas any as `15.0`. `1,000` is refused, since it could
    /// be 1 or 1000.
    fn parse(text: &str) -> Result<Self, String> {
        text.trim().strip_suffix(".0").unwrap_or(text.trim()).parse().or_else(|_| match f64::parse(text) {
            Ok(scientific) if text.contains(['e', 'E']) && scientific.fract() == 0.0 => {
                Ok(scientific as Self)
            }
            _ => Err("a whole number".into()),
        })
    }
}

impl Cell for u32 {
    fn parse(text: &str) -> Result<Self, String> {
        let number = u64::parse(text).ok().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| format!("a whole number up to {}", Self::MAX))
    }
}

impl Cell for Length {
    fn parse(text: &str) -> Result<Self, String> {
        f64::parse(text).ok().and_then(Self::near).ok_or_else(|| format!("a number from 0 to {}", u32::MAX))
    }
}

impl Cell for bool {
    fn parse(text: &str) -> Result<Self, String> {
        text.trim().to_ascii_lowercase().parse().map_err(|_| "true or false".into())
    }
}

impl Cell for Outcome {
    fn parse(text: &str) -> Result<Self, String> {
        let outcome = Self::ALL.into_iter().find(|outcome| text.trim().eq_ignore_ascii_case(outcome.name()));
        outcome.ok_or_else(|| format!("one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}
