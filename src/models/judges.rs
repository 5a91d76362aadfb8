//! Models at work in a search.

use std::sync::Arc;

use super::network::Pass;
use super::scene::{Camera, Scene};
use super::scorer::{Form, Scorer};
use crate::search::{Features, GraphId, Judge, Lease, Limit, Meter, Subject, Successor, Weights, Word};

impl Weights for Scorer {
    fn hash(&self) -> &str {
        &self.hash
    }

    fn is_network(&self) -> bool {
        !matches!(self.form, Form::Function(_))
    }

    fn apply(
        self: Arc<Self>,
        subject: &dyn Subject,
        graph: GraphId,
        meter: &Meter,
    ) -> Result<Option<Box<dyn Judge>>, Limit> {
        let Form::Cnn(network, legend) = &self.form else {
            let Some(features) = subject.features(graph, &self.wanted, meter)? else { return Ok(None) };
            let (values, pass) = Default::default();
            return Ok(Some(Box::new(ByFeatures { scorer: self, features, values, pass })));
        };
        let Some(planes) = subject.planes(graph, meter)? else { return Ok(None) };
        let camera = Camera::new(planes, *legend);
        let numbers: usize = network.trunk.iter().map(|layer| camera.cells() * layer.outputs).sum();
        let lease = meter.lease(numbers * size_of::<f32>())?;
        let (seen, scene, pass, cost_to_go) = Default::default();
        Ok(Some(Box::new(ByPlanes { scorer: self, camera, seen, scene, pass, cost_to_go, lease })))
    }
}

struct ByFeatures {
    scorer: Arc<Scorer>,
    features: Features,
    values: Vec<f32>,
    pass: Pass,
}

impl Judge for ByFeatures {
    fn score(
        &mut self,
        from: &[Word],
        moves: &mut dyn Iterator<Item = Successor<'_>>,
        scores: &mut Vec<f32>,
    ) {
        self.values.clear();
        for next in moves {
            let start = self.values.len();
            self.values.resize(start + self.scorer.wanted.len(), 0.0);
            (self.features)(from, next.key, next.cost, &mut self.values[start..]);
        }
        self.scorer.score_features(&self.values, &mut self.pass, scores);
    }

    fn cost_to_go(&mut self, _: &[Word]) -> Option<f32> {
        None
    }
}

struct ByPlanes {
    scorer: Arc<Scorer>,
    camera: Camera,
    /// The state that the pass looked at last, or nothing if it was cut short.
    seen: Vec<Word>,
    scene: Scene,
    pass: Pass,
    cost_to_go: Option<f32>,
    lease: Lease,
}

impl ByPlanes {
    fn look_at(&mut self, key: &[Word]) -> Result<(), Limit> {
        if let Some(network) = self.scorer.network().filter(|_| self.seen != key) {
            let meter = self.lease.meter();
            meter.check_time()?;
            self.seen.clear();
            self.cost_to_go = None;
            self.camera.draw(key, &mut self.scene);
            let Scene { grid, picture, .. } = &self.scene;
            if !self.pass.look_while(network, &grid.neighbours, picture, || meter.check_time().is_ok()) {
                return Err(Limit::Time);
            }
            self.seen.extend(key);
        }
        Ok(())
    }
}

impl Judge for ByPlanes {
    fn score(
        &mut self,
        from: &[Word],
        moves: &mut dyn Iterator<Item = Successor<'_>>,
        scores: &mut Vec<f32>,
    ) {
        if self.look_at(from).is_err() {
            return;
        }
        self.camera.describe(from, moves, &mut self.scene);
        if let Some(network) = self.scorer.network() {
            scores.extend(self.pass.scores(network, &self.scene.cells, &self.scene.values));
        }
    }

    fn cost_to_go(&mut self, key: &[Word]) -> Option<f32> {
        self.look_at(key).ok()?;
        if self.cost_to_go.is_none() {
            self.cost_to_go = self.pass.value(self.scorer.network()?).map(libm::expm1f);
        }
        self.cost_to_go
    }
}
