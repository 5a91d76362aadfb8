//! A heuristic from the registry at work in a run, in place of the domain's own estimate.

use std::sync::{Arc, Mutex, PoisonError};

use super::guarantees::Guarantees;
use super::memo::{EstimateAll, Memo};
use super::successors::Successors;
use crate::search::{Cost, Meter, Scale, Word};

pub(crate) type EstimateOne = Box<dyn Fn(&[Word]) -> f64 + Send + Sync>;

/// A heuristic that is prepared for one instance. Its values are costs as the user counts them.
pub(crate) enum Estimator {
    /// It is called on every successor.
    Cheap(EstimateOne),
    /// It is called once a state.
    Costly(EstimateAll),
}

#[derive(Clone)]
pub(crate) struct Added {
    source: Arc<Source>,
    promises: Guarantees,
    /// Whether the domain's own estimate counts where it is higher. Its dead ends always do.
    keeps_own: bool,
}

enum Source {
    Cheap(EstimateOne, Scale),
    Costly(Box<Mutex<Memo>>),
}

impl Added {
    /// Of `promises`, only those about the estimate count.
    pub fn new(estimator: Estimator, promises: Guarantees, scale: Scale, meter: &Meter) -> Self {
        let source = match estimator {
            Estimator::Cheap(estimate) => Source::Cheap(estimate, scale),
            Estimator::Costly(estimate) => {
                Source::Costly(Box::new(Mutex::new(Memo::new(estimate, scale, meter))))
            }
        };
        Self { source: Arc::new(source), promises, keeps_own: false }
    }

    pub(super) fn beside_own(self) -> Self {
        Self { keeps_own: true, ..self }
    }

    /// A heuristic's consistency is along the player's moves, so it needs edges that cost those.
    pub(super) fn guarantees(&self, own: Guarantees) -> Guarantees {
        own.admissible(self.promises.admissible && (own.admissible || !self.keeps_own))
            .consistent(self.promises.consistent && own.shortest && (own.consistent || !self.keeps_own))
    }

    /// The cutoff under which the domain may leave successors out by its own estimate.
    pub(super) fn own_cutoff(&self, cutoff: Cost) -> Cost {
        if self.keeps_own { cutoff } else { Cost::MAX }
    }

    /// Of a state that is no goal, given the domain's `own`.
    pub(super) fn estimate(&self, key: &[Word], own: Cost) -> Option<Cost> {
        let h = match &*self.source {
            Source::Cheap(estimate, scale) => scale.estimate(estimate(key)),
            Source::Costly(memo) => memo.lock().unwrap_or_else(PoisonError::into_inner).estimate(key),
        };
        h.map(|h| self.higher(h, own))
    }

    /// Estimates the successors of each state anew, and drops those that reach its cutoff. Returns how many
    /// estimates were computed.
    pub(super) fn apply(&self, lists: &mut [(&[Word], Cost, &mut Successors)]) -> usize {
        let mut memo = match &*self.source {
            Source::Cheap(..) => None,
            Source::Costly(memo) => Some(memo.lock().unwrap_or_else(PoisonError::into_inner)),
        };
        // A successor that the cost of its edge rules out is not worth an estimate.
        lists
            .iter_mut()
            .for_each(|(_, cutoff, out)| out.reestimate(|next| (next.cost < *cutoff).then_some(next.h)));
        let open =
            lists.iter().flat_map(|(.., out)| out.iter()).filter(|next| !next.goal).map(|next| next.key);
        let computed = match memo.as_mut().map(|memo| memo.learn(open)).transpose() {
            Ok(computed) => computed,
            Err(limit) => {
                lists.iter_mut().for_each(|(.., out)| out.limit = Some(limit));
                return 0;
            }
        };
        let mut learned = memo.iter().flat_map(|memo| memo.learned());
        for (key, cutoff, out) in lists.iter_mut() {
            out.reestimate(|next| {
                let h = match computed {
                    _ if next.goal => 0,
                    Some(_) => self.higher(learned.next().flatten()?, next.h),
                    None => self.estimate(next.key, next.h)?,
                };
                (next.cost + h < *cutoff).then_some(h)
            });
            memo.iter().for_each(|memo| out.prefer(memo.preferred(key)));
        }
        computed.unwrap_or_else(|| lists.iter().map(|(.., out)| out.len()).sum())
    }

    fn higher(&self, h: Cost, own: Cost) -> Cost {
        if self.keeps_own { h.max(own) } else { h }
    }
}
