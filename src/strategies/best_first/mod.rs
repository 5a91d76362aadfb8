//! The strategies that are an order on [`BestFirst`](searchlab::search::BestFirst).

mod alternation;
mod anytime_wastar;
mod astar;
mod curious;
mod diving;
mod ees;
mod focal;
mod focused;
mod greedy;
mod novelty;
mod partner;
mod ranked;
mod uniform_cost;
mod wastar;
mod xdp;
mod xup;

pub use alternation::Alternation;
pub use anytime_wastar::AnytimeWeightedAStar;
pub use astar::AStar;
pub use curious::Curious;
pub use diving::Diving;
pub use ees::ExplicitEstimation;
pub use focal::FocalSearch;
pub use focused::Focused;
pub use greedy::Greedy;
pub use novelty::NoveltySearch;
pub use ranked::Ranked;
pub use uniform_cost::UniformCost;
pub use wastar::WeightedAStar;
pub use xdp::Xdp;
pub use xup::Xup;
