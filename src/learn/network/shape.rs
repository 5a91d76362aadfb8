//! The networks that training starts from.

use crate::models::network::{Header, Kind, Layer, Network, Precision};
use crate::puzzles::Dice;
use crate::search::Legend;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The width of every layer.
    pub channels: usize,
    /// Of a trunk.
    pub blocks: usize,
}

impl Shape {
    /// Two hidden layers.
    pub(super) fn mlp(self, features: usize, dice: &mut Dice) -> Network {
        let policy = [(features, self.channels), (self.channels, self.channels), (self.channels, 1)];
        let policy = policy.map(|(inputs, outputs)| random(1, inputs, outputs, dice)).into();
        Network { trunk: Vec::new(), policy, value: Vec::new() }
    }

    /// The blocks read a cross of five cells and no corners, as pieces move. Each starts by changing nothing.
    pub(super) fn cnn(self, legend: Legend, dice: &mut Dice) -> Network {
        let Self { channels, blocks } = self;
        let mut trunk = vec![random(9, legend.planes.len(), channels, dice)];
        for _ in 0..blocks {
            trunk.extend([
                random(1, 2 * channels, channels, dice),
                random(5, channels, channels, dice),
                Layer::zeros(5, channels, channels),
            ]);
        }
        let mut head = |inputs| vec![random(1, inputs, channels, dice), random(1, channels, 1, dice)];
        Network { trunk, policy: head(3 * channels + legend.values.len()), value: head(2 * channels) }
    }
}

pub(super) fn mlp_header(domain: &str, features: &[&str]) -> Header {
    Header {
        format_version: Header::VERSION,
        domain: domain.into(),
        features: owned(features),
        ..Header::default()
    }
}

pub(super) fn cnn_header(domain: &str, legend: Legend) -> Header {
    let planes = owned(legend.planes);
    Header { kind: Kind::Cnn, planes, precision: Precision::Int8, ..mlp_header(domain, legend.values) }
}

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// Uniform weights, under which the outputs vary as much as the inputs.
pub(super) fn random(taps: usize, inputs: usize, outputs: usize, dice: &mut Dice) -> Layer {
    const STEPS: usize = 1 << 16;
    let (mut layer, most) = (Layer::zeros(taps, inputs, outputs), (3.0 / (taps * inputs) as f32).sqrt());
    for tap in 0..taps {
        for input in 0..inputs {
            let draw = || most * (dice.between(0, 2 * STEPS) as f32 / STEPS as f32 - 1.0);
            layer.of_input_mut(tap, input).fill_with(draw);
        }
    }
    layer
}
