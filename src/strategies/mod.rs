//! The built-in strategies, one algorithm a file. They use only the public [kernel](searchlab::search),
//! so any of them compiles in another crate as it stands.

mod backtrack;
mod bae;
mod beam;
mod best_first;
mod bfs;
mod committed_beam;
mod dfs;
mod first;
mod idastar;
mod layered;
mod lazy;
mod portfolio;
mod shorten;
mod shortest;

pub use bae::BidirectionalAStar;
pub use beam::Beam;
pub use best_first::{
    AStar, Alternation, AnytimeWeightedAStar, Curious, Diving, ExplicitEstimation, FocalSearch, Focused,
    Greedy, NoveltySearch, Ranked, UniformCost, WeightedAStar, Xdp, Xup,
};
pub use bfs::BreadthFirst;
pub use committed_beam::CommittedBeam;
pub use dfs::DepthFirst;
pub use first::First;
pub use idastar::IdaStar;
pub use layered::Layered;
pub use lazy::Lazy;
pub use portfolio::Portfolio;
pub use shorten::shorten;
pub(crate) use shorten::{actions_played, omit_moves};
pub use shortest::Shortest;
