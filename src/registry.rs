//! Every built-in strategy and puzzle, one line each.

use crate::daily::{archive, screenshot};
use crate::harness::Registry;
use crate::puzzles::ball_sort::BallSort;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::search::strategies::*;

impl Default for Registry {
    /// The built-in strategies and puzzles.
    fn default() -> Self {
        Self::empty()
            .strategy::<First>()
            .strategy::<Shortest>()
            .strategy::<BreadthFirst>()
            .strategy::<DepthFirst>()
            .strategy::<Alone<UniformCost>>()
            .strategy::<Alone<AStar>>()
            .strategy::<Alone<WeightedAStar>>()
            .strategy::<Alone<AnytimeWeightedAStar>>()
            .strategy::<Alone<Greedy>>()
            .strategy::<Alone<Focused>>()
            .strategy::<Alone<NoveltySearch>>()
            .strategy::<Alone<Curious>>()
            .strategy::<Alone<Ranked>>()
            .strategy::<IdaStar>()
            .strategy::<Layered>()
            .strategy::<Beam>()
            .strategy::<CommittedBeam>()
            .strategy::<Portfolio>()
            // A file goes to the first puzzle that recognises it, so the strictest reader leads.
            .puzzle(Sudoku)
            .puzzle(TicTacGo::default())
            .puzzle(BallSort::POUR)
            .puzzle(BallSort::SINGLE)
            .picture_reader(screenshot::transcribe)
            .database_reader(archive::transcribe)
    }
}
