//! Open lists: the states that wait to be expanded.

mod buckets;
mod focal;
mod heap;
mod list;
mod min_heap;
mod queues;
mod quick_heap;
mod sparse;
#[cfg(test)]
mod tests;

pub use buckets::Buckets;
pub use focal::{Focal, FocalPriority};
pub use heap::Heap;
pub use list::OpenList;
