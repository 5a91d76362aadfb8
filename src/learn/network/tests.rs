//! Gradients against finite differences, and search under networks that know nothing.

use std::sync::Arc;

use super::checkpoint::stored;
use super::gradient::Learner;
use super::shape::{Shape, cnn_header, mlp_header, random};
use crate::Registry;
use crate::learn::example::Example;
use crate::learn::tests::assert_answers_with;
use crate::models::Scene;
use crate::models::network::{Grid, Layer, Network};
use crate::puzzles::Dice;
use crate::search::Legend;

const SHAPE: Shape = Shape { channels: 5, blocks: 2 };

/// No layer is left at zero.
fn scrambled(network: &Network, dice: &mut Dice) -> Network {
    let mut network = network.clone();
    for layer in network.layers_mut() {
        *layer = random(layer.taps, layer.inputs, layer.outputs, dice);
        layer.bias_mut().fill_with(|| dice.between(0, 100) as f32 / 400.0);
    }
    network
}

#[test]
fn gradients_match_finite_differences() {
    const STEP: f32 = 2e-3;
    let (dice, legend) = (&mut Dice::new(1), Legend { planes: &["a", "b", "c"], values: &["d", "e"] });
    let scene = Scene {
        grid: Arc::new(Grid::new(vec![[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [2, 1], [2, 2]])),
        picture: (0..7 * 3).map(|_| dice.between(0, 255) as u8).collect(),
        cells: vec![[0, 1, 2], [1, 4, 5], [3, 3, 3], [6, 5, 4]],
        values: (0..4 * 2).map(|_| dice.between(0, 200) as f32 / 100.0 - 1.0).collect(),
    };
    let example = Example { scene, right: vec![false, true, true, false], left: 3 };
    for network in [SHAPE.cnn(legend, dice), SHAPE.mlp(2, dice)] {
        let network = scrambled(&network, dice);
        let learn = |network: &Network| {
            let mut learner = Learner::new(network);
            (learner.learn(network, &network.map(Layer::transposed), &example, 5), learner.gradient)
        };
        let (loss, gradient) = learn(&network);
        for (place, layer) in gradient.layers().enumerate() {
            let rows = (0..layer.taps * layer.inputs).map(|row| (row / layer.inputs, row % layer.inputs));
            let mut largest = 0.0_f32;
            for (turn, (tap, input)) in rows.chain([(layer.taps, 0)]).enumerate() {
                let output = turn % layer.outputs;
                let slope_over = |step: f32| {
                    let mut moved = network.clone();
                    moved.layers_mut().nth(place).unwrap().of_input_mut(tap, input)[output] += step;
                    (learn(&moved).0 - loss) / step
                };
                // A ReLU may bend within a step, but hardly on both sides.
                let (slope, measured) = (layer.of_input(tap, input)[output], [STEP, -STEP].map(slope_over));
                let is_near = |measured: &f32| (measured - slope).abs() < 0.004 + 0.02 * slope.abs();
                let mean = measured[0].midpoint(measured[1]);
                assert!(
                    measured.iter().chain([&mean]).any(is_near),
                    "layer {place}: {slope} and {measured:?}"
                );
                largest = largest.max(slope.abs());
            }
            assert!(largest > 0.01, "layer {place} was hardly tested");
        }
    }
}

#[test]
fn random_weights_change_no_answer() {
    let (registry, dice) = (Registry::default(), &mut Dice::new(2));
    let specs = [
        "ranked(order=phs, temperature=0.01, ",
        "ranked(order=levin, ",
        "ranked(order=value, ",
        "focal(weight=1, ",
        "beam(width=100000, ",
        "portfolio(members=[ranked, committed-beam], ",
    ];
    for domain in ["tic-tac-go", "sokoban", "sokoban-pushes", "ball-sort"] {
        let puzzle = registry.find_puzzle(domain).unwrap();
        let features = puzzle.can.feature_names.clone();
        let mut models = vec![(mlp_header(domain, &features), SHAPE.mlp(features.len(), dice))];
        models.extend(puzzle.can.legend.map(|legend| (cnn_header(domain, legend), SHAPE.cnn(legend, dice))));
        // The larger weights overflow on their way through the layers.
        for ((header, network), factor) in models.iter().flat_map(|model| [(model, 1.0), (model, 1e15)]) {
            let mut network = scrambled(network, dice);
            network
                .layers_mut()
                .flat_map(|layer| layer.weights.all_mut())
                .for_each(|weight| *weight *= factor);
            assert_answers_with(&stored(header, network).to_bytes(), domain, &specs);
        }
    }
}
