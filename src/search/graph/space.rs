//! The adapter from a typed [`Domain`] to an object over packed keys. Strategies are compiled once
//! against it, and pay one virtual call an expansion.

use std::any::Any;
use std::sync::Arc;

use super::atoms::Atoms;
use super::domain::{Domain, Effort, Features, Moves, Plan};
use super::guarantees::Guarantees;
use super::in_place::InPlace;
use super::planes::Planes;
use super::successors::{MAX_ESTIMATE, Successors};
use crate::search::budget::meter::{Limit, Meter};
use crate::search::cost::Cost;
use crate::search::key::{Path, Word};

/// A [`Domain`] with its type erased, ready for any strategy.
#[derive(Clone)]
pub struct Space(pub(crate) Arc<dyn Packed>);

impl Space {
    /// Wraps a domain.
    pub fn new(domain: impl Domain) -> Self {
        Self(Arc::new(domain))
    }

    pub(crate) fn guarantees(&self) -> Guarantees {
        self.0.guarantees()
    }

    pub(crate) fn start(&self) -> Vec<Word> {
        self.0.start()
    }

    pub(crate) fn solution(&self, path: &Path) -> String {
        self.0.solution(path)
    }

    pub(crate) fn is_goal(&self, key: &[Word]) -> bool {
        self.0.is_goal(key)
    }

    pub(crate) fn estimate(&self, key: &[Word]) -> Option<Cost> {
        self.0.estimate(key)
    }

    pub(crate) fn features(&self, wanted: &[bool], meter: &Meter) -> Result<Option<Features<[Word]>>, Limit> {
        self.0.clone().features(wanted, meter)
    }

    pub(crate) fn planes(&self, meter: &Meter) -> Result<Option<Box<dyn Planes<[Word]>>>, Limit> {
        self.0.clone().planes(meter)
    }

    /// Lists a state's successors outside any run's budget, and returns their number.
    pub(crate) fn expand_freely(&self, key: &[Word], out: &mut Successors) -> usize {
        self.0.expand(key, Cost::MAX, out);
        out.len()
    }
}

/// The methods of [`Domain`], with keys for states.
pub(crate) trait Packed: Send + Sync {
    fn guarantees(&self) -> Guarantees;
    fn start(&self) -> Vec<Word>;
    fn exact_start(&self) -> Vec<Word>;
    fn is_goal(&self, key: &[Word]) -> bool;
    fn estimate(&self, key: &[Word]) -> Option<Cost>;
    fn expand(&self, key: &[Word], cutoff: Cost, out: &mut Successors);
    fn solution(&self, path: &Path) -> String;
    fn distance_to_go(&self, key: &[Word]) -> Option<Cost>;
    fn show(&self, key: &[Word], heuristic: &mut dyn FnMut(&dyn Any));
    fn draw(&self, key: &[Word]) -> Option<String>;
    fn plans(&self, key: &[Word]) -> Vec<Plan>;
    fn plan_distance(&self, key: &[Word], plan: Plan) -> Option<Cost>;
    fn atoms(&self, key: &[Word]) -> Atoms;
    fn fixed_pieces(&self, key: &[Word]) -> u32;
    fn action(&self, from: &[Word], to: &[Word]) -> u32;
    fn features(self: Arc<Self>, wanted: &[bool], meter: &Meter) -> Result<Option<Features<[Word]>>, Limit>;
    fn planes(self: Arc<Self>, meter: &Meter) -> Result<Option<Box<dyn Planes<[Word]>>>, Limit>;
    fn in_place(&self) -> Option<InPlace>;
    fn reversed(&self) -> Option<Space>;
    fn why_dead(&self) -> Option<String>;
    fn coarser(&self) -> Option<Space>;
    fn refine(&self, coarse_path: &Path) -> Path;
    fn sharper(&self, effort: Effort) -> Result<Option<Space>, Limit>;
}

impl<D: Domain> Packed for D {
    fn guarantees(&self) -> Guarantees {
        Domain::guarantees(self)
    }

    fn start(&self) -> Vec<Word> {
        key_of(self, &Domain::start(self))
    }

    fn exact_start(&self) -> Vec<Word> {
        key_of(self, &Domain::exact_start(self))
    }

    fn is_goal(&self, key: &[Word]) -> bool {
        Domain::is_goal(self, &self.unpack(key))
    }

    fn estimate(&self, key: &[Word]) -> Option<Cost> {
        let state = self.unpack(key);
        if Domain::is_goal(self, &state) {
            Some(0)
        } else {
            Domain::estimate(self, &state).map(|h| h.min(MAX_ESTIMATE))
        }
    }

    fn expand(&self, key: &[Word], cutoff: Cost, out: &mut Successors) {
        self.successors(&self.unpack(key), &mut Moves::new(self, cutoff, out));
    }

    fn solution(&self, path: &Path) -> String {
        Domain::solution(self, &states_of(self, path))
    }

    fn distance_to_go(&self, key: &[Word]) -> Option<Cost> {
        Domain::distance_to_go(self, &self.unpack(key))
    }

    fn show(&self, key: &[Word], heuristic: &mut dyn FnMut(&dyn Any)) {
        Domain::show(self, &self.unpack(key), heuristic);
    }

    fn draw(&self, key: &[Word]) -> Option<String> {
        Domain::draw(self, &self.unpack(key))
    }

    fn plans(&self, key: &[Word]) -> Vec<Plan> {
        Domain::plans(self, &self.unpack(key))
    }

    fn plan_distance(&self, key: &[Word], plan: Plan) -> Option<Cost> {
        Domain::plan_distance(self, &self.unpack(key), plan)
    }

    fn atoms(&self, key: &[Word]) -> Atoms {
        Domain::atoms(self, &self.unpack(key)).unwrap_or_else(|| Atoms::of_key(key))
    }

    fn fixed_pieces(&self, key: &[Word]) -> u32 {
        Domain::fixed_pieces(self, &self.unpack(key))
    }

    fn action(&self, from: &[Word], to: &[Word]) -> u32 {
        Domain::action(self, &self.unpack(from), &self.unpack(to))
    }

    fn features(self: Arc<Self>, wanted: &[bool], meter: &Meter) -> Result<Option<Features<[Word]>>, Limit> {
        let Some(features) = self.wanted_features(wanted, meter)? else { return Ok(None) };
        Ok(Some(Box::new(move |from, to, cost, values| {
            features(&self.unpack(from), &self.unpack(to), cost, values)
        })))
    }

    fn planes(self: Arc<Self>, meter: &Meter) -> Result<Option<Box<dyn Planes<[Word]>>>, Limit> {
        let Some(planes) = Domain::planes(&*self, meter)? else { return Ok(None) };
        Ok(Some(Box::new(PackedPlanes { domain: self, planes })))
    }

    fn in_place(&self) -> Option<InPlace> {
        Domain::in_place(self)
    }

    fn reversed(&self) -> Option<Space> {
        Domain::reversed(self).map(Space::new)
    }

    fn why_dead(&self) -> Option<String> {
        Domain::why_dead(self)
    }

    fn coarser(&self) -> Option<Space> {
        Domain::coarser(self).map(Space::new)
    }

    fn refine(&self, coarse_path: &Path) -> Path {
        Domain::refine(self, states_of(self, coarse_path)).iter().map(|state| key_of(self, state)).collect()
    }

    fn sharper(&self, effort: Effort) -> Result<Option<Space>, Limit> {
        Ok(Domain::sharper(self, effort)?.map(Space::new))
    }
}

struct PackedPlanes<D: Domain> {
    domain: Arc<D>,
    planes: Box<dyn Planes<D::State>>,
}

impl<D: Domain> Planes<[Word]> for PackedPlanes<D> {
    fn cells(&self) -> Vec<[u16; 2]> {
        self.planes.cells()
    }

    fn draw(&self, key: &[Word], picture: &mut [u8]) {
        self.planes.draw(&self.domain.unpack(key), picture);
    }

    fn describe(&self, from: &[Word], to: &[Word], cost: Cost, values: &mut [f32]) -> [u16; 3] {
        self.planes.describe(&self.domain.unpack(from), &self.domain.unpack(to), cost, values)
    }
}

fn key_of<D: Domain>(domain: &D, state: &D::State) -> Vec<Word> {
    let mut key = vec![0; domain.key_words()];
    domain.pack(state, &mut key);
    key
}

fn states_of<D: Domain>(domain: &D, path: &Path) -> Vec<D::State> {
    path.iter().map(|key| domain.unpack(key)).collect()
}
