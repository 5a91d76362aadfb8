//! Ending a run from where no error can be returned: on a mistake in its domain or heuristic, or at a limit.

use std::panic::resume_unwind;

use super::budget::meter::Limit;

/// What a run unwinds with. Unlike a panic, it prints nothing.
pub(crate) struct Fault(pub String);

/// Ends the present run with an `error` row whose note is `cause`. The other runs go on.
#[cold]
pub fn fail(cause: impl std::fmt::Display) -> ! {
    resume_unwind(Box::new(Fault(cause.to_string())))
}

/// Ends the present run at a limit, which keeps its best solution and bound. Where you can, return the limit instead.
#[cold]
pub fn halt(limit: Limit) -> ! {
    resume_unwind(Box::new(limit))
}
