//! A network's file: safetensors, with a header of ours in its metadata.

use std::collections::HashMap;

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::forward::Network;
use super::tensors::{self, Tensor, Tensors};
use crate::models::digest::digest;
use crate::text::hex;

/// The one key of the metadata. With several, their order and so the file's bytes would vary.
const KEY: &str = "searchlab";
/// The tensor in which a checkpoint keeps what training needs to go on.
const STATE: &str = "training.state";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Mlp,
    Cnn,
}

/// What the convolutions multiply. The file holds floats either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Precision {
    #[default]
    F32,
    Int8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub format_version: u64,
    pub domain: String,
    pub kind: Kind,
    #[serde(default)]
    pub planes: Vec<String>,
    /// The names of a move's values.
    pub features: Vec<String>,
    #[serde(default)]
    pub precision: Precision,
    /// Hashes of training instances, up to symmetry.
    #[serde(default)]
    pub trained_on: Vec<String>,
    /// Of the tensors. It is filled in on writing, and other programs may leave it out.
    #[serde(default)]
    pub checksum: Option<String>,
    /// How far a checkpoint's training had come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub training: Option<serde_json::Value>,
}

impl Header {
    /// The newest version of the format. Added keys do not raise it.
    pub const VERSION: u64 = 1;
}

/// All that a file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stored {
    pub header: Header,
    pub network: Network,
    /// Empty unless it is a checkpoint.
    pub state: Vec<f32>,
}

impl Stored {
    /// Whether a file begins as safetensors do: with the length of some JSON in eight bytes.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.get(4..9) == Some(b"\0\0\0\0{")
    }

    /// Whether such a file, whole or not, says that it is a network of ours.
    pub fn is_ours(bytes: &[u8]) -> bool {
        Self::recognises(bytes) && String::from_utf8_lossy(bytes).contains(&format!("\"{KEY}\":"))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let header = read_header(bytes)?;
        let mut tensors = read_tensors(bytes)?;
        if header.checksum.as_ref().is_some_and(|stated| *stated != checksum(&tensors)) {
            return Err(damaged("its tensors do not match its checksum"));
        }
        let state = tensors.remove(STATE).map(|state| state.values).unwrap_or_default();
        let planes = (header.kind == Kind::Cnn).then_some(header.planes.len());
        if planes.unwrap_or(header.features.len()) == 0 {
            return Err(damaged("it names nothing that it reads"));
        }
        let network = tensors::network(tensors, planes, header.features.len())
            .map_err(|cause| format!("the network does not fit: {cause}"))?;
        Ok(Self { header, network, state })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut tensors = tensors::of(&self.network);
        if !self.state.is_empty() {
            tensors
                .insert(STATE.into(), Tensor { shape: vec![self.state.len()], values: self.state.clone() });
        }
        let header = Header { checksum: Some(checksum(&tensors)), ..self.header.clone() };
        let metadata =
            HashMap::from([(KEY.to_owned(), serde_json::to_string(&header).expect("it is plain data"))]);
        let bytes: Vec<_> = tensors.values().map(little_endian).collect();
        let views = tensors.iter().zip(&bytes).map(|((name, tensor), bytes)| {
            (name, TensorView::new(Dtype::F32, tensor.shape.clone(), bytes).expect("the shape is its own"))
        });
        safetensors::serialize(views, Some(metadata)).expect("the header is small")
    }

    /// The network ready to search with, and a hash of all that its scores depend on.
    pub fn into_scoring(self) -> (Network, String) {
        let Self { header: Header { features, precision, .. }, mut network, .. } = self;
        let hash = hex(&digest(&format!("{features:?} {precision:?} {}", checksum(&tensors::of(&network)))));
        if precision == Precision::Int8 {
            network.quantise();
        }
        (network, hash)
    }
}

fn read_header(bytes: &[u8]) -> Result<Header, String> {
    let (_, metadata) = SafeTensors::read_metadata(bytes).map_err(damaged)?;
    let Some(text) = metadata.metadata().as_ref().and_then(|metadata| metadata.get(KEY)) else {
        return Err(format!("it is a safetensors file but no model: its metadata lacks the key `{KEY}`"));
    };
    let header: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
    // The version comes first: a newer format need not have today's keys.
    match header["format_version"].as_u64() {
        Some(version) if version > Header::VERSION => Err(format!(
            "the model is version {version}, and this searchlab reads up to version {}; use a newer searchlab",
            Header::VERSION
        )),
        _ => serde_json::from_value(header).map_err(damaged),
    }
}

fn read_tensors(bytes: &[u8]) -> Result<Tensors, String> {
    let mut views = SafeTensors::deserialize(bytes).map_err(damaged)?.tensors();
    views.sort_by(|a, b| a.0.cmp(&b.0));
    let read = |(name, view): (String, TensorView<'_>)| {
        if view.dtype() != Dtype::F32 {
            return Err(format!("`{name}` holds {:?}; save every tensor as 32-bit floats", view.dtype()));
        }
        let values: Vec<_> =
            view.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        match values.iter().find(|value| !value.is_finite()) {
            Some(value) => Err(damaged(format!("`{name}` holds {value}"))),
            None => Ok((name, Tensor { shape: view.shape().to_vec(), values })),
        }
    };
    views.into_iter().map(read).collect()
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("the model is damaged: {cause}; restore it, or make another with `searchlab ranker train`")
}

fn little_endian(tensor: &Tensor) -> Vec<u8> {
    tensor.values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// The start of the SHA-256 of the tensors' bytes, in the order of their names.
fn checksum(tensors: &Tensors) -> String {
    let hash = tensors.values().fold(Sha256::new(), |hash, tensor| hash.chain_update(little_endian(tensor)));
    hex(&hash.finalize()[..8])
}
