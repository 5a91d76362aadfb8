//! Ending a run on a mistake in its domain or heuristic.

/// What a run unwinds with. Unlike a panic, it prints nothing.
pub(crate) struct Fault(pub String);

/// Ends the present run with an `error` row whose note is `cause`. The other runs go on.
#[cold]
pub fn fail(cause: impl std::fmt::Display) -> ! {
    std::panic::resume_unwind(Box::new(Fault(cause.to_string())))
}
