//! Steps of gradient descent, on all cores, with a result that does not depend on their number.

use std::iter::zip;

use rayon::prelude::*;

use super::gradient::{Learner, add};
use super::muon;
use crate::learn::example::Example;
use crate::models::network::{Layer, Network, SYMMETRIES};
use crate::models::seed_of;
use crate::puzzles::Dice;

/// The examples of one step.
pub(super) const BATCH: usize = 256;
/// A batch is always summed in this many parts, since the order of sums changes their rounding.
const PARTS: usize = 16;
/// The steps that the average reaches back over, at most.
const MEMORY: f32 = 200.0;

pub(super) struct Trainer {
    /// Of the weights over the last steps. It is steadier than they are, so it is the result.
    pub average: Network,
    pub steps: usize,
    weights: Network,
    momentum: Network,
    learners: Vec<Learner>,
}

impl Trainer {
    pub fn new(network: Network) -> Self {
        let learners = (0..PARTS).map(|_| Learner::new(&network)).collect();
        Self {
            average: network.clone(),
            steps: 0,
            momentum: network.map(Layer::zeros_like),
            weights: network,
            learners,
        }
    }

    /// Learns from each example in a symmetry that `dice` draws, and returns their mean loss.
    pub fn step(&mut self, batch: &[&Example], rate: f32, dice: &mut Dice) -> f32 {
        let batch: Vec<_> = batch.iter().map(|&example| (example, dice.between(0, SYMMETRIES - 1))).collect();
        let (network, back) = (&self.weights, self.weights.map(Layer::transposed));
        let learn = |(learner, part): (&mut Learner, &[(&Example, usize)])| -> f32 {
            learner.gradient.layers_mut().for_each(|layer| layer.weights.all_mut().fill(0.0));
            part.iter().map(|&(example, symmetry)| learner.learn(network, &back, example, symmetry)).sum()
        };
        let parts = batch.par_chunks(batch.len().div_ceil(PARTS));
        let losses: Vec<_> = self.learners.par_iter_mut().zip(parts).with_max_len(1).map(learn).collect();

        self.steps += 1;
        let (learners, pull) =
            (&self.learners[..losses.len()], (10.0 / (9 + self.steps) as f32).max(1.0 / MEMORY));
        let layers =
            zip(zip(self.weights.layers_mut(), self.momentum.layers_mut()), self.average.layers_mut());
        layers.collect::<Vec<_>>().into_par_iter().enumerate().for_each(
            |(place, ((layer, momentum), average))| {
                let mut gradient = layer.zeros_like().weights;
                let parts = learners.iter().filter_map(|learner| learner.gradient.layers().nth(place));
                parts.for_each(|part| add(gradient.all_mut(), part.weights.all()));
                muon::step(&mut layer.weights, &mut momentum.weights, &mut gradient, layer.outputs, rate);
                for (average, weight) in zip(average.weights.all_mut(), layer.weights.all()) {
                    *average += pull * (weight - *average);
                }
            },
        );
        losses.iter().sum::<f32>() / batch.len() as f32
    }

    /// With `steps`, all that [`restore`](Self::restore) needs.
    pub fn state(&self) -> Vec<f32> {
        let layers = [&self.average, &self.weights, &self.momentum].into_iter().flat_map(Network::layers);
        layers.flat_map(|layer| layer.weights.all()).copied().collect()
    }

    /// There is no result if the state is another shape's, or if it has momentum before the first step or none after.
    pub fn restore(&mut self, state: &[f32], steps: usize) -> Option<()> {
        (state.len() == self.state().len()).then_some(())?;
        let networks = [&mut self.average, &mut self.weights, &mut self.momentum];
        let numbers =
            networks.into_iter().flat_map(Network::layers_mut).flat_map(|layer| layer.weights.all_mut());
        zip(numbers, state).for_each(|(number, &saved)| *number = saved);
        self.steps = steps;
        let is_at_rest =
            self.momentum.layers().flat_map(|layer| layer.weights.all()).all(|&speed| speed == 0.0);
        (is_at_rest == (steps == 0)).then_some(())
    }
}

/// The random choices for one part of a training. They do not depend on the parts before, so it can resume anywhere.
pub(super) fn dice(seed: u64, part: &str, number: usize) -> Dice {
    Dice::new(seed_of(&format!("{seed} {part} {number}")))
}
