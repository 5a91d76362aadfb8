//! What a costly heuristic has said in one run, so that it is asked once a state, whatever the strategy.

use super::successors::Action;
use crate::search::store::table::Counting;
use crate::search::{Cost, Limit, Meter, MeteredVec, Node, Scale, StateTable, Word};

/// What a [heuristic that takes batches](crate::Heuristic::batched) says of one state.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Judgement {
    /// The estimated cost to a goal, or infinity where it is proven that none can be reached.
    pub estimate: f64,
    /// The actions that look best there, which planners call preferred operators. It comes empty.
    pub preferred: Vec<Action>,
}

/// It may reach a limit between two states.
pub(crate) type EstimateAll =
    Box<dyn FnMut(&[&[Word]], &mut [Judgement], &Meter) -> Result<(), Limit> + Send>;

pub(crate) struct Memo {
    estimate: EstimateAll,
    scale: Scale,
    meter: Meter,
    /// It is made once the length of a key is known.
    states: Option<StateTable>,
    /// By node: the estimate, and where its actions end in `preferred`. They begin where the last node's end.
    values: MeteredVec<(Option<Cost>, u32)>,
    preferred: MeteredVec<Action>,
    /// The states of the last call of [`learn`](Self::learn), in its order.
    asked: Vec<Node>,
    /// Kept for their buffers.
    judgements: Vec<Judgement>,
}

impl Memo {
    pub fn new(estimate: EstimateAll, scale: Scale, meter: &Meter) -> Self {
        let (values, preferred) = (MeteredVec::new(meter), MeteredVec::new(meter));
        let (states, asked, judgements) = Default::default();
        Self { estimate, scale, meter: meter.clone(), states, values, preferred, asked, judgements }
    }

    /// Has the heuristic judge, in one call, those of the states that are new.
    pub fn learn<'a>(&mut self, keys: impl Iterator<Item = &'a [Word]>) -> Result<(), Limit> {
        // They are put back only once all have their values, which a limit or the end of the run may prevent.
        let mut states = self.states.take();
        if states.is_none() {
            self.values.truncate(0);
            self.preferred.truncate(0);
        }
        self.try_to_learn(&mut states, keys)?;
        self.states = states;
        Ok(())
    }

    /// Has the heuristic judge these states in one call, for a caller that keeps the estimates itself.
    pub fn estimates(&mut self, keys: &[&[Word]]) -> Result<impl Iterator<Item = Option<Cost>>, Limit> {
        self.judge(keys)?;
        Ok(self.judgements[..keys.len()].iter().map(|judgement| self.scale.estimate(judgement.estimate)))
    }

    /// The estimates of the states that were last given to [`learn`](Self::learn).
    pub fn learned(&self) -> impl Iterator<Item = Option<Cost>> {
        self.asked.iter().map(|node| self.values[node.index()].0)
    }

    /// If there is no room to keep it, it is computed all the same.
    pub fn estimate(&mut self, key: &[Word]) -> Option<Cost> {
        if self.learn(std::iter::once(key)).is_ok() {
            return self.learned().next().flatten();
        }
        let mut judgement = [Judgement::default()];
        _ = (self.estimate)(&[key], &mut judgement, &self.meter);
        self.scale.estimate(judgement[0].estimate)
    }

    pub fn preferred(&self, key: &[Word]) -> &[Action] {
        let states = self.states.as_ref().filter(|_| !self.preferred.is_empty());
        let Some(node) = states.and_then(|states| states.find(key)) else { return &[] };
        let start = node.index().checked_sub(1).map_or(0, |last| self.values[last].1);
        &self.preferred[start as usize..self.values[node.index()].1 as usize]
    }

    fn try_to_learn<'a>(
        &mut self,
        states: &mut Option<StateTable>,
        keys: impl Iterator<Item = &'a [Word]>,
    ) -> Result<(), Limit> {
        let mut new = Vec::new();
        self.asked.clear();
        for key in keys {
            let states = match &mut *states {
                Some(states) => states,
                none => {
                    none.insert(StateTable::of_width(key.len(), false, &self.meter).counted(Counting::Never))
                }
            };
            let (node, is_new) = states.insert(key, StateTable::ROOT, 0)?;
            self.asked.push(node);
            new.extend(is_new.then_some(key));
        }
        self.judge(&new)?;
        for &Judgement { estimate, ref preferred } in &self.judgements[..new.len()] {
            self.preferred.extend_from_slice(preferred)?;
            let end = self.preferred.len().try_into().map_err(|_| Limit::Memory)?;
            self.values.push((self.scale.estimate(estimate), end))?;
        }
        Ok(())
    }

    /// Fills the first of `judgements`.
    fn judge(&mut self, keys: &[&[Word]]) -> Result<(), Limit> {
        if keys.is_empty() {
            return Ok(());
        }
        self.judgements.resize_with(keys.len().max(self.judgements.len()), Judgement::default);
        let judgements = &mut self.judgements[..keys.len()];
        for judgement in &mut *judgements {
            judgement.estimate = 0.0;
            judgement.preferred.clear();
        }
        (self.estimate)(keys, judgements, &self.meter)?;
        self.meter.settle(0, 0, keys.len() as u64);
        Ok(())
    }
}
