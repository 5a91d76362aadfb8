//! A graph under another crate's heuristic, in place of its own estimate.

use std::any::Any;
use std::sync::Arc;

use super::atoms::Atoms;
use super::domain::{Effort, Features, Plan};
use super::guarantees::Guarantees;
use super::in_place::InPlace;
use super::planes::Planes;
use super::space::{Packed, Space};
use super::successors::{MAX_ESTIMATE, Successors};
use crate::search::budget::meter::{Limit, Meter};
use crate::search::cost::Cost;
use crate::search::key::{Path, Word};

/// An estimate of what [`Domain::show`](crate::search::Domain::show) passes.
pub(crate) type StateEstimate = Arc<dyn Fn(&dyn Any) -> Option<Cost> + Send + Sync>;

impl Space {
    /// Of `promises`, only those about the estimate count.
    pub(crate) fn under(self, estimate: StateEstimate, promises: Guarantees) -> Self {
        Self(Arc::new(Reestimated { inner: self.0, estimate, promises }))
    }
}

struct Reestimated {
    inner: Arc<dyn Packed>,
    estimate: StateEstimate,
    promises: Guarantees,
}

impl Reestimated {
    fn of(&self, key: &[Word]) -> Option<Cost> {
        let mut h = None;
        self.inner.show(key, &mut |state| h = (self.estimate)(state));
        h.map(|h| h.min(MAX_ESTIMATE))
    }
}

impl Packed for Reestimated {
    fn guarantees(&self) -> Guarantees {
        self.inner.guarantees().admissible(self.promises.admissible).consistent(self.promises.consistent)
    }

    fn estimate(&self, key: &[Word]) -> Option<Cost> {
        if self.is_goal(key) { Some(0) } else { self.inner.estimate(key).and_then(|_| self.of(key)) }
    }

    fn expand(&self, key: &[Word], cutoff: Cost, out: &mut Successors) {
        self.inner.expand(key, Cost::MAX, out);
        out.reestimate(|next| {
            let h = if next.goal { 0 } else { self.of(next.key)? };
            (next.cost.saturating_add(h) < cutoff).then_some(h)
        });
    }

    fn coarser(&self) -> Option<Space> {
        Some(self.inner.coarser()?.under(self.estimate.clone(), self.promises))
    }

    fn sharper(&self, _effort: Effort) -> Result<Option<Space>, Limit> {
        Ok(None)
    }

    /// A cursor carries the domain's own estimate.
    fn in_place(&self) -> Option<InPlace> {
        None
    }

    /// The heuristic only knows the way to a goal, so the way back keeps the domain's own.
    fn reversed(&self) -> Option<Space> {
        self.inner.reversed()
    }

    fn why_dead(&self) -> Option<String> {
        self.inner.why_dead()
    }

    fn start(&self) -> Vec<Word> {
        self.inner.start()
    }

    fn exact_start(&self) -> Vec<Word> {
        self.inner.exact_start()
    }

    fn is_goal(&self, key: &[Word]) -> bool {
        self.inner.is_goal(key)
    }

    fn solution(&self, path: &Path) -> String {
        self.inner.solution(path)
    }

    fn distance_to_go(&self, key: &[Word]) -> Option<Cost> {
        self.inner.distance_to_go(key)
    }

    fn show(&self, key: &[Word], heuristic: &mut dyn FnMut(&dyn Any)) {
        self.inner.show(key, heuristic);
    }

    fn draw(&self, key: &[Word]) -> Option<String> {
        self.inner.draw(key)
    }

    fn plans(&self, key: &[Word]) -> Vec<Plan> {
        self.inner.plans(key)
    }

    fn plan_distance(&self, key: &[Word], plan: Plan) -> Option<Cost> {
        self.inner.plan_distance(key, plan)
    }

    fn atoms(&self, key: &[Word]) -> Atoms {
        self.inner.atoms(key)
    }

    fn fixed_pieces(&self, key: &[Word]) -> u32 {
        self.inner.fixed_pieces(key)
    }

    fn action(&self, from: &[Word], to: &[Word]) -> u32 {
        self.inner.action(from, to)
    }

    fn features(self: Arc<Self>, wanted: &[bool], meter: &Meter) -> Result<Option<Features<[Word]>>, Limit> {
        self.inner.clone().features(wanted, meter)
    }

    fn planes(self: Arc<Self>, meter: &Meter) -> Result<Option<Box<dyn Planes<[Word]>>>, Limit> {
        self.inner.clone().planes(meter)
    }

    fn refine(&self, coarse_path: &Path) -> Path {
        self.inner.refine(coarse_path)
    }
}
