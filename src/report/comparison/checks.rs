//! Finds the runs that cannot be trusted.

use std::collections::HashMap;

use crate::harness::Outcome;
use crate::results::{Known, Reference, Row};
use crate::text::printable;

/// The shortest known solution of each instance: the evidence that claims are held to.
pub(crate) struct Shortest<'a> {
    /// With the run that found it, unless the reference gave it.
    lengths: HashMap<[&'a str; 3], (u32, Option<&'a Row>)>,
    reference: HashMap<[&'a str; 3], Known>,
}

impl<'a> Shortest<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>, reference: &'a [Reference]) -> Self {
        let reference = reference.iter().flat_map(|Reference { domain, dataset, known }| {
            known.iter().map(|(id, &known)| ([domain.as_str(), dataset, id], known))
        });
        let given = reference.clone().filter_map(|(instance, known)| match known {
            Known::Shortest(length) | Known::AtMost(length) => Some((instance, (length, None))),
            Known::Unsolvable => None,
        });
        let mut lengths: HashMap<_, _> = given.collect();
        for row in rows.into_iter().filter(|row| row.outcome == Outcome::Solved) {
            let Some(length) = row.length else { continue };
            let best = lengths.entry(instance(row)).or_insert((length, Some(row)));
            if length < best.0 {
                *best = (length, Some(row));
            }
        }
        Self { lengths, reference: reference.collect() }
    }

    /// The best known length for the instance of `row`.
    pub fn length(&self, row: &Row) -> Option<u32> {
        self.lengths.get(&instance(row)).map(|&(length, _)| length)
    }

    /// Whether the reference gives a proven length for the instance of `row`.
    pub fn is_given(&self, row: &Row) -> bool {
        matches!(self.reference.get(&instance(row)), Some(Known::Shortest(_)))
    }

    /// How a replayed solution or the reference refutes what `row` claims, if either does.
    pub fn contradiction(&self, row: &Row) -> Option<String> {
        let &(best, witness) = self.lengths.get(&instance(row))?;
        let claim = row.claim_refuted_by(best)?;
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
            Known::Shortest(shortest) if length < shortest => format!("that {shortest} is shortest"),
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
