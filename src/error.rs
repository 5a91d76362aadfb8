//! The error of the library's entry points.

use crate::{InputError, OptionError};

/// Why instances or a solver could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A name or an option is wrong.
    #[error(transparent)]
    Option(#[from] OptionError),
}
