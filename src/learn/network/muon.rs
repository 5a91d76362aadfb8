//! Muon (Jordan et al., 2024): momentum, with each layer's step made nearly orthogonal. Unlike the original,
//! it takes every layer, with its bias as one more row.

use std::iter::zip;

use crate::models::network::{Layer, Rows};

const MOMENTUM: f32 = 0.95;
const WEIGHT_DECAY: f32 = 0.03;
/// Five rounds of `aX + bX(XᵀX) + cX(XᵀX)²` take the singular values of X near to 1.
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;

/// Moves the weights against the gradient, which it uses as room to work in.
pub(super) fn step(weights: &mut Rows, momentum: &mut Rows, gradient: &mut Rows, outputs: usize, rate: f32) {
    for (momentum, slope) in zip(momentum.all_mut(), gradient.all_mut()) {
        *momentum = MOMENTUM * *momentum + *slope;
        *slope += MOMENTUM * *momentum;
    }
    orthogonalise(gradient, outputs);
    for (weight, direction) in zip(weights.all_mut(), gradient.all()) {
        *weight -= rate * (direction + WEIGHT_DECAY * *weight);
    }
}

fn orthogonalise(matrix: &mut Rows, columns: usize) {
    let norm = matrix.all().iter().map(|value| value * value).sum::<f32>().sqrt();
    matrix.all_mut().iter_mut().for_each(|value| *value /= norm + 1e-12);
    let [a, b, c] = POLYNOMIAL;
    for _ in 0..ROUNDS {
        let gram = gram_of(matrix, columns);
        // XᵀX is symmetric, so its own such product is its square.
        let mut factor = gram_of(&gram.weights, columns);
        zip(factor.weights.all_mut(), gram.weights.all())
            .for_each(|(square, gram)| *square = b * gram + c * *square);
        (0..columns).for_each(|column| factor.of_input_mut(0, column)[column] += a);
        let mut product = Rows::zeros(matrix.count(), columns);
        factor.add(&mut product, matrix, &[], &mut Vec::new());
        *matrix = product;
    }
}

/// XᵀX, as a layer to multiply by.
fn gram_of(matrix: &Rows, columns: usize) -> Layer {
    let mut gram = Layer::zeros(1, columns, columns);
    gram.add_gradient(matrix, &[], matrix);
    gram.bias_mut().fill(0.0);
    gram
}
