//! The built-in strategies, one algorithm a file.

mod anytime_wastar;
mod astar;
mod beam;
mod bfs;
mod committed_beam;
mod curious;
mod dfs;
mod first;
mod focused;
mod greedy;
mod idastar;
mod layered;
mod novelty;
mod portfolio;
mod scheduled;
mod shortest;
mod uniform_cost;
mod wastar;

pub(crate) use anytime_wastar::AnytimeWeightedAStar;
pub(crate) use astar::AStar;
pub(crate) use beam::Beam;
pub(crate) use bfs::BreadthFirst;
pub(crate) use committed_beam::CommittedBeam;
pub(crate) use curious::Curious;
pub(crate) use dfs::DepthFirst;
pub(crate) use first::First;
pub(crate) use focused::Focused;
pub(crate) use greedy::Greedy;
pub(crate) use idastar::IdaStar;
pub(crate) use layered::Layered;
pub(crate) use novelty::NoveltySearch;
pub(crate) use portfolio::Portfolio;
pub(crate) use scheduled::{Alone, Scheduled};
pub(crate) use shortest::Shortest;
pub(crate) use uniform_cost::UniformCost;
pub(crate) use wastar::WeightedAStar;
