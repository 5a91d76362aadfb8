//! A network's layers as named tensors, laid out as PyTorch does.

use std::collections::BTreeMap;
use std::iter::zip;

use super::forward::Network;
use super::grid::TAPS;
use super::layer::Layer;

const BLOCK: [&str; 3] = ["pool", "first", "second"];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tensor {
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

pub(super) type Tensors = BTreeMap<String, Tensor>;

pub(super) fn of(network: &Network) -> Tensors {
    let blocks =
        (0..network.blocks().len()).flat_map(|block| BLOCK.map(|part| format!("blocks.{block}.{part}")));
    let trunk = network.trunk.first().map(|_| "stem".to_owned()).into_iter().chain(blocks);
    let head = |name: &'static str, layers: usize| (0..layers).map(move |place| format!("{name}.{place}"));
    let names = trunk.chain(head("policy", network.policy.len())).chain(head("value", network.value.len()));
    let mut tensors = Tensors::new();
    for (name, layer) in zip(names, network.layers()) {
        let &Layer { taps, inputs, outputs, .. } = layer;
        let shape = if taps == 1 { vec![outputs, inputs] } else { vec![outputs, inputs, 3, 3] };
        let mut values = vec![0.0; shape.iter().product()];
        for (tap, input) in pairs(taps, inputs) {
            for (output, &weight) in layer.of_input(tap, input).iter().enumerate() {
                values[place(taps, tap, output * inputs + input)] = weight;
            }
        }
        tensors.insert(format!("{name}.weight"), Tensor { shape, values });
        tensors
            .insert(format!("{name}.bias"), Tensor { shape: vec![outputs], values: layer.bias().to_vec() });
    }
    tensors
}

/// The network for so many planes, if it has a trunk, and so many values of a move. Or why it does not fit.
pub(super) fn network(tensors: Tensors, planes: Option<usize>, values: usize) -> Result<Network, String> {
    let (mut left, mut trunk) = (Untaken(tensors), Vec::new());
    if let Some(planes) = planes {
        trunk.push(left.layer("stem", 9, planes, None)?);
        let channels = trunk[0].outputs;
        for block in (0..).map(|block| format!("blocks.{block}")) {
            if !left.has(&block) {
                break;
            }
            let first = left.layer(&format!("{block}.first"), 9, channels, None)?;
            let pool = left.layer(&format!("{block}.pool"), 1, 2 * channels, Some(first.outputs))?;
            let second = left.layer(&format!("{block}.second"), 9, first.outputs, Some(channels))?;
            trunk.extend([pool, first, second]);
        }
    }
    let channels = trunk.first().map_or(0, |stem| stem.outputs);
    let policy = left.head("policy", 3 * channels + values)?;
    let value =
        if channels > 0 && left.has("value") { left.head("value", 2 * channels)? } else { Vec::new() };
    match left.0.keys().next() {
        Some(name) => Err(format!("the tensor `{name}` belongs to no layer of this kind of network")),
        None => Ok(Network { trunk, policy, value }),
    }
}

struct Untaken(Tensors);

impl Untaken {
    fn has(&self, part: &str) -> bool {
        self.0.keys().any(|name| name.strip_prefix(part).is_some_and(|rest| rest.starts_with('.')))
    }

    fn head(&mut self, name: &str, mut inputs: usize) -> Result<Vec<Layer>, String> {
        let mut layers = Vec::new();
        loop {
            let is_last = !self.has(&format!("{name}.{}", layers.len() + 1));
            let layer = self.layer(&format!("{name}.{}", layers.len()), 1, inputs, is_last.then_some(1))?;
            inputs = layer.outputs;
            layers.push(layer);
            if is_last {
                return Ok(layers);
            }
        }
    }

    /// A convolution whose corners are all 0 loses them.
    fn layer(
        &mut self,
        name: &str,
        taps: usize,
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Layer, String> {
        let weight = format!("{name}.weight");
        let outputs = outputs.or_else(|| self.0.get(&weight)?.shape.first().copied()).unwrap_or(1).max(1);
        let weights = self.take(&weight, &[outputs, inputs, 3, 3][..if taps == 1 { 2 } else { 4 }])?;
        let is_cross = |kernel: &[f32]| (5..9).all(|corner| kernel[place(9, corner, 0)] == 0.0);
        let taps = if taps == 9 && weights.chunks(9).all(is_cross) { 5 } else { taps };
        let mut layer = Layer::zeros(taps, inputs, outputs);
        layer.bias_mut().copy_from_slice(&self.take(&format!("{name}.bias"), &[outputs])?);
        for (tap, input) in pairs(taps, inputs) {
            for (output, weight) in layer.of_input_mut(tap, input).iter_mut().enumerate() {
                *weight = weights[place(taps, tap, output * inputs + input)];
            }
        }
        Ok(layer)
    }

    fn take(&mut self, name: &str, wanted: &[usize]) -> Result<Vec<f32>, String> {
        match self.0.remove(name) {
            Some(Tensor { shape, values }) if shape == wanted => Ok(values),
            Some(Tensor { shape, .. }) => {
                Err(format!("`{name}` has the shape {shape:?}, where {wanted:?} fits"))
            }
            None => Err(format!("it lacks the tensor `{name}`")),
        }
    }
}

fn pairs(taps: usize, inputs: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..taps).flat_map(move |tap| (0..inputs).map(move |input| (tap, input)))
}

/// Where a tensor has one tap of its so-manieth kernel.
fn place(taps: usize, tap: usize, kernel: usize) -> usize {
    let [down, right] = TAPS[tap];
    if taps == 1 { kernel } else { 9 * kernel + (3 * down + right + 4) as usize }
}
