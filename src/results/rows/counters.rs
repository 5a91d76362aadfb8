//! The `counters` column: what a strategy counted for itself.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::results::table::cell::Cell;

/// Named counts, in the strategy's order. A cell has them as `name=value; name=value`, and JSON as an object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counters(Vec<(String, u64)>);

impl Counters {
    /// A `;` in a name becomes a `,`, since it would end the counter in a cell.
    pub(crate) fn new(counts: impl IntoIterator<Item = (String, u64)>) -> Self {
        Self(counts.into_iter().map(|(name, count)| (name.trim().replace(';', ","), count)).collect())
    }

    /// Reads a stored cell.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let counts = text.split(';').filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let (name, count) = pair.rsplit_once('=')?;
            Some((name.to_owned(), u64::parse(count).ok()?))
        });
        counts.collect::<Option<Vec<_>>>().map(Self::new)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.0.iter().map(|(name, count)| (name.as_str(), *count))
    }
}

impl fmt::Display for Counters {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.iter().map(|(name, count)| format!("{name}={count}")).collect();
        out.write_str(&pairs.join("; "))
    }
}

impl Serialize for Counters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl Cell for Counters {
    fn parse(text: &str) -> Result<Self, String> {
        Self::read(text).ok_or_else(|| "a list such as `restarts=3; layers=40`".into())
    }
}
