//! Bytes to text and records, for every reader.

mod encoding;
mod error;
mod record;
mod source;

pub(crate) use encoding::{decode, printable, quoted, unguard};
pub use error::InputError;
pub use record::Record;
pub(crate) use record::identify;
pub use source::Source;
