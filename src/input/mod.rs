//! Bytes to text and records, for every reader.

pub(crate) mod dates;
mod encoding;
mod error;
mod fields;
pub(crate) mod json;
mod picture;
mod record;
mod source;
mod table;

pub(crate) use encoding::{decode, printable, quoted, unguard};
pub use error::InputError;
pub(crate) use fields::{Fields, scalar};
pub(crate) use picture::{PictureReader, Transcript, has_picture_extension};
pub use record::Record;
pub(crate) use record::identify;
pub use source::Source;
pub(crate) use table::Table;
