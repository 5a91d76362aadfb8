//! The loss on one example, and its gradient by backpropagation.

use std::iter::zip;

use libm::{expf, log1pf, logf};

use crate::learn::example::Example;
use crate::models::network::{Layer, Neighbours, Network, Pass, Rows};

/// Adds up the gradients of examples.
pub(super) struct Learner {
    pub gradient: Network,
    pass: Pass,
}

impl Learner {
    pub fn new(network: &Network) -> Self {
        Self { gradient: network.map(Layer::zeros_like), pass: Pass::default() }
    }

    /// Returns the loss: minus the logarithm of the probability of all the right moves together, plus the
    /// value's squared error. `back` is the network with each layer transposed.
    pub fn learn(&mut self, network: &Network, back: &Network, example: &Example, symmetry: usize) -> f32 {
        let (Self { gradient, pass }, scene) = (self, &example.scene);
        let (neighbours, channels) = (scene.grid.turned(symmetry), network.channels());
        pass.look(network, &neighbours, &scene.picture);
        let scores: Vec<_> = pass.scores(network, &scene.cells, &scene.values).collect();
        let (mut loss, slopes) = policy_loss(&scores, &example.right);
        let by_moves = through_head(&mut gradient.policy, &back.policy, &pass.policy, &slopes);
        let Some(value) = pass.value(network) else { return loss };

        let error = value - log1pf(example.left as f32);
        loss += error * error;
        let by_pooled = through_head(&mut gradient.value, &back.value, &pass.value, &[2.0 * error]);
        let (top, mut slopes) = (&pass.trunk[pass.trunk.len() - 1], Rows::zeros(neighbours.len(), channels));
        for (place, cells) in scene.cells.iter().enumerate() {
            for (&cell, by_cell) in zip(cells, by_moves.row(place).chunks(channels)) {
                add(slopes.row_mut(cell.into()), by_cell);
            }
        }
        through_pool(&mut slopes, top, &pass.value[0], &by_pooled, channels);
        through_relu(&mut slopes, top);
        through_trunk(&mut gradient.trunk, back, pass, &neighbours, slopes);
        loss
    }
}

/// The loss, and its slope by each score.
fn policy_loss(scores: &[f32], right: &[bool]) -> (f32, Vec<f32>) {
    let log_sum = |all: bool| {
        let counted = || zip(scores, right).filter(|&(_, &right)| all || right).map(|(&score, _)| score);
        let best = counted().fold(f32::MIN, f32::max);
        best + logf(counted().map(|score| expf(score - best)).sum())
    };
    let (of_all, of_right) = (log_sum(true), log_sum(false));
    let slope = |(score, &right)| expf(score - of_all) - if right { expf(score - of_right) } else { 0.0 };
    (of_all - of_right, zip(scores, right).map(slope).collect())
}

/// From the slope by each of a head's outputs to those by its inputs.
fn through_head(gradients: &mut [Layer], back: &[Layer], inputs: &[Rows], by_outputs: &[f32]) -> Rows {
    let mut slopes = Rows::zeros(by_outputs.len(), 1);
    by_outputs.iter().enumerate().for_each(|(row, &slope)| slopes.row_mut(row)[0] = slope);
    for (place, gradient) in gradients.iter_mut().enumerate().rev() {
        slopes = through_layer(gradient, &back[place], &inputs[place], &[], &slopes);
        if place > 0 {
            through_relu(&mut slopes, &inputs[place]);
        }
    }
    slopes
}

fn through_trunk(
    gradients: &mut [Layer],
    back: &Network,
    pass: &Pass,
    neighbours: &[Neighbours],
    mut stream: Rows,
) {
    let Some((stem, blocks)) = gradients.split_first_mut() else { return };
    for (block, [pool, first, second]) in blocks.as_chunks_mut().0.iter_mut().enumerate().rev() {
        let [back_pool, back_first, back_second] = &back.blocks()[block];
        let (outer, inner, pooled) =
            (&pass.trunk[2 * block + 1], &pass.trunk[2 * block + 2], &pass.pooled[block]);
        let mut by_sums = through_layer(second, back_second, inner, neighbours, &stream);
        through_relu(&mut by_sums, inner);
        let mut by_shift = Rows::zeros(1, pool.outputs);
        by_sums.add_sums_to(by_shift.row_mut(0));
        let by_pooled = through_layer(pool, back_pool, pooled, &[], &by_shift);
        let mut by_outer = through_layer(first, back_first, outer, neighbours, &by_sums);
        through_pool(&mut by_outer, outer, pooled, &by_pooled, stem.outputs);
        through_relu(&mut by_outer, outer);
        add(stream.all_mut(), by_outer.all());
    }
    stem.add_gradient(&pass.trunk[0], neighbours, &stream);
}

fn through_layer(
    gradient: &mut Layer,
    back: &Layer,
    input: &Rows,
    neighbours: &[Neighbours],
    slopes: &Rows,
) -> Rows {
    gradient.add_gradient(input, neighbours, slopes);
    let mut by_inputs = Rows::zeros(slopes.count(), back.outputs);
    back.add(&mut by_inputs, slopes, neighbours, &mut Vec::new());
    by_inputs
}

fn through_relu(slopes: &mut Rows, output: &Rows) {
    zip(slopes.all_mut(), output.all())
        .for_each(|(slope, &output)| *slope = if output > 0.0 { *slope } else { 0.0 });
}

/// A mean's slope goes to all cells alike, and a maximum's to the first cell that has it.
fn through_pool(slopes: &mut Rows, cells: &Rows, pooled: &Rows, by_pooled: &Rows, channels: usize) {
    let (share, mosts) = (1.0 / cells.count() as f32, &pooled.row(0)[channels..][..channels]);
    let (by_means, mut by_mosts) =
        (&by_pooled.row(0)[..channels], by_pooled.row(0)[channels..][..channels].to_vec());
    for cell in 0..cells.count() {
        let (slopes, values) = (&mut slopes.row_mut(cell)[..channels], &cells.row(cell)[..channels]);
        for (channel, by_most) in by_mosts[..channels].iter_mut().enumerate() {
            let taken = if values[channel] == mosts[channel] { *by_most } else { 0.0 };
            slopes[channel] += share * by_means[channel] + taken;
            *by_most -= taken;
        }
    }
}

pub(super) fn add(sums: &mut [f32], more: &[f32]) {
    zip(sums, more).for_each(|(sum, more)| *sum += more);
}
