//! Where a training writes: its model at the end, and a checkpoint beside that on the way.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::trainer::Trainer;
use crate::learn::files::{may_replace_model, write_bytes};
use crate::models::network::{Header, Network, Stored};

/// With all their hashes, a large training's instances would take more room than its network.
const MOST_HASHES: usize = 10_000;

pub(crate) struct Destination {
    pub model: PathBuf,
    /// It is a model too, as far as it had come.
    pub checkpoint: PathBuf,
}

/// What a checkpoint's header says of its training.
#[derive(Serialize, Deserialize)]
struct Place<T> {
    /// A hash of all that decides the course of the training.
    task: String,
    steps: usize,
    more: T,
}

impl Destination {
    /// Refuses a path where something other than a model would be lost.
    pub fn new(model: &Path) -> Result<Self> {
        ensure!(!model.is_dir(), "{}: it is a folder; name a file for the model", model.display());
        ensure!(
            may_replace_model(model),
            "{}: it is a dataset or some other file that is no model; name another file for the model",
            model.display()
        );
        Ok(Self { model: model.into(), checkpoint: model.with_added_extension("checkpoint") })
    }

    /// Whether it holds a network, or is named as one.
    pub fn is_for_a_network(&self) -> bool {
        self.model.extension().is_some_and(|extension| extension == "safetensors")
            || fs::read(&self.model).is_ok_and(|bytes| Stored::recognises(&bytes))
    }

    /// Takes the trainer to the checkpoint, if there is one, and returns what else was saved with it.
    pub(super) fn resume<T: DeserializeOwned>(
        &self,
        task: &str,
        trainer: &mut Trainer,
    ) -> Result<Option<(Header, T)>> {
        if !self.checkpoint.exists() {
            return Ok(None);
        }
        let refuse = |cause: &str| {
            anyhow!(
                "{}: {cause}; delete it to start afresh, or name another --out",
                self.checkpoint.display()
            )
        };
        let bytes = fs::read(&self.checkpoint).map_err(|error| refuse(&error.to_string()))?;
        let Stored { mut header, state, .. } =
            Stored::parse(&bytes).map_err(|_| refuse("the checkpoint is damaged"))?;
        let place = header.training.take().and_then(|place| serde_json::from_value::<Place<T>>(place).ok());
        let place =
            place.filter(|place| place.task == task && trainer.restore(&state, place.steps).is_some());
        let place =
            place.ok_or_else(|| refuse("it is the checkpoint of a training with other data or options"))?;
        Ok(Some((header, place.more)))
    }

    pub(super) fn save(
        &self,
        task: &str,
        trainer: &Trainer,
        mut model: Stored,
        more: impl Serialize,
    ) -> Result<()> {
        model.header.training =
            Some(serde_json::to_value(Place { task: task.into(), steps: trainer.steps, more })?);
        write_bytes(
            "the checkpoint",
            &Stored { state: trainer.state(), ..model }.to_bytes(),
            &self.checkpoint,
        )
    }

    /// Writes the model, and then removes the checkpoint.
    pub(super) fn finish(&self, model: &[u8]) -> Result<()> {
        write_bytes("the model", model, &self.model)?;
        fs::remove_file(&self.checkpoint)
            .with_context(|| format!("cannot remove {}", self.checkpoint.display()))
    }
}

pub(super) fn stored(header: &Header, network: Network) -> Stored {
    let trained_on = header.trained_on.iter().take(MOST_HASHES).cloned().collect();
    Stored { header: Header { trained_on, ..header.clone() }, network, state: Vec::new() }
}
