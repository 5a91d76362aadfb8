//! The games' calls, JSON in and out: the same for `searchlab serve` and for the WebAssembly module.
//!
//! No game is kept here. Each call carries its puzzle and all the moves so far.

mod advice;
mod calls;
#[cfg(games_module)]
mod exports;
mod position;

pub(crate) use calls::{Call, answerer};

/// What a module's custom section `searchlab` holds. The version alone would not tell two commits apart, so a
/// digest of the calls' code follows it.
pub(crate) const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("SEARCHLAB_CALLS"));
