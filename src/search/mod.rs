//! Search over any puzzle: the traits, the budget, the containers and the algorithms.

mod batch;
mod best_first;
mod domain;
mod expander;
mod findings;
mod key;
mod memory;
mod meter;
mod novelty;
mod open;
mod run;
mod shorten;
mod space;
pub(crate) mod strategies;
mod strategy;
mod successors;
mod sweep;
mod table;
mod threads;
mod weight;

use best_first::{Order, Schedule, Until};
pub use domain::{Cost, Domain, Effort, Guarantees, Plan, Word};
pub use findings::Bound;
pub(crate) use findings::{Event, Findings};
pub(crate) use memory::Block;
pub(crate) use meter::Reading;
pub use meter::{Lease, Limit, Limits, Meter};
pub use novelty::Atoms;
pub use run::Run;
pub(crate) use shorten::shorten;
pub use space::{Path, Space};
pub use strategy::{About, Ending, Strategy};
pub use successors::{Moves, Successor, Successors};
pub use table::{Node, StateTable};
pub(crate) use threads::side_by_side;
use weight::Weight;
