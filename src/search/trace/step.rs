//! What a trace tells its reader.

use crate::search::{Cost, Place};

/// What a run did, step by step, from [`Solver::run_traced`](crate::Solver::run_traced).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// The first expansions, up to the cap.
    pub steps: Vec<Step>,
    /// The members of a portfolio that took part.
    pub members: Vec<String>,
    /// All expansions, also past the cap.
    pub expansions: u64,
    /// The most promising state reached, unless the run ended during its setup.
    pub closest: Option<Closest>,
}

/// One expansion.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The state, numbered in order of appearance. Each member and graph has its own, and no two share a number.
    pub node: u32,
    /// The state that it was reached from.
    pub parent: Option<u32>,
    /// Its cost from the start.
    pub g: Cost,
    /// Its estimate.
    pub h: Cost,
    /// Its place in the strategy's order, if the strategy [says](crate::search::Run::announce).
    pub priority: Option<f64>,
    /// The member that expanded it, as an index into [`Trace::members`].
    pub member: Option<usize>,
    /// The lower bound on a solution's cost that the run had proven by then.
    pub bound: Option<Cost>,
    /// Whether the run's best solution passes through this state.
    pub on_path: bool,
    /// Where it lies, if its graph [says](crate::search::SpaceBuilder::place).
    pub place: Option<Place>,
}

/// The goal of the best solution, or else the first state with the least estimate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Closest {
    /// The expansion that listed it, from 1. The start has 0.
    pub step: u64,
    /// Its estimate.
    pub h: Cost,
    /// Whether it is a goal.
    pub goal: bool,
    /// From the graph's [drawing](crate::search::SpaceBuilder::drawing).
    pub drawing: Option<String>,
    /// The moves that lead there, if it is a goal or was reached within the cap.
    pub moves: Option<String>,
}
