//! The error of the library's entry points.

use std::fmt;

use crate::{InputError, OptionError};

/// Why instances or a solver could not be made.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A file is wrong.
    Input(InputError),
    /// A name or an option is wrong.
    Option(OptionError),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Option(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<OptionError> for Error {
    fn from(error: OptionError) -> Self {
        Self::Option(error)
    }
}
