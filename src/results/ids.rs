//! Finds the instance that an id names after a spreadsheet has taken it for a number or a date.

use std::collections::{HashMap, HashSet};

use crate::input::{dates, quoted};

/// A spreadsheet keeps 15 digits, so longer ids can no longer be told apart.
const LARGEST_EXACT: f64 = 1e15;

/// The ids of one dataset.
pub(crate) struct Ids<'a> {
    exact: HashSet<&'a str>,
    by_value: HashMap<u64, Vec<&'a str>>,
    /// One of them that is a date.
    date: Option<&'a str>,
}

impl<'a> Ids<'a> {
    pub(crate) fn new(ids: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut exact, mut by_value, mut date) = (HashSet::new(), HashMap::<_, Vec<_>>::new(), None);
        for id in ids {
            if let (true, Some(value)) = (exact.insert(id), value(id)) {
                by_value.entry(value).or_default().push(id);
                date = date.or_else(|| dates::parse(id).ok().map(|_| id));
            }
        }
        Self { exact, by_value, date }
    }

    /// The id itself, or else all that are the same number or date: `7`, `7,0` and `7E+00` each find `007`.
    pub(crate) fn find(&self, id: &str) -> Result<Vec<&'a str>, String> {
        if let Some(&id) = self.exact.get(id) {
            return Ok(vec![id]);
        } else if let Some(date) = self.date.filter(|_| is_date_in_local_order(id)) {
            let (id, date) = (quoted(id), quoted(date));
            return Err(format!(
                "the id {id} may be a date in either order; write the year first, as in {date}"
            ));
        }
        // A spreadsheet drops the zeros at the end of a fraction, so `1.10` was not `1.1`.
        let is_padded = |number: f64| number.fract() != 0.0 && id.ends_with('0') && !id.contains(['e', 'E']);
        let value = value(id).filter(|&bits| !is_padded(f64::from_bits(bits)));
        Ok(value.and_then(|value| self.by_value.get(&value)).cloned().unwrap_or_default())
    }
}

/// The bits of its number. That of a date is as in `20260608`.
fn value(id: &str) -> Option<u64> {
    let number = id.replace(',', ".").parse().ok().or_else(|| dates::id(dates::parse(id).ok()?).parse().ok());
    number.filter(|number: &f64| number.abs() < LARGEST_EXACT).map(f64::to_bits)
}

fn is_date_in_local_order(id: &str) -> bool {
    let parts: Vec<_> = id.split(['/', '.', '-']).collect();
    parts.len() == 3 && parts[0].len() <= 2 && parts.iter().all(|part| part.parse::<u16>().is_ok())
}
