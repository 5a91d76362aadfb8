//! Trained models and checkpoints are kept, and a checkpoint is believed only as it was written.

use std::collections::HashMap;

use safetensors::SafeTensors;
use serde_json::{Value, json};

use crate::lab::{Lab, assert_says};

const TRAIN: &str = "ranker train boards.jsonl --cache cache --kind cnn --channels 4 --blocks 0 --epochs 12";
const BOOTSTRAP: &str = "ranker bootstrap tic-tac-go --rounds 2 --channels 4 --blocks 0 --expansions 100";

/// Version 0.1.0 wrote these checkpoints in the middle of the commands above, and the models at their end.
const TAUGHT: &[u8] = include_bytes!("../../fixtures/checkpoint-v1/taught.checkpoint");
const SELF_TAUGHT: &[u8] = include_bytes!("../../fixtures/checkpoint-v1/self-taught.checkpoint");
const TAUGHT_MODEL: &[u8] = include_bytes!("../../fixtures/checkpoint-v1/taught.safetensors");
const SELF_TAUGHT_MODEL: &[u8] = include_bytes!("../../fixtures/checkpoint-v1/self-taught.safetensors");
const LINEAR: &[u8] = include_bytes!("../../fixtures/ranker-v1/model.json");

fn lab() -> Lab {
    let lab = Lab::new();
    lab.write("boards.jsonl", include_str!("../../fixtures/checkpoint-v1/boards.jsonl"));
    lab
}

/// The arguments of a command, with these at its end.
fn with<'a>(command: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    command.split(' ').chain(more.iter().copied()).collect()
}

#[track_caller]
fn assert_holds(lab: &Lab, name: &str, content: &[u8]) {
    assert!(lab.bytes(name) == content, "{name} differs");
}

/// A file with the same tensors, and other metadata.
fn with_metadata(file: &[u8], change: impl FnOnce(&mut HashMap<String, String>)) -> Vec<u8> {
    let mut metadata = SafeTensors::read_metadata(file).unwrap().1.metadata().clone().unwrap();
    change(&mut metadata);
    safetensors::serialize(SafeTensors::deserialize(file).unwrap().tensors(), Some(metadata)).unwrap()
}

/// A checkpoint with another value at one place in its header.
fn edited(checkpoint: &[u8], place: &str, value: Value) -> Vec<u8> {
    with_metadata(checkpoint, |metadata| {
        let mut header: Value = serde_json::from_str(&metadata["searchlab"]).unwrap();
        *header.pointer_mut(place).unwrap() = value;
        metadata.insert("searchlab".into(), header.to_string());
    })
}

#[test]
fn no_command_writes_over_a_model_unasked() {
    let lab = lab();
    lab.exits(0, &["run", "mine.toml"]);
    let from_an_export = with_metadata(TAUGHT_MODEL, |metadata| {
        _ = metadata.insert("searchlab_decisions".into(), "{}".into())
    });
    for model in [LINEAR, TAUGHT_MODEL, TAUGHT, &from_an_export] {
        lab.write("model", model);
        for (command, remedy) in [
            ("ranker train boards.jsonl --out", "add --overwrite"),
            ("ranker train boards.jsonl --kind mlp --out", "add --overwrite"),
            ("ranker train boards.jsonl --kind cnn --out", "add --overwrite"),
            ("ranker bootstrap tic-tac-go --out", "add --overwrite"),
            ("ranker export boards.jsonl --out", "would be lost; name another file"),
            ("ranker eval boards.jsonl --out", "name a folder"),
            ("generate ball-sort --out", "it is a trained model"),
            ("solve P---/-OO-/---- --trace", "model"),
            ("run mine.toml --fresh --out", "model"),
            ("report results/mine --out", "model"),
            ("diff results/mine results/mine --out", "model"),
        ] {
            assert_says(&lab.exits(2, &with(command, &["model"])).err, remedy);
            assert_holds(&lab, "model", model);
        }
    }
}

#[test]
fn overwrite_replaces_a_model_and_no_other_file() {
    let lab = lab();
    lab.write("model", SELF_TAUGHT_MODEL);
    lab.write("model.tmp", LINEAR);
    lab.exits(0, &with(TRAIN, &["--out", "model", "--overwrite"]));
    assert_holds(&lab, "model", TAUGHT_MODEL);
    assert_holds(&lab, "model.tmp", LINEAR);
    assert_says(&lab.refusal(&with(TRAIN, &["--out", "boards.jsonl", "--overwrite"])), "is no model");
}

#[test]
fn a_checkpoint_of_the_release_resumes_to_the_model_that_the_release_makes() {
    for (command, checkpoint, model) in
        [(TRAIN, TAUGHT, TAUGHT_MODEL), (BOOTSTRAP, SELF_TAUGHT, SELF_TAUGHT_MODEL)]
    {
        let lab = lab();
        lab.write("model.checkpoint", checkpoint);
        lab.exits(0, &["solve", "P-X--/-O-X-/--XO-/-----", "--strategy", "ranked(model=model.checkpoint)"]);
        assert_says(&lab.exits(0, &with(command, &["--out", "model"])).err, "Resuming from");
        assert_holds(&lab, "model", model);
    }
}

#[track_caller]
fn assert_refused(lab: &Lab, command: &str, checkpoint: &[u8]) {
    lab.write("model.checkpoint", checkpoint);
    assert_says(&lab.refusal(&with(command, &["--out", "model"])), "was changed after it was written");
    assert_holds(lab, "model.checkpoint", checkpoint);
}

#[test]
fn a_checkpoint_of_the_release_is_refused_if_its_training_could_not_have_written_it() {
    let lab = lab();
    for steps in [0, 3, 26] {
        assert_refused(&lab, TRAIN, &edited(TAUGHT, "/training/steps", json!(steps)));
    }
    for (key, value) in [("steps", 49), ("more/0/level", 0), ("more/0/level", 2), ("more/0/round", 2)] {
        assert_refused(&lab, BOOTSTRAP, &edited(SELF_TAUGHT, &format!("/training/{key}"), json!(value)));
    }
}

/// What a training saves on resuming from `checkpoint`, if it then cannot go on to its end.
fn saved_by(lab: &Lab, command: &str, checkpoint: &[u8]) -> Vec<u8> {
    lab.write("stuck.checkpoint", checkpoint);
    lab.write("stuck.searchlab-draft/in-the-way", "");
    assert_says(&lab.refusal(&with(command, &["--out", "stuck"])), "cannot write the model");
    lab.bytes("stuck.checkpoint")
}

#[test]
fn a_checkpoint_is_refused_after_any_change_to_its_place_in_the_training() {
    let lab = lab();
    let taught = saved_by(&lab, TRAIN, TAUGHT);
    assert_refused(&lab, TRAIN, &edited(&taught, "/training/steps", json!(4)));
    assert_refused(&lab, TRAIN, &edited(&taught, "/checksum", Value::Null));
    let self_taught = saved_by(&lab, BOOTSTRAP, SELF_TAUGHT);
    for key in ["steps", "more/1/level", "more/1/solved", "more/1/seconds"] {
        assert_refused(&lab, BOOTSTRAP, &edited(&self_taught, &format!("/training/{key}"), json!(60)));
    }
    // Writing the same header anew is no change.
    lab.write("model.checkpoint", edited(&self_taught, "/format_version", json!(1)));
    lab.exits(0, &with(BOOTSTRAP, &["--out", "model"]));
    assert_holds(&lab, "model", SELF_TAUGHT_MODEL);
}
