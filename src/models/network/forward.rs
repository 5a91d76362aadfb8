//! A network's structure, and one pass through it.

use std::iter::zip;

use super::grid::Neighbours;
use super::layer::Layer;
use super::rows::Rows;

/// With `a = relu(x)`, each block of the trunk does `x += second(relu(first(a) + pool(mean and max of a)))`.
/// The two heads read the last `a`. They are dense layers with a ReLU between each two, and have one output.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    /// The stem, and then each block's `pool`, `first` and `second`. A network over features has none.
    pub trunk: Vec<Layer>,
    /// From a move's three cells, if there is a trunk, and its values to its score.
    pub policy: Vec<Layer>,
    /// From the mean and max of the cells to ln(1 + the cost to go). It may be missing.
    pub value: Vec<Layer>,
}

impl Network {
    pub fn channels(&self) -> usize {
        self.trunk.first().map_or(0, |stem| stem.outputs)
    }

    /// How many values a move has.
    pub fn values(&self) -> usize {
        self.policy[0].inputs - 3 * self.channels()
    }

    pub fn blocks(&self) -> &[[Layer; 3]] {
        self.trunk.get(1..).unwrap_or_default().as_chunks().0
    }

    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.trunk.iter().chain(&self.policy).chain(&self.value)
    }

    pub fn layers_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        self.trunk.iter_mut().chain(&mut self.policy).chain(&mut self.value)
    }

    /// A network of the same structure, with a layer made from each of this one's.
    pub fn map(&self, make: impl Fn(&Layer) -> Layer) -> Self {
        let [trunk, policy, value] =
            [&self.trunk, &self.policy, &self.value].map(|layers| layers.iter().map(&make).collect());
        Self { trunk, policy, value }
    }

    /// Makes the convolutions multiply small integers.
    pub(super) fn quantise(&mut self) {
        self.trunk.iter_mut().filter(|layer| layer.taps > 1).for_each(Layer::quantise);
    }
}

/// What each layer was given in the last pass, which training needs on the way back.
#[derive(Default)]
pub(crate) struct Pass {
    /// By convolution, and then what the heads read.
    pub trunk: Vec<Rows>,
    /// By block.
    pub pooled: Vec<Rows>,
    pub policy: Vec<Rows>,
    pub value: Vec<Rows>,
    stream: Rows,
    shift: Rows,
    sums: Rows,
    words: Vec<i32>,
}

impl Pass {
    /// Runs the trunk on a state's picture, for the heads to read.
    pub fn look(&mut self, network: &Network, neighbours: &[Neighbours], picture: &[u8]) {
        self.look_while(network, neighbours, picture, || true);
    }

    /// As [`look`](Self::look), but asks before each block whether to go on, and says whether it finished.
    /// A large network takes seconds on a large level.
    pub fn look_while(
        &mut self,
        network: &Network,
        neighbours: &[Neighbours],
        picture: &[u8],
        may_go_on: impl Fn() -> bool,
    ) -> bool {
        let Some(stem) = network.trunk.first() else { return true };
        let Self { trunk, pooled, stream, shift, sums, words, .. } = self;
        let (cells, channels, blocks) = (neighbours.len(), stem.outputs, network.blocks());
        trunk.resize_with(2 * blocks.len() + 2, Rows::default);
        pooled.resize_with(blocks.len(), Rows::default);

        trunk[0].reset(cells, stem.inputs);
        for (cell, bytes) in picture.chunks(stem.inputs).enumerate() {
            zip(trunk[0].row_mut(cell), bytes)
                .for_each(|(value, &byte)| *value = f32::from(byte) * (1.0 / 255.0));
        }
        stream.reset(cells, channels);
        stem.add(stream, &trunk[0], neighbours, words);
        for (([pool, first, second], pooled), [outer, inner]) in
            zip(zip(blocks, pooled), trunk[1..].as_chunks_mut().0)
        {
            if !may_go_on() {
                return false;
            }
            outer.set_rectified(stream);
            pooled.set_pooled(outer, channels);
            shift.reset(1, pool.outputs);
            pool.add(shift, pooled, &[], words);
            sums.set_copies(cells, shift.row(0));
            first.add(sums, outer, neighbours, words);
            inner.set_rectified(sums);
            second.add(stream, inner, neighbours, words);
        }
        trunk[2 * blocks.len() + 1].set_rectified(stream);
        true
    }

    /// The scores of moves from the state that it looked at last. Without a trunk, they have no `cells`.
    pub fn scores(
        &mut self,
        network: &Network,
        cells: &[[u16; 3]],
        values: &[f32],
    ) -> impl Iterator<Item = f32> {
        let (channels, each) = (network.channels(), network.values());
        let moves = if channels > 0 { cells.len() } else { values.len() / each };
        self.policy.resize_with(network.policy.len(), Rows::default);
        self.policy[0].reset(moves, network.policy[0].inputs);
        for place in 0..moves {
            let (seen, given) = self.policy[0].row_mut(place).split_at_mut(3 * channels);
            given[..each].copy_from_slice(&values[place * each..][..each]);
            if let (Some(cells), Some(top)) = (cells.get(place), self.trunk.last()) {
                for (seen, &cell) in zip(seen.chunks_mut(channels), cells) {
                    seen.copy_from_slice(&top.row(cell.into())[..channels]);
                }
            }
        }
        run_head(&network.policy, &mut self.policy, &mut self.sums);
        (0..moves).map(|place| self.sums.row(place)[0])
    }

    /// ln(1 + the cost to go) from the state that it looked at last.
    pub fn value(&mut self, network: &Network) -> Option<f32> {
        self.value.resize_with(network.value.len(), Rows::default);
        self.value.first_mut()?.set_pooled(self.trunk.last()?, network.channels());
        run_head(&network.value, &mut self.value, &mut self.sums);
        Some(self.sums.row(0)[0])
    }
}

/// Takes the first of `inputs` through the layers, and fills in the others on the way.
fn run_head(layers: &[Layer], inputs: &mut [Rows], out: &mut Rows) {
    for (place, (layer, input)) in zip(layers, inputs).enumerate() {
        if place > 0 {
            input.set_rectified(out);
        }
        out.reset(input.count(), layer.outputs);
        layer.add(out, input, &[], &mut Vec::new());
    }
}
