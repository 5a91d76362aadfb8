//! Bytes to text and records, for every reader.

#[cfg(feature = "cli")]
pub(crate) mod dates;
mod encoding;
mod error;
mod fields;
mod index;
pub(crate) mod json;
mod labels;
mod pddl;
mod picture;
pub(crate) mod python;
mod record;
mod source;
mod switch;
mod table;
pub(crate) mod xml;

pub(crate) use encoding::{decode, guard, guard_json, needs_no_guard, printable, quoted, unescape, unguard};
pub use error::InputError;
pub(crate) use fields::{Fields, Item, as_text, found, is_off, scalar, whole_number};
pub(crate) use index::{Index, check_ids, first};
pub(crate) use labels::Labels;
pub(crate) use pddl::Pddl;
pub(crate) use picture::{PictureReader, Transcript, has_picture_extension};
pub(crate) use record::collect;
pub use record::{Reader, Record, Sink};
pub use source::Source;
pub(crate) use source::has_extension;
pub use switch::Switch;
pub(crate) use switch::Switches;
pub(crate) use table::{Header, Table, clean, csv_reader};
