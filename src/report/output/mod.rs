//! A comparison as headlines and tables: pages, LaTeX, CSV and plain text.

mod answers;
mod grid;
mod instances;
pub(super) mod latex;
pub(super) mod page;
pub(super) mod summary;
pub(super) mod table;
pub(super) mod tables;
pub(super) mod terminal;
