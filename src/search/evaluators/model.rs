//! Scores for moves: the domain describes a move in numbers, and a model turns them into one.

use std::iter::once;
use std::sync::Arc;

use libm::{expf, logf};

use super::evaluator::{Evaluator, Reached};
use crate::search::budget::lookout::Lookout;
use crate::search::{GraphId, Limit, Meter, Run, Subject, Successor, Successors, Word};

/// No score or estimate is larger, so that sums of them stay finite.
const MOST: f32 = 1e30;

/// What a `model` option names, loaded for one puzzle. The default is no model, which scores every move 0.
#[derive(Clone, Default)]
pub struct Model {
    pub(crate) weights: Option<Arc<dyn Weights>>,
}

/// A model of any kind.
pub(crate) trait Weights: Send + Sync {
    /// Changes whenever they do.
    fn hash(&self) -> &str;
    fn is_network(&self) -> bool;
    /// There is no judge if the domain does not describe its moves as the model needs.
    fn apply(
        self: Arc<Self>,
        subject: &dyn Subject,
        graph: GraphId,
        meter: &Meter,
    ) -> Result<Option<Box<dyn Judge>>, Limit>;
}

/// A model's opinions on one instance.
pub(crate) trait Judge: Send + Sync {
    /// Appends a score for each move, or for fewer if the time is up. Higher goes first.
    fn score(&mut self, from: &[Word], moves: &mut dyn Iterator<Item = Successor<'_>>, scores: &mut Vec<f32>);
    fn cost_to_go(&mut self, key: &[Word]) -> Option<f32>;
}

impl Model {
    /// The name of the option.
    pub const OPTION: &str = "model";
    /// Its help.
    pub const HELP: &str = "What scores moves: built-in (linear), neural, a file from `ranker train`, \
                            zero for all weights 0, or none";
    /// Its value for the puzzle's own linear model. A puzzle that has none is searched without a model.
    pub const BUILT_IN: &str = "built-in";
    /// Its value for the puzzle's own network.
    pub const NEURAL: &str = "neural";
    /// Its value for no model.
    pub const NONE: &str = "none";

    /// Whether it is a network. A network's scores only compare the moves of one state.
    pub fn is_network(&self) -> bool {
        self.weights.as_ref().is_some_and(|weights| weights.is_network())
    }

    /// Applies the model to the run's instance. The tables that it needs count as setup.
    pub fn scorer(&self, run: &Run<'_>) -> Result<Scorer, Limit> {
        let judge = match self.weights.clone() {
            Some(weights) => {
                run.meter().set_up(|| weights.apply(run.subject, run.recipe().graph, run.meter()))?
            }
            None => None,
        };
        Ok(Scorer { judge, scores: Vec::new(), meter: run.meter().clone(), lookout: Lookout::default() })
    }
}

/// A model applied to one instance. As an [`Evaluator`], it gives a state the score of the move that led there.
///
/// A convolutional network looks at a state once for all its moves, so ask about those one after another.
/// Once the run's time is up it stops working: scores are then 0, and there is no cost to go.
pub struct Scorer {
    judge: Option<Box<dyn Judge>>,
    scores: Vec<f32>,
    meter: Meter,
    lookout: Lookout,
}

impl Scorer {
    /// Whether there is a model at all.
    pub fn has_model(&self) -> bool {
        self.judge.is_some()
    }

    /// The score of a move. Higher is better, and it is always finite.
    #[inline]
    pub fn score(&mut self, from: &[Word], next: Successor<'_>) -> f32 {
        self.score_all(from, once(next));
        self.scores[0]
    }

    /// For each of a state's moves, minus the natural logarithm of its probability under a softmax of
    /// the scores. A lower `temperature` favours the best moves more.
    pub fn surprisals(&mut self, from: &[Word], moves: &Successors, temperature: f32) -> &[f32] {
        self.score_all(from, moves.iter());
        let best = self.scores.iter().copied().fold(f32::MIN, f32::max);
        self.scores.iter_mut().for_each(|score| *score = ((best - *score) / temperature).min(MOST));
        let total = logf(self.scores.iter().map(|behind| expf(-behind)).sum());
        self.scores.iter_mut().for_each(|behind| *behind += total);
        &self.scores
    }

    /// The model's own guess at the cost from a state to a goal, if it makes one. It is no bound.
    pub fn cost_to_go(&mut self, key: &[Word]) -> Option<f32> {
        let cost = self.judge.as_mut()?.cost_to_go(key)?;
        Some(if cost.is_nan() { MOST } else { cost.clamp(0.0, MOST) })
    }

    #[inline]
    fn score_all<'a>(&mut self, from: &[Word], moves: impl ExactSizeIterator<Item = Successor<'a>>) {
        self.scores.clear();
        let count = moves.len();
        if let Some(judge) = &mut self.judge {
            let mut in_time = moves.take_while(|_| self.lookout.count(1, &self.meter).is_ok());
            judge.score(from, &mut in_time, &mut self.scores);
        }
        self.scores.resize(count, 0.0);
        for score in &mut self.scores {
            *score = if score.is_nan() { -MOST } else { score.clamp(-MOST, MOST) };
        }
    }
}

impl Evaluator for Scorer {
    fn evaluate(&mut self, _: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        Ok(state.by.map_or(0.0, |by| self.score(by.from, by.siblings.get(by.place))))
    }

    fn judges_moves(&self) -> bool {
        true
    }

    fn is_zero(&self) -> bool {
        !self.has_model()
    }
}
