//! Neural networks: their layers, their arithmetic and their files.
//!
//! Every machine gives a network's scores the same bits. Sums are taken in one order, the kernels always fuse
//! a multiplication with its addition, and what is not plain arithmetic comes from libm.

mod aligned;
mod file;
mod forward;
mod grid;
mod kernel;
mod layer;
mod rows;
mod simd;
mod tensors;
#[cfg(test)]
mod tests;

pub(crate) use file::{Header, Kind, Precision, Stored};
pub(crate) use forward::{Network, Pass};
pub(crate) use grid::{Grid, Neighbours, SYMMETRIES};
pub(crate) use layer::Layer;
pub(crate) use rows::Rows;
