//! The results folder that an experiment writes, and what it records of itself there.

pub(super) mod folder;
pub(super) mod gather;
pub(super) mod growth;
mod lock;
mod provenance;
