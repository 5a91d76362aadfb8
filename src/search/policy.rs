//! A model as a policy: a softmax of the scores gives each move a probability, and a path has their product.

use libm::{expf, logf};

use super::{Cost, Lease, Limit, Meter, Node, Run, StateTable, Successors};

/// The factor on scores. A search does better with a bolder policy than the one that fits best.
const BOLDNESS: f32 = 2.0;
/// Open lists keep a bucket for each priority, so priorities are rounded to this many steps a nat
/// and have a bound. Paths beyond it are tied, and never dropped.
const STEPS: f32 = 8.0;
const WORST: f32 = 8192.0;

/// Works in surprisals: minus the natural logarithm of a probability.
pub(super) struct Policy {
    /// By node, after the root: that of its path.
    paths: Vec<f32>,
    /// By successor of the last state weighed: that of the path through it.
    moves: Vec<f32>,
    lease: Lease,
}

impl Policy {
    pub fn new(meter: &Meter) -> Self {
        Self { paths: Vec::new(), moves: Vec::new(), lease: meter.empty_lease() }
    }

    /// Scores a state's moves. Without a model, they are equally likely.
    pub fn weigh(&mut self, run: &Run<'_>, table: &StateTable, node: Node, successors: &Successors) {
        let finite = |score: f32| if score.is_nan() { -1e30 } else { score.clamp(-1e30, 1e30) };
        let score = |next| finite(BOLDNESS * run.score(table.key(node), next).unwrap_or(0.0));
        self.moves.clear();
        self.moves.extend(successors.iter().map(score));
        let best = self.moves.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = self.moves.iter().map(|score| expf(score - best)).sum();
        let so_far = (node.0 as usize).checked_sub(1).map_or(0.0, |index| self.paths[index]);
        let least = so_far + logf(total);
        self.moves.iter_mut().for_each(|score| *score = least + (best - *score));
    }

    /// Gives the table's newest node the path through this successor, and returns its priority.
    ///
    /// That is PHS* (Orseau and Lelis, 2021): (g + h) / probability^(1 + h / g), as a logarithm, and
    /// here with a `penalty` in nats.
    pub fn admit(&mut self, successor: usize, g: Cost, h: Cost, penalty: Cost) -> Result<Cost, Limit> {
        let (surprisal, g, h) = (self.moves[successor], g.max(1) as f32, h as f32);
        self.lease.push(&mut self.paths, surprisal)?;
        let nats = logf(g + h) + surprisal * (1.0 + h / g) + penalty as f32;
        Ok((STEPS * nats).min(WORST) as Cost)
    }
}
