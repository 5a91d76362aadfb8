//! A level as the search sees it: its positions, moves, prunings and bounds.

pub(super) mod domain;
mod emptying;
pub(super) mod homes;
pub(super) mod idle;
pub(super) mod misplaced;
mod moves;
mod path;
mod plans;
pub(super) mod position;
pub(super) mod rack;
mod set;
