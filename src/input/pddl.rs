//! Tells PDDL by its first words. Nothing here parses it.

use super::Source;

/// What a PDDL file defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pddl {
    Domain,
    Problem,
}

impl Pddl {
    /// A file starts, after any comments, with `(define (domain` or `(define (problem`.
    pub(crate) fn of(source: &Source) -> Option<Self> {
        let code = source.text().lines().flat_map(|line| line.split(';').next());
        let start: String = code.flat_map(str::chars).filter(|c| !c.is_whitespace()).take(20).collect();
        let kinds = [("(define(domain", Self::Domain), ("(define(problem", Self::Problem)];
        kinds.into_iter().find_map(|(words, kind)| start.to_lowercase().starts_with(words).then_some(kind))
    }
}
