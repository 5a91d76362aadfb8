//! Finds the runs that cannot be trusted.

use std::collections::HashMap;

use super::text::{printable, run_name};
use crate::results::{Outcome, Row};

/// The run with the shortest replayed solution of each instance: the evidence that claims are held to.
pub(super) struct Shortest<'a>(HashMap<[&'a str; 3], (u32, &'a Row)>);

impl<'a> Shortest<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let mut shortest = HashMap::new();
        for row in rows.into_iter().filter(|row| row.outcome == Outcome::Solved) {
            let Some(length) = row.length else { continue };
            let best = shortest.entry(instance(row)).or_insert((length, row));
            if length < best.0 {
                *best = (length, row);
            }
        }
        Self(shortest)
    }

    /// The best known length for the instance of `row`.
    pub fn length(&self, row: &Row) -> Option<u32> {
        self.0.get(&instance(row)).map(|&(length, _)| length)
    }

    /// How a replayed solution refutes what `row` claims, if it does.
    pub fn contradiction(&self, row: &Row) -> Option<String> {
        let &(best, witness) = self.0.get(&instance(row))?;
        let claim = match (row.length, row.lower_bound) {
            _ if row.outcome == Outcome::Unsolvable => "that it is unsolvable".into(),
            (Some(length), _) if row.optimal && length > best => format!("that {length} moves is shortest"),
            (_, Some(bound)) if bound > best => format!("a lower bound of {bound}"),
            _ => return None,
        };
        Some(format!("claims {claim}, but {} solved it in {best}", printable(&witness.strategy)))
    }
}

fn instance(row: &Row) -> [&str; 3] {
    [&row.domain, &row.dataset, &row.instance]
}

/// Contradicted claims, then refused solutions, then errors.
pub(super) fn problems(rows: &[Row], shortest: &Shortest) -> Vec<String> {
    let contradictions = rows.iter().filter_map(|row| Some((row, shortest.contradiction(row)?)));
    let faults = |outcome, what: &'static str| {
        rows.iter().filter(move |row| row.outcome == outcome).map(move |row| match row.note.trim() {
            "" => (row, what.to_owned()),
            note => (row, format!("{what}: {}", printable(note))),
        })
    };
    contradictions
        .chain(faults(Outcome::Invalid, "gave an invalid solution"))
        .chain(faults(Outcome::Error, "ended in an error"))
        .map(|(row, what)| format!("{} {what}", run_name(row)))
        .collect()
}
