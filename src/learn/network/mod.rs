//! Training networks: on the prover's labels, or on their own solutions.

mod bootstrap;
mod checkpoint;
mod export;
mod gradient;
mod muon;
mod shape;
mod shorten;
mod supervised;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use bootstrap::{Bootstrap, Round};
pub(crate) use export::{check_export, export};
pub(crate) use shape::Shape;
pub(crate) use supervised::{Progress, Supervised};
