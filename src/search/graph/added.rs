//! A heuristic from the registry at work in a run, in place of the domain's own estimate.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::guarantees::Guarantees;
use super::memo::{EstimateAll, Judgement, Memo};
use super::successors::Successors;
use crate::search::budget::lookout::Lookout;
use crate::search::{Cost, Meter, Scale, Word};

pub(crate) type EstimateOne = Box<dyn Fn(&[Word]) -> f64 + Send + Sync>;

/// A state, its cutoff and its successors.
pub(crate) type List<'a> = (&'a [Word], Cost, &'a mut Successors);

/// A heuristic that is prepared for one instance. Its values are costs as the user counts them.
pub(crate) enum Estimator {
    /// It is called on every successor.
    Cheap(EstimateOne),
    /// It is called once a state.
    Costly(EstimateAll),
}

impl Estimator {
    /// A costly one that looks at the clock between two states.
    pub fn one_by_one(mut judge: impl FnMut(&[Word], &mut Judgement) + Send + 'static) -> Self {
        let mut lookout = Lookout::default();
        Self::Costly(Box::new(move |keys, judgements, meter| {
            for (place, (key, judgement)) in keys.iter().zip(judgements).enumerate() {
                if place > 0 {
                    lookout.count(1, meter)?;
                }
                judge(key, judgement);
            }
            Ok(())
        }))
    }
}

#[derive(Clone)]
pub(crate) struct Added {
    source: Arc<Source>,
    promises: Guarantees,
    /// Whether the domain's own estimate counts where it is higher. Its dead ends always do.
    keeps_own: bool,
}

/// All the graphs of a run that have one heuristic share this.
struct Source {
    name: String,
    scale: Scale,
    values: Values,
}

type Prepare = dyn Fn() -> Estimator + Send + Sync;

impl Source {
    fn new(name: &str, prepare: Arc<Prepare>, scale: Scale, meter: &Meter) -> Self {
        let values = match prepare() {
            Estimator::Cheap(estimate) => Values::Cheap(estimate),
            Estimator::Costly(estimate) => {
                Values::Costly(Box::new(Mutex::new(Memo::new(estimate, scale, meter))), prepare)
            }
        };
        Self { name: name.into(), scale, values }
    }
}

enum Values {
    Cheap(EstimateOne),
    /// With the way to prepare it again.
    Costly(Box<Mutex<Memo>>, Arc<Prepare>),
}

impl Added {
    /// Of `promises`, only those about the estimate count.
    pub fn new(
        name: &str,
        prepare: impl Fn() -> Estimator + Send + Sync + 'static,
        promises: Guarantees,
        scale: Scale,
        meter: &Meter,
    ) -> Self {
        let build = || Ok::<_, Infallible>(Source::new(name, Arc::new(prepare), scale, meter));
        let Ok(source) = meter.table(|source: &Source| source.name == name, build);
        Self { source, promises, keeps_own: false }
    }

    /// A costly one is prepared again, since it serves one thread at a time.
    pub(super) fn for_another_thread(&self, meter: &Meter) -> Self {
        let Source { name, scale, values: Values::Costly(_, prepare) } = &*self.source else {
            return self.clone();
        };
        Self { source: Arc::new(Source::new(name, prepare.clone(), *scale, meter)), ..*self }
    }

    pub(super) fn is_costly(&self) -> bool {
        matches!(self.source.values, Values::Costly(..))
    }

    pub(crate) fn memo(&self) -> Option<MutexGuard<'_, Memo>> {
        let Values::Costly(memo, _) = &self.source.values else { return None };
        Some(memo.lock().unwrap_or_else(PoisonError::into_inner))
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
        let h = match &self.source.values {
            Values::Cheap(estimate) => self.source.scale.estimate(estimate(key)),
            Values::Costly(..) => self.memo()?.estimate(key),
        };
        h.map(|h| self.higher(h, own))
    }

    /// Estimates the successors of each state anew, and drops those that reach its cutoff.
    pub(super) fn apply(&self, lists: &mut [List<'_>]) {
        let Some(mut memo) = self.memo() else {
            for (_, cutoff, out) in lists {
                out.reestimate(*cutoff, |next| self.estimate(next.key, next.h));
            }
            return;
        };
        let listed = lists.iter().flat_map(|(.., out)| out.iter());
        if let Err(limit) = memo.learn(listed.filter(|next| !next.goal).map(|next| next.key)) {
            return lists.iter_mut().for_each(|(.., out)| out.limit = Some(limit));
        }
        let mut learned = memo.learned();
        for (key, cutoff, out) in lists {
            out.reestimate(*cutoff, |next| Some(self.higher(learned.next().flatten()?, next.h)));
            out.preferred.extend(memo.preferred(key));
        }
    }

    #[inline]
    pub(crate) fn higher(&self, h: Cost, own: Cost) -> Cost {
        if self.keeps_own { h.max(own) } else { h }
    }
}
