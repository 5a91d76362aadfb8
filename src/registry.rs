//! Every built-in strategy, evaluator and puzzle, one line each.

use crate::harness::Registry;
use crate::puzzles::ball_sort::BallSort;
use crate::puzzles::grid::Grid;
use crate::puzzles::pancakes::Pancakes;
use crate::puzzles::planning::{self, Planning};
use crate::puzzles::sliding_tile::SlidingTile;
use crate::puzzles::sokoban::Sokoban;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::search::{DistanceToGo, Estimate, NamedEvaluator, Novelty, Preferred};
use crate::strategies::*;

impl Default for Registry {
    /// The built-in strategies and puzzles.
    fn default() -> Self {
        let registry = Self::empty()
            // `list` keeps this order, so the textbook's lead.
            .strategy::<BreadthFirst>()
            .strategy::<DepthFirst>()
            .strategy::<UniformCost>()
            .strategy::<AStar>()
            .strategy::<WeightedAStar>()
            .strategy::<Greedy>()
            .strategy::<IdaStar>()
            .strategy::<Beam>()
            .strategy::<First>()
            .strategy::<Shortest>()
            .strategy::<AnytimeWeightedAStar>()
            .strategy::<Xdp>()
            .strategy::<Xup>()
            .strategy::<FocalSearch>()
            .strategy::<ExplicitEstimation>()
            .strategy::<Lazy>()
            .strategy::<Alternation>()
            .strategy::<Focused>()
            .strategy::<NoveltySearch>()
            .strategy::<Curious>()
            .strategy::<Diving>()
            .strategy::<Ranked>()
            .strategy::<BidirectionalAStar>()
            .strategy::<Layered>()
            .strategy::<CommittedBeam>()
            .strategy::<Portfolio>()
            .evaluator(NamedEvaluator::new("h", "The search's own estimate", |_| Ok(Estimate)))
            .evaluator(NamedEvaluator::new("distance", "The estimated edges to go", |_| Ok(DistanceToGo)))
            .evaluator(NamedEvaluator::new("novelty", "Sightings of the rarest fact", |run| {
                Ok(Novelty::new(run.meter()))
            }))
            .evaluator(NamedEvaluator::new(
                "preferred",
                "First what the heuristic's preferred actions lead to",
                |_| Ok(Preferred),
            ))
            // A file goes to the first puzzle that recognises it, so the strictest reader leads.
            .puzzle(Grid)
            .puzzle(Planning)
            .puzzle(Pancakes)
            .puzzle(Sudoku)
            .puzzle(Sokoban::MOVES)
            .puzzle(Sokoban::PUSHES)
            .puzzle(TicTacGo::default())
            .puzzle(BallSort::POUR)
            .puzzle(BallSort::SINGLE)
            .puzzle(SlidingTile::UNIT)
            .puzzle(SlidingTile::HEAVY);
        planning::heuristics::all()
            .into_iter()
            .fold(registry, |registry, h| registry.heuristic("planning", h))
    }
}
