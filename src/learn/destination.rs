//! Where a training writes: its model at the end, and a network's checkpoint beside that on the way.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::files::{content_at, write_bytes};
use crate::models::network::Stored;
use crate::models::{Model, is_model};

pub(crate) struct Destination {
    pub model: PathBuf,
    /// It is a model too, as far as it had come.
    pub checkpoint: PathBuf,
    overwrite: bool,
}

impl Destination {
    /// Refuses a path where anything would be lost, except a model if the user has asked to `overwrite` it.
    pub fn new(model: &Path, overwrite: bool) -> Result<Self> {
        let destination =
            Self { model: model.into(), checkpoint: model.with_added_extension("checkpoint"), overwrite };
        destination.check().map(|()| destination)
    }

    /// Whether it holds a network, or is named as one.
    pub fn is_for_a_network(&self) -> bool {
        self.model.extension().is_some_and(|extension| extension == "safetensors")
            || fs::read(&self.model).is_ok_and(|bytes| Stored::recognises(&bytes))
    }

    pub fn write_linear(&self, model: &Model) -> Result<()> {
        self.write((serde_json::to_string_pretty(model)? + "\n").as_bytes())
    }

    pub(super) fn write(&self, model: &[u8]) -> Result<()> {
        // Training takes long enough for another model to have arrived.
        self.check()?;
        write_bytes("the model", model, &self.model)
    }

    fn check(&self) -> Result<()> {
        let (content, path) = (content_at(&self.model)?, self.model.display());
        if content.trim_ascii().is_empty() {
            return Ok(());
        }
        ensure!(
            is_model(&content),
            "{path}: it is a dataset or some other file that is no model; name another file for the model"
        );
        ensure!(
            self.overwrite,
            "{path}: it is a trained model, which would be lost; name another --out, or add --overwrite to replace it"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_that_arrives_during_the_training_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("model.json");
        let [first, second] = [(); 2].map(|()| Destination::new(&path, false).unwrap());
        first.write_linear(&Model { domain: "first".into(), ..Model::default() }).unwrap();
        assert!(second.write_linear(&Model::default()).unwrap_err().to_string().contains("--overwrite"));
        assert!(fs::read_to_string(&path).unwrap().contains("first"));
    }
}
