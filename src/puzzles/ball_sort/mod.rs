//! Ball Sort.

mod draw;
mod level;
mod parse;
mod replay;
