//! Scores for moves: the domain describes a move in numbers, and a model turns them into one.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Cost, Successor, Word};
use crate::options::{OptionError, Options};

/// Describes the move from one state to another at a cost, by writing one finite number for each of
/// [`Puzzle::feature_names`](crate::Puzzle::feature_names). It must not search: nothing here is counted.
pub type Features<S> = Box<dyn Fn(&S, &S, Cost, &mut [f32]) + Send + Sync>;

/// From a move's features to its score. Higher goes first.
pub(crate) type Score = Arc<dyn Fn(&[f32]) -> f32 + Send + Sync>;

/// The option by which a strategy asks the harness for a model.
pub(crate) const MODEL: &str = "model";
pub(crate) const BUILT_IN: &str = "built-in";
pub(crate) const NO_MODEL: &str = "none";

/// A model applied to one instance.
pub(crate) struct Ranking {
    features: Features<[Word]>,
    score: Score,
    values: RefCell<Vec<f32>>,
}

impl Ranking {
    pub fn new(features: Features<[Word]>, count: usize, score: Score) -> Self {
        Self { features, score, values: RefCell::new(vec![0.0; count]) }
    }

    #[inline]
    pub(super) fn score(&self, from: &[Word], next: Successor<'_>) -> f32 {
        let values = &mut self.values.borrow_mut();
        (self.features)(from, next.key, next.cost, values);
        (self.score)(values)
    }
}

/// What a point of the model's score is worth to a beam, in moves.
#[derive(Clone, Copy)]
pub(super) struct Bonus(f32);

impl Bonus {
    /// The handicap of a score of 0, so that higher scores too have one that is not negative.
    const NEUTRAL: f32 = (1 << 20) as f32;

    /// Declares and reads a beam's `model` and `bonus` options.
    pub fn read(options: &mut Options) -> Result<Self, OptionError> {
        read_model(options, NO_MODEL)?;
        options
            .number("bonus", 8.0, 0.0..=100.0, "The moves that a point of the model's score is worth")
            .map(Self)
    }

    /// What to add to the cost of a move with this score.
    #[inline]
    pub fn handicap(self, score: f32) -> Cost {
        (Self::NEUTRAL - self.0 * score).clamp(0.0, 2.0 * Self::NEUTRAL) as Cost
    }
}

/// Declares and reads the `model` option. The harness loads what it names, for [`Run::score`](super::Run::score).
pub(super) fn read_model(options: &mut Options, default: &str) -> Result<String, OptionError> {
    options.word(
        MODEL,
        default,
        "What scores moves: built-in, a file from `ranker train`, zero for all weights 0, or none",
    )
}
