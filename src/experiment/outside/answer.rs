//! What an outside program's last line and counts are worth.

use std::path::Path;

use super::unanswered;
use crate::harness::{Attempt, Outcome};
use crate::input::Source;
use crate::process::{Ending, Finished, Line, Output};
use crate::puzzles::Instance;
use crate::results::Reported;
use crate::search::{Event, Limits};

const OPTIMAL: &str = "optimal:";
const UNSOLVABLE: &str = "unsolvable";

/// Replay judges a solution. A claim cannot be checked, so it counts only if the user trusts the program.
pub(super) fn judge(instance: &Instance, finished: &Finished, limits: Limits, trust_claims: bool) -> Attempt {
    let (attempt, line) = (unanswered(finished, limits), &finished.output.last);
    if attempt.outcome == Outcome::Error {
        return attempt;
    }
    let doubt = |claim: &str| format!("it claims {claim}, which counts only with trust_claims = true");
    if line.text.eq_ignore_ascii_case(UNSOLVABLE) {
        return if trust_claims {
            Attempt { outcome: Outcome::Unsolvable, ..attempt }
        } else {
            Attempt { note: doubt("that there is no solution"), ..attempt }
        };
    }
    let claimed = line.text.strip_prefix(OPTIMAL);
    let solution = claimed.unwrap_or(&line.text).trim();
    let replayed = if line.is_cut {
        Err("its last line is too long to be a solution".into())
    } else {
        instance.replay(solution).map_err(|rejection| rejection.to_string())
    };
    match replayed {
        Ok(length) => {
            let optimal = claimed.is_some() && trust_claims;
            let (length, lower_bound) = (Some(length), optimal.then_some(length));
            Attempt {
                outcome: Outcome::Solved,
                optimal,
                scale: instance.scale(),
                length,
                lower_bound,
                // A row has it on one line.
                solution: Some(if solution.contains('\n') {
                    instance.first_moves(solution, usize::MAX)
                } else {
                    solution.into()
                }),
                note: claimed.filter(|_| !optimal).map(|_| doubt("a shortest solution")).unwrap_or_default(),
                events: vec![Event { time: attempt.time, expanded: 0, generated: 0, length, lower_bound }],
                ..attempt
            }
        }
        // A program that was stopped may have been in the middle of its log.
        Err(_) if line.text.is_empty() || attempt.outcome != Outcome::GaveUp => attempt,
        Err(cause) if finished.output.ends_with_tag => Attempt {
            note: format!("it ended with a count, and its last other line is no solution: {cause}"),
            ..attempt
        },
        Err(note) => Attempt { outcome: Outcome::Invalid, solution: Some(line.excerpt()), note, ..attempt },
    }
}

/// Puts the content of a file in the place of the last line, which is then only a log, unless it says `unsolvable`.
pub(super) fn take_from(file: &Path, Finished { ending, output, .. }: &mut Finished) {
    // Nothing shows that it was written within the memory limit.
    let written = Source::read(file).ok().filter(|_| *ending != Ending::OutOfMemory);
    if !output.last.text.eq_ignore_ascii_case(UNSOLVABLE) {
        let text = written.map(|plan| plan.text().trim().into()).unwrap_or_default();
        (output.last, output.ends_with_tag) = (Line { text, is_cut: false }, false);
    }
}

/// What starts the line of a count.
pub(super) fn tag(name: &str) -> String {
    format!("{name}:")
}

/// They become its counters. A line that cannot be read may be only a log, so it does not cost the answer.
pub(super) fn add_counts(attempt: &mut Attempt, output: &Output) {
    for name in Reported::NAMES {
        let Some(value) = output.tagged.get(&tag(name)) else { continue };
        match value.text.parse() {
            Ok(count) => attempt.counters.push((name.into(), count)),
            Err(_) => {
                let (fault, remedy) = (Reported::UNREAD, Reported::REMEDY);
                attempt.add_note(&format!("{fault} in `{name}: {}`; {remedy}", value.excerpt()));
            }
        }
    }
}
