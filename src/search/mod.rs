//! The kernel: all that a strategy is made of. The built-in [strategies](crate::strategies) use nothing else.
//!
//! | To | Use |
//! |---|---|
//! | Offer an algorithm | [`Strategy`], or [`Pausable`] so that it can join a portfolio |
//! | Expand states, and report solutions and claims | [`Run`], [`Bound`], [`Factor`] |
//! | Search best-first in an order of your own | [`BestFirst`], with any [`OpenList`] |
//! | Judge states by more than the estimate | [`Evaluator`], [`NamedEvaluator`], [`Model`], [`Novelty`] |
//! | Store states within the memory limit | [`StateTable`], [`NodeMap`], [`MeteredVec`], [`Arena`], [`Block`] |
//! | Search depth-first in place, or from both ends | [`Descent`], [`Backward`] |
//! | Run other strategies, or threads | [`Member`], [`in_parallel`], [`Expander`] |
//! | Describe a puzzle to a search | [`Domain`], [`Guarantees`], [`Cursor`], [`SharedTable`], [`Planes`] |

mod atoms;
mod backward;
mod best_first;
mod catalogue;
mod claims;
mod cost;
mod descent;
mod domain;
mod evaluators;
mod expander;
mod findings;
mod guarantees;
mod in_place;
pub mod key;
mod lookout;
mod member;
mod memory;
mod meter;
mod node;
mod open;
mod planes;
mod platform;
mod reestimated;
mod run;
mod shared;
mod simd;
mod space;
mod strategy;
mod successors;
mod table;
mod threads;
mod trace;
mod weight;

pub use atoms::Atoms;
pub use backward::Backward;
pub use best_first::{BestFirst, BestFirstSearch, Order, Workers};
pub(crate) use catalogue::Catalogue;
pub use claims::{Bound, Factor};
pub use cost::{MAX_COST, Scale};
pub use descent::{Descended, Descent};
pub use domain::{Domain, Effort, Features, Moves, Plan};
pub use evaluators::{
    Batch, Depth, DistanceToGo, Estimate, Evaluator, Model, Move, NamedEvaluator, Novelty, PlanDistance,
    Policy, PolicyOrder, Reached, Scorer,
};
pub(crate) use evaluators::{Judge, Weights};
pub use expander::Expander;
pub(crate) use findings::{Event, Findings};
pub use guarantees::Guarantees;
pub use in_place::{Cursor, InPlace};
pub use key::{Path, Word};
pub use member::Member;
pub use memory::{Arena, Block, MeteredVec, prefetch};
pub use meter::{Lease, Limit, Limits, Meter};
pub(crate) use meter::{Reading, usable_bytes};
pub use node::{Node, NodeMap};
pub use open::{Buckets, Focal, FocalPriority, Heap, OpenList};
pub use planes::{Legend, Planes};
pub(crate) use platform::{CpuClock, Instant};
pub(crate) use reestimated::StateEstimate;
pub use run::{Ending, Run};
pub(crate) use run::{MakeSpace, Subject};
pub use shared::{SharedTable, TableCost, TableSize};
pub(crate) use simd::{simd_level, simd_limit, vectorised};
pub use space::Space;
pub use strategy::{About, Pausable, Search, Started, Strategy};
pub use successors::{Cost, MAX_ESTIMATE, Successor, Successors};
pub use table::StateTable;
pub use threads::{in_parallel, read_threads};
pub use trace::{Closest, Step, Trace};
pub(crate) use trace::{Recording, Scene, Scratch, Tracer};
pub use weight::Weight;
