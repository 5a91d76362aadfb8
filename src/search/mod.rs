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
//! | Run other strategies, or threads | [`Member`], [`Crew`], [`in_parallel`], [`Expander`] |
//! | Describe a puzzle to a search | [`Domain`], [`SpaceBuilder`], [`Scale`], [`Guarantees`], [`Cursor`], [`SharedTable`], [`Planes`] |

mod best_first;
mod budget;
mod config;
mod fault;
mod graph;
mod runs;
mod store;
mod threads;

mod cost;
mod evaluators;
pub mod key;
mod open;
mod shared;
mod simd;
mod terrain;
mod trace;
mod weight;

pub use best_first::{BestFirst, BestFirstSearch, Order};
pub(crate) use budget::interruption::is_interrupted;
pub use budget::interruption::{check_interruption, interrupt, interruptible};
pub use budget::memory::{Arena, Block, MeteredVec, prefetch};
pub use budget::meter::{Lease, Limit, Limits, Meter};
pub(crate) use budget::meter::{Reading, usable_bytes};
pub(crate) use budget::platform::{CpuClock, Instant};
pub use budget::threads::in_parallel;
pub(crate) use config::catalogue::Catalogue;
pub use config::options::Options;
pub use config::strategy::{About, Pausable, Strategy};
pub use config::usual::read_threads;
pub use cost::{Cost, MAX_COST, Scale};
pub use evaluators::{
    Batch, Depth, DistanceToGo, Estimate, Evaluator, Model, Move, NamedEvaluator, Novelty, PlanDistance,
    Policy, PolicyOrder, Preferred, Reached, Scorer,
};
pub(crate) use evaluators::{Judge, Weights};
pub(crate) use fault::Fault;
pub use fault::{fail, halt};
pub(crate) use graph::added::{Added, Estimator};
pub use graph::atoms::Atoms;
pub use graph::builder::{Shareable, SpaceBuilder};
pub use graph::domain::{Domain, Moves, action_between};
pub use graph::guarantees::Guarantees;
pub use graph::in_place::Cursor;
pub use graph::learning::{Features, Legend, Planes};
pub use graph::memo::Judgement;
pub use graph::space::{Effort, Plan, Space};
pub use graph::successors::{Action, Successor, Successors};
pub use key::{Path, Word};
pub use open::{Buckets, Focal, FocalPriority, Heap, OpenList};
pub use runs::backward::Backward;
pub use runs::claims::{Bound, Factor};
pub use runs::crew::Crew;
pub use runs::descent::{Descended, Descent};
pub use runs::expander::Expander;
pub(crate) use runs::findings::{Event, Findings};
pub use runs::member::Member;
pub(crate) use runs::queueing::Queueing;
pub use runs::run::{Ending, Run};
pub(crate) use runs::search::Algorithm;
pub use runs::search::{Search, Started};
pub(crate) use runs::subject::{GraphId, Subject};
pub use shared::{SharedTable, TableCost, TableSize};
pub(crate) use simd::{Instructions, vectorised};
pub use store::node::{Node, NodeMap};
pub(crate) use store::table::Counting;
pub use store::table::StateTable;
pub use terrain::{Place, Terrain};
pub use trace::{Closest, Step, Trace};
pub(crate) use trace::{Recording, Scene, Scratch, Tracer};
pub use weight::Weight;
