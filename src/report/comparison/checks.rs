//! Finds the runs that cannot be trusted.

use std::collections::HashMap;

use crate::harness::Outcome;
use crate::results::{Known, Length, Reference, Row};
use crate::text::printable;

/// The shortest known solution of each instance: the evidence that claims are held to.
pub(crate) struct Shortest<'a> {
    best: HashMap<[&'a str; 3], Evidence<'a>>,
    reference: HashMap<[&'a str; 3], Known>,
}

#[derive(Clone, Copy)]
struct Evidence<'a> {
    length: Length,
    /// The most that a rounded length may stand for. A run's solution within that is taken to be the same, and exact.
    at_most: Length,
    /// The run that found it, unless the reference gave it.
    witness: Option<&'a Row>,
}

impl<'a> Shortest<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>, reference: &'a [Reference]) -> Self {
        let reference = reference.iter().flat_map(|Reference { domain, dataset, known }| {
            known.iter().map(|(id, &known)| ([domain.as_str(), dataset, id], known))
        });
        let given = reference.clone().filter_map(|(instance, known)| {
            let (Known::Shortest(given) | Known::AtMost(given)) = known else { return None };
            let [_, length, at_most] = given.range();
            Some((instance, Evidence { length, at_most, witness: None }))
        });
        let mut best: HashMap<_, _> = given.collect();
        for row in rows.into_iter().filter(|row| row.outcome == Outcome::Solved) {
            let Some(length) = row.length else { continue };
            let own = Evidence { length, at_most: length, witness: Some(row) };
            let best = best.entry(instance(row)).or_insert(own);
            if length < best.at_most || length == best.at_most && length != best.length {
                *best = own;
            }
        }
        Self { best, reference: reference.collect() }
    }

    /// The best known length for the instance of `row`.
    pub fn length(&self, row: &Row) -> Option<Length> {
        self.best.get(&instance(row)).map(|best| best.length)
    }

    /// Whether the reference gives a proven length for the instance of `row`.
    pub fn is_given(&self, row: &Row) -> bool {
        matches!(self.reference.get(&instance(row)), Some(Known::Shortest(_)))
    }

    /// How a replayed solution or the reference refutes what `row` claims, if either does.
    pub fn contradiction(&self, row: &Row) -> Option<String> {
        let &Evidence { length: best, at_most, witness } = self.best.get(&instance(row))?;
        let claim = row.claim_refuted_by(at_most)?;
        Some(match witness {
            Some(witness) => {
                format!("claims {claim}, but {} solved it in {best}", printable(&witness.strategy))
            }
            None => format!("claims {claim}, but the reference has {best}"),
        })
    }

    /// How the solution of `row` refutes the reference, if it does.
    fn surprise(&self, row: &Row) -> Option<String> {
        let length = row.length.filter(|_| row.outcome == Outcome::Solved)?;
        let given = match *self.reference.get(&instance(row))? {
            Known::Shortest(given) if length < given.range()[0] => {
                format!("that {} is shortest", given.range()[1])
            }
            Known::Unsolvable => "that it is unsolvable".into(),
            _ => return None,
        };
        Some(format!("solved it in {length}, but the reference says {given}"))
    }
}

fn instance(row: &Row) -> [&str; 3] {
    [&row.domain, &row.dataset, &row.instance]
}

/// Contradicted claims, then refused solutions, then errors.
pub(crate) fn problems(rows: &[Row], shortest: &Shortest) -> Vec<String> {
    let contradictions = rows
        .iter()
        .filter_map(|row| Some((row, shortest.contradiction(row).or_else(|| shortest.surprise(row))?)));
    let faults = |outcome, what: &'static str| {
        rows.iter().filter(move |row| row.outcome == outcome).map(move |row| match row.note.trim() {
            "" => (row, what.to_owned()),
            note => (row, format!("{what}: {}", printable(note))),
        })
    };
    contradictions
        .chain(faults(Outcome::Invalid, "gave an invalid solution"))
        .chain(faults(Outcome::Error, "ended in an error"))
        .map(|(row, what)| format!("{} {what}", row.key()))
        .collect()
}
