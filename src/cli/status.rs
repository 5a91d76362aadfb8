//! What a command hands back for the exit status.

/// How a command that ran to its end went.
pub(super) enum Status {
    Done,
    CheckFailed,
}
