//! Bytes to text and records, for every reader.

mod encoding;
mod error;
mod fields;
pub(crate) mod json;
mod record;
mod source;
mod table;

pub(crate) use encoding::{decode, printable, quoted, unguard};
pub use error::InputError;
pub(crate) use fields::{Fields, scalar};
pub use record::Record;
pub(crate) use record::identify;
pub use source::Source;
pub(crate) use table::Table;
