//! A dense layer, or a convolution: a dense layer that also reads a cell's neighbours.

use super::aligned::Aligned;
use super::grid::{Neighbours, opposite};
use super::kernel::{Gathered, Job, Product};
use super::rows::Rows;
use super::simd;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    /// 1 if it is dense, 5 for a cross, or 9.
    pub taps: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// A row for each tap and input, and then the bias.
    pub weights: Rows,
    integers: Option<Integers>,
}

/// The weights from -127 to 127, with four inputs in a word.
#[derive(Clone, Debug, PartialEq)]
struct Integers {
    words: Aligned<i32>,
    /// By output, what 1 stands for.
    scales: Vec<f32>,
}

impl Layer {
    pub fn zeros(taps: usize, inputs: usize, outputs: usize) -> Self {
        let weights = Rows::zeros(taps * padded(inputs) + 1, outputs);
        Self { taps, inputs, outputs, weights, integers: None }
    }

    pub fn zeros_like(&self) -> Self {
        Self::zeros(self.taps, self.inputs, self.outputs)
    }

    /// The weights from one input, by output.
    pub fn of_input(&self, tap: usize, input: usize) -> &[f32] {
        &self.weights.row(tap * padded(self.inputs) + input)[..self.outputs]
    }

    pub fn of_input_mut(&mut self, tap: usize, input: usize) -> &mut [f32] {
        &mut self.weights.row_mut(tap * padded(self.inputs) + input)[..self.outputs]
    }

    pub fn bias(&self) -> &[f32] {
        self.of_input(self.taps, 0)
    }

    pub fn bias_mut(&mut self) -> &mut [f32] {
        self.of_input_mut(self.taps, 0)
    }

    /// Adds its outputs to `out`. `words` is room to work in.
    pub fn add(&self, out: &mut Rows, input: &Rows, neighbours: &[Neighbours], words: &mut Vec<i32>) {
        let (floats, bias) = (self.gather(input, neighbours), self.weights.row(self.weights.count - 1));
        let Some(Integers { words: weights, scales }) = &self.integers else {
            let weights = self.weights.all();
            return simd::run(Job::Floats(Product { input: floats, weights, scales: None, bias, out }));
        };
        let scales = Some((&scales[..], input.quantise(words)));
        let (width, depth) = (floats.width / 4, floats.depth / 4);
        let input = Gathered { words, width, depth, taps: self.taps, neighbours };
        simd::run(Job::Integers(Product { input, weights, scales, bias, out }));
    }

    /// Adds the gradient of a layer of this shape, given the loss's slope by each of its outputs.
    pub fn add_gradient(&mut self, input: &Rows, neighbours: &[Neighbours], slopes: &Rows) {
        let input = self.gather(input, neighbours);
        simd::run(Job::Outer { input, other: slopes, out: &mut self.weights });
        slopes.add_sums_to(self.bias_mut());
    }

    /// The layer that takes the slopes by this one's outputs to those by its inputs.
    pub fn transposed(&self) -> Self {
        let mut back = Self::zeros(self.taps, self.outputs, self.inputs);
        for (tap, back_tap) in (0..self.taps).map(|tap| (tap, opposite(tap))) {
            for input in 0..self.inputs {
                for (output, &weight) in self.of_input(tap, input).iter().enumerate() {
                    back.of_input_mut(back_tap, output)[input] = weight;
                }
            }
        }
        back
    }

    /// From now on it multiplies small integers, so its inputs must not be negative.
    pub(super) fn quantise(&mut self) {
        let (rows, width) = (self.weights.count - 1, self.weights.width);
        let weight = |row: usize, output: usize| self.weights.row(row)[output];
        let largest = |output| (0..rows).map(|row| weight(row, output).abs()).fold(1e-20, f32::max);
        let scales: Vec<_> = (0..width).map(|output| largest(output) / 127.0).collect();
        let word = |at: usize| {
            let (first, output) = (at / width * 4, at % width);
            let byte = |row| libm::roundf(weight(first + row, output) / scales[output]) as i8 as u8;
            i32::from_ne_bytes(std::array::from_fn(byte))
        };
        let mut words = Aligned::default();
        words.resize(rows / 4 * width);
        words.iter_mut().enumerate().for_each(|(at, place)| *place = word(at));
        self.integers = Some(Integers { words, scales });
    }

    fn gather<'a>(&self, input: &'a Rows, neighbours: &'a [Neighbours]) -> Gathered<'a, f32> {
        let (depth, taps) = (padded(self.inputs), self.taps);
        Gathered { words: &input.values, width: input.width, depth, taps, neighbours }
    }
}

/// The rows that one tap takes.
fn padded(inputs: usize) -> usize {
    inputs.next_multiple_of(8)
}
