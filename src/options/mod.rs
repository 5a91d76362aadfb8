//! Options as text: how users spell them, and how results store them.

mod column;
mod declared;
mod error;
mod spec;

pub(crate) use column::OptionColumn;
pub(crate) use declared::{Declared, Kind};
pub use error::OptionError;
pub(crate) use spec::{MAX_OPTIONS, Spec, Value};
