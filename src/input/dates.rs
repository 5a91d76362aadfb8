//! Dates, as people type them and as ids.

use anyhow::{Result, bail};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::quoted;

/// The days from one to another, both included. An end may be open.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Range {
    from: Option<Date>,
    to: Option<Date>,
}

impl Range {
    pub(crate) fn new(from: Option<Date>, to: Option<Date>) -> Result<Self> {
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| from > to) {
            bail!("the first date, {from}, is after the last, {to}; swap them");
        }
        Ok(Self { from, to })
    }

    /// With the ends of `other` where its own are open.
    pub(crate) fn or(self, other: Self) -> Result<Self> {
        Self::new(self.from.or(other.from), self.to.or(other.to))
    }

    pub(crate) fn is_unlimited(self) -> bool {
        self == Self::default()
    }

    /// An id that is no date is only in the unlimited range.
    pub(crate) fn admits(self, id: &str) -> bool {
        let dates = self.from.unwrap_or(Date::MIN)..=self.to.unwrap_or(Date::MAX);
        self.is_unlimited() || of_id(id).is_some_and(|date| dates.contains(&date))
    }
}

/// Reads a date that starts with its year, the only order that cannot be misread.
pub(crate) fn parse(text: &str) -> Result<Date, String> {
    // A spreadsheet may have taken it for a number.
    let text = text.trim().trim_end_matches(".0");
    let parts: Vec<_> = match text.len() {
        8 if text.bytes().all(|byte| byte.is_ascii_digit()) => vec![&text[..4], &text[4..6], &text[6..]],
        _ => text.split(['-', '/', '.']).collect(),
    };
    let date = || match parts[..] {
        [year, month, day] if year.len() == 4 => {
            Date::new(year.parse().ok().filter(|&year| year >= 1900)?, month.parse().ok()?, day.parse().ok()?)
                .ok()
        }
        _ => None,
    };
    date().ok_or_else(|| format!("expected a date such as 2026-06-08 or 20260608; found {}", quoted(text)))
}

/// The date that an id is, or starts with as in `20260608-b`.
pub(crate) fn of_id(id: &str) -> Option<Date> {
    parse(id).ok().or_else(|| parse(id.split_once('-')?.0).ok())
}

/// The id of a date's instance.
pub(crate) fn id(date: Date) -> String {
    date.strftime("%Y%m%d").to_string()
}

/// The seed of a date's generated instance: the date as a number, such as 20260608.
pub(crate) fn seed(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).cast_unsigned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_only_with_its_year_first() {
        for text in ["20260608", "20260608.0", "2026-06-08", " 2026/6/8 ", "2026.06.08"] {
            assert_eq!(parse(text).map(id).as_deref(), Ok("20260608"), "{text}");
        }
        for text in ["08/06/2026", "26-06-08", "20260230", "00000101", "2026-06", "éééé", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
