//! Finds the instance that an id names after a spreadsheet has taken it for a number.

use std::collections::{HashMap, HashSet};

/// A spreadsheet keeps 15 digits, so longer ids can no longer be told apart.
const LARGEST_EXACT: f64 = 1e15;

/// The ids of one dataset.
pub(crate) struct Ids<'a> {
    exact: HashSet<&'a str>,
    by_value: HashMap<u64, Vec<&'a str>>,
}

impl<'a> Ids<'a> {
    pub(crate) fn new(ids: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut exact, mut by_value) = (HashSet::new(), HashMap::<_, Vec<_>>::new());
        for id in ids {
            if let (true, Some(value)) = (exact.insert(id), value(id)) {
                by_value.entry(value).or_default().push(id);
            }
        }
        Self { exact, by_value }
    }

    /// The id itself, or else all that are the same number: `7`, `7,0` and `7E+00` each find `007`.
    pub(crate) fn find(&self, id: &str) -> Vec<&'a str> {
        match self.exact.get(id) {
            Some(&id) => vec![id],
            None => value(id).and_then(|value| self.by_value.get(&value)).cloned().unwrap_or_default(),
        }
    }
}

fn value(id: &str) -> Option<u64> {
    id.replace(',', ".").parse::<f64>().ok().filter(|number| number.abs() < LARGEST_EXACT).map(f64::to_bits)
}
