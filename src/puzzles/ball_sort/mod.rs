//! Ball Sort.

mod level;
mod replay;
