//! What is known of a traced run before its steps are read.

use std::collections::HashMap;

use crate::results::Row;
use crate::search::{Scale, Terrain};

pub(crate) struct TracedRun<'a> {
    pub row: &'a Row,
    /// Of the costs in its steps.
    pub scale: Scale,
    /// How the run ended, as a sentence.
    pub verdict: String,
    /// The instance as plain text.
    pub start: String,
    pub terrain: Option<Terrain>,
    pub recorded: usize,
    /// All of the run's expansions, recorded or not.
    pub total: u64,
    /// The most that were to be recorded.
    pub limit: usize,
    /// The names of a portfolio's members.
    pub members: Vec<String>,
    /// By member: the factor of the shortest that it searches within.
    pub factors: HashMap<Option<usize>, f64>,
}
