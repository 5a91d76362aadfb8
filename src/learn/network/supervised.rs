//! Training a network on labelled decisions.

use std::iter::zip;

use anyhow::{Error, Result, ensure};

use super::checkpoint::{Checkpoint, stored};
use super::shape::{Shape, cnn_header, mlp_header};
use super::trainer::{BATCH, Trainer, dice};
use crate::learn::accuracy::Tally;
use crate::learn::evaluate::beside_baselines;
use crate::learn::evaluation::Comparison;
use crate::learn::example::Example;
use crate::learn::train::{Split, check_enough, split};
use crate::learn::walk::Decision;
use crate::learn::{Corpus, Destination, legend_of};
use crate::models::network::{Kind, Network};
use crate::models::{Scene, Scorer, digest};
use crate::puzzles::AnyPuzzle;
use crate::text::{distinct, hex};

/// The rate of the first step. It falls evenly to 0.
const RATE: f32 = 0.01;
/// Between two checkpoints. An epoch's end has one too.
const STEPS_BETWEEN: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Supervised {
    pub kind: Kind,
    pub shape: Shape,
    pub epochs: usize,
    /// One of them is held out.
    pub folds: usize,
    pub seed: u64,
}

pub(crate) enum Progress {
    Resumed { steps: usize, of: usize },
    Step { steps: usize, of: usize },
    Epoch { number: usize, loss: f32, held_out_top1: f64 },
}

impl Supervised {
    /// Writes the model, and returns its accuracy on the instances that were held out, and their number and that of their decisions.
    pub fn train(
        self,
        corpus: &Corpus,
        puzzle: &AnyPuzzle,
        destination: &Destination,
        mut tell: impl FnMut(Progress),
    ) -> Result<(Comparison, [usize; 2])> {
        check_enough(corpus, self.folds)?;
        let Split { training, held_out } = split(&corpus.instances, self.folds).swap_remove(0);
        let decisions: Vec<_> = training.iter().flat_map(|instance| &instance.decisions).collect();
        let scaling = (self.kind == Kind::Mlp).then(|| Scaling::of(&decisions, corpus.features.len()));
        let scaled: Vec<_> = scaling
            .iter()
            .flat_map(|scaling| decisions.iter().map(|decision| scaling.example(decision)))
            .collect();
        let examples: Vec<_> = match scaling {
            Some(_) => scaled.iter().collect(),
            None => decisions.iter().filter_map(|decision| decision.example.as_ref()).collect(),
        };
        let weights = &mut dice(self.seed, "weights", 0);
        let (mut header, network) = if let Some(Scaling(inputs)) = &scaling {
            let names: Vec<_> = inputs.iter().map(|input| corpus.features[input.feature]).collect();
            ensure!(
                !names.is_empty(),
                "no feature varies between these moves, so there is nothing to learn from"
            );
            (mlp_header(&corpus.domain, &names), self.shape.mlp(names.len(), weights))
        } else {
            let legend = legend_of(puzzle)?;
            (cnn_header(&corpus.domain, legend), self.shape.cnn(legend, weights))
        };
        header.trained_on = distinct(training.iter().map(|instance| hex(&instance.hash)));
        let task = hex(&digest(&format!("{self:?} {header:?} {}", examples.len())));
        let checkpoint = Checkpoint { destination, task };
        let model_of = |trainer: &Trainer| {
            let mut model = stored(&header, trainer.average.clone());
            scaling.iter().for_each(|scaling| scaling.fold_into(&mut model.network));
            model
        };
        let test = |trainer: &Trainer| {
            let scorer =
                Scorer::neural("model", &model_of(trainer).to_bytes(), puzzle).map_err(Error::msg)?;
            Ok::<_, Error>(Tally::of_scorer(&held_out, &scorer))
        };

        let (mut trainer, each) = (Trainer::new(network), examples.len().div_ceil(BATCH));
        let of = each * self.epochs;
        let is_saved_after = |steps: usize| steps.is_multiple_of(STEPS_BETWEEN) || steps.is_multiple_of(each);
        match checkpoint.resume(&mut trainer, |steps, ()| steps <= of && is_saved_after(steps))? {
            Some(()) => tell(Progress::Resumed { steps: trainer.steps, of }),
            None => checkpoint.save(&trainer, model_of(&trainer), ())?,
        }
        for epoch in trainer.steps / each..self.epochs {
            let (order, mut losses) =
                (dice(self.seed, "epoch", epoch).shuffled(examples.iter().copied()), Vec::new());
            for batch in order.chunks(BATCH).skip(trainer.steps % each) {
                let rate = RATE * (of - trainer.steps) as f32 / of as f32;
                losses.push(trainer.step(batch, rate, &mut dice(self.seed, "step", trainer.steps)));
                if is_saved_after(trainer.steps) {
                    checkpoint.save(&trainer, model_of(&trainer), ())?;
                }
                tell(Progress::Step { steps: trainer.steps, of });
            }
            let loss = losses.iter().sum::<f32>() / losses.len() as f32;
            tell(Progress::Epoch { number: epoch + 1, loss, held_out_top1: test(&trainer)?.top1() });
        }
        let comparison = beside_baselines(&test(&trainer)?, &held_out);
        checkpoint.finish(&model_of(&trainer))?;
        Ok((comparison, [held_out.len(), held_out.iter().map(|instance| instance.decisions.len()).sum()]))
    }
}

/// The features that vary, which training sees with a mean of 0 and a deviation of 1.
struct Scaling(Vec<Input>);

struct Input {
    feature: usize,
    mean: f32,
    deviation: f32,
}

impl Scaling {
    fn of(decisions: &[&Decision], features: usize) -> Self {
        let candidates = || decisions.iter().flat_map(|decision| &decision.candidates);
        let count = candidates().count() as f64;
        let input = |feature: usize| {
            let values = || candidates().map(|candidate| f64::from(candidate.features[feature]));
            let mean = values().sum::<f64>() / count;
            let variance = values().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count;
            Input { feature, mean: mean as f32, deviation: variance.sqrt() as f32 }
        };
        Self((0..features).map(input).filter(|input| input.deviation > 1e-6).collect())
    }

    fn example(&self, Decision { candidates, .. }: &Decision) -> Example {
        let values = candidates.iter().flat_map(|candidate| {
            self.0.iter().map(|input| (candidate.features[input.feature] - input.mean) / input.deviation)
        });
        let right = candidates.iter().map(|candidate| candidate.right).collect();
        Example { scene: Scene { values: values.collect(), ..Scene::default() }, right, left: 0 }
    }

    /// Makes the network read the features as they are.
    fn fold_into(&self, network: &mut Network) {
        let first = &mut network.policy[0];
        for (place, Input { mean, deviation, .. }) in self.0.iter().enumerate() {
            first.of_input_mut(0, place).iter_mut().for_each(|weight| *weight /= deviation);
            let weights = first.of_input(0, place).to_vec();
            zip(first.bias_mut(), weights).for_each(|(bias, weight)| *bias -= weight * mean);
        }
    }
}
