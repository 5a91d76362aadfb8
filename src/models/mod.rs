//! Models that score moves, and their files.

mod digest;
mod judges;
mod model;
pub(crate) mod network;
mod recognise;
mod scene;
mod scorer;

pub(crate) use digest::{digest, seed_of};
pub(crate) use model::{CurvePoint, Model, VERSION};
pub(crate) use recognise::is_model;
pub(crate) use scene::{Camera, Scene};
pub(crate) use scorer::{Outside, Scorer};
