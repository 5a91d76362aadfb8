//! Dates, as people type them and as ids.

use jiff::civil::Date;

use super::quoted;

/// Reads a date that starts with its year, the only order that cannot be misread.
pub(crate) fn parse(text: &str) -> Result<Date, String> {
    let text = text.trim();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_only_with_its_year_first() {
        for text in ["20260608", "2026-06-08", " 2026/6/8 ", "2026.06.08"] {
            assert_eq!(parse(text).map(id).as_deref(), Ok("20260608"), "{text}");
        }
        for text in ["08/06/2026", "26-06-08", "20260230", "00000101", "2026-06", "éééé", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
