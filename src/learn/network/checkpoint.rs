//! A network's training as far as it has come, for the same command to go on from.

use std::fs;

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::trainer::Trainer;
use crate::learn::Destination;
use crate::learn::files::write_bytes;
use crate::models::digest;
use crate::models::network::{Header, Network, Stored};
use crate::text::hex;

/// With all their hashes, a large training's instances would take more room than its network.
const MOST_HASHES: usize = 10_000;

pub(super) struct Checkpoint<'a> {
    pub destination: &'a Destination,
    /// A hash of all that decides the course of the training.
    pub task: String,
}

/// What a checkpoint's header says of its training.
#[derive(Serialize, Deserialize)]
struct Place<T> {
    task: String,
    steps: usize,
    /// Its floats must be `f32`s, since only those come back from JSON bit for bit.
    more: T,
    /// Of the keys above, which the checksum of the tensors does not cover. The first checkpoints had none.
    checksum: Option<String>,
}

impl<T: Serialize> Place<T> {
    fn true_checksum(&self) -> Result<String> {
        Ok(hex(&digest(&serde_json::to_string(&(&self.task, self.steps, &self.more))?)))
    }
}

impl Checkpoint<'_> {
    /// Takes the trainer to the checkpoint, if there is one, and returns what else was saved with it.
    /// `is_reachable` says whether this training could have saved that after so many steps.
    pub fn resume<T: Serialize + DeserializeOwned>(
        &self,
        trainer: &mut Trainer,
        is_reachable: impl FnOnce(usize, &T) -> bool,
    ) -> Result<Option<T>> {
        let path = &self.destination.checkpoint;
        if !path.exists() {
            return Ok(None);
        }
        let refuse = |cause: &str| {
            anyhow!("{}: {cause}; delete it to start afresh, or name another --out", path.display())
        };
        let damaged = || refuse("the checkpoint is damaged, or was changed after it was written");
        let bytes = fs::read(path).map_err(|error| refuse(&error.to_string()))?;
        let Stored { header, state, .. } = Stored::parse(&bytes).map_err(|_| damaged())?;
        let place = header.training.filter(|place| place["task"] == self.task);
        let place =
            place.ok_or_else(|| refuse("it is the checkpoint of a training with other data or options"))?;
        let place: Place<T> = serde_json::from_value(place).map_err(|_| damaged())?;
        let checksum = place.true_checksum()?;
        let is_intact = header.checksum.is_some()
            && place.checksum.is_none_or(|stated| stated == checksum)
            && is_reachable(place.steps, &place.more)
            && trainer.restore(&state, place.steps).is_some();
        if is_intact { Ok(Some(place.more)) } else { Err(damaged()) }
    }

    pub fn save(&self, trainer: &Trainer, mut model: Stored, more: impl Serialize) -> Result<()> {
        let mut place = Place { task: self.task.clone(), steps: trainer.steps, more, checksum: None };
        place.checksum = Some(place.true_checksum()?);
        model.header.training = Some(serde_json::to_value(place)?);
        let bytes = Stored { state: trainer.state(), ..model }.to_bytes();
        write_bytes("the checkpoint", &bytes, &self.destination.checkpoint)
    }

    /// Writes the model, and then removes the checkpoint.
    pub fn finish(self, model: &Stored) -> Result<()> {
        self.destination.write(&model.to_bytes())?;
        let path = &self.destination.checkpoint;
        fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))
    }
}

pub(super) fn stored(header: &Header, network: Network) -> Stored {
    let trained_on = header.trained_on.iter().take(MOST_HASHES).cloned().collect();
    Stored { header: Header { trained_on, ..header.clone() }, network, state: Vec::new() }
}
