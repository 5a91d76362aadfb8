//! A model as a policy: a softmax of the scores gives each move a probability, and a path has their product.

use libm::logf;

use super::evaluator::{Evaluator, Move, Reached};
use super::model::{Model, Scorer};
use crate::search::{Cost, Limit, Meter, Node, NodeMap, Run};

/// Gives a state the *surprisal* of its path: minus the natural logarithm of the path's probability.
/// Without a model, a state's moves are equally likely.
pub struct Policy {
    scorer: Scorer,
    temperature: f32,
    paths: NodeMap<f32>,
    /// The expansion whose moves were scored last, by its node and its number of successors.
    scored: Option<(Node, usize)>,
    /// The surprisal of each move of that expansion.
    moves: Vec<f32>,
}

/// What a search under a [`Policy`] takes first. Priorities are in nats, and lower goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PolicyOrder {
    /// [`Policy::phs`], with the domain's estimate.
    Phs,
    /// Levin tree search (Orseau et al., 2018): g / probability, as a logarithm.
    Levin,
    /// [`Policy::phs`], with the model's own [estimate](Scorer::cost_to_go) of the parent less the move's
    /// cost, where that is above the domain's.
    Value,
}

impl Policy {
    /// The temperature of a linear model. Its search does better with a sharper policy than the one that fits best.
    const LINEAR_TEMPERATURE: f32 = 0.5;
    const NETWORK_TEMPERATURE: f32 = 1.0;

    /// For a search that has reached nothing yet, at the temperature that suits a linear model.
    pub fn new(scorer: Scorer, meter: &Meter) -> Self {
        let temperature = Self::LINEAR_TEMPERATURE;
        Self { scorer, temperature, paths: NodeMap::new(meter), scored: None, moves: Vec::new() }
    }

    /// Divides the scores by `temperature`, which must be above 0.
    #[must_use]
    pub fn at_temperature(self, temperature: f32) -> Self {
        Self { temperature, ..self }
    }

    pub(crate) fn usual_temperature(model: &Model) -> f32 {
        if model.is_network() { Self::NETWORK_TEMPERATURE } else { Self::LINEAR_TEMPERATURE }
    }

    /// An evaluator that gives a state its priority, in place of its surprisal.
    pub fn ordered(self, order: PolicyOrder) -> impl Evaluator {
        Ordered { policy: self, order }
    }

    /// The priority of PHS* (Orseau and Lelis, 2021), (g + h) / probability^(1 + h / g), as a logarithm.
    #[inline]
    pub fn phs(g: Cost, h: Cost, surprisal: f32) -> f32 {
        phs(g, h as f32, surprisal)
    }
}

#[inline]
fn phs(g: Cost, h: f32, surprisal: f32) -> f32 {
    let g = g.max(1) as f32;
    logf(g + h) + surprisal * (1.0 + h / g)
}

impl Evaluator for Policy {
    fn evaluate(&mut self, _: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        let Some(Move { parent, from, siblings, place }) = state.by else { return Ok(0.0) };
        let expansion = Some((parent, siblings.len()));
        if std::mem::replace(&mut self.scored, expansion) != expansion {
            self.moves.clear();
            self.moves.extend(self.scorer.surprisals(from, siblings, self.temperature));
        }
        // Infinity would drop the state, and a model may only reorder.
        let surprisal = (self.paths.get(parent) + self.moves[place]).min(f32::MAX);
        self.paths.set(state.node, surprisal).map(|()| surprisal)
    }

    fn judges_moves(&self) -> bool {
        true
    }
}

struct Ordered {
    policy: Policy,
    order: PolicyOrder,
}

impl Evaluator for Ordered {
    fn evaluate(&mut self, run: &Run<'_>, state: Reached<'_>) -> Result<f32, Limit> {
        let surprisal = self.policy.evaluate(run, state)?;
        let mut learned = |by: Move<'_>| {
            Some(self.policy.scorer.cost_to_go(by.from)? - by.siblings.get(by.place).cost as f32)
        };
        let h = match self.order {
            PolicyOrder::Phs => state.h as f32,
            PolicyOrder::Levin => 0.0,
            PolicyOrder::Value => state.by.and_then(&mut learned).unwrap_or(0.0).max(state.h as f32),
        };
        Ok(phs(state.g, h, surprisal).min(f32::MAX))
    }

    fn judges_moves(&self) -> bool {
        true
    }
}
