//! Labelled decisions as tensors, for training a network in another program.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use super::shape::cnn_header;
use crate::learn::Corpus;
use crate::learn::files::{content_at, write_bytes};
use crate::models::is_model;
use crate::search::Legend;

/// The key of the metadata. It holds the header for a model that is trained on the file.
const KEY: &str = "searchlab_decisions";

/// Refuses a path where anything but an older export would be lost.
pub(crate) fn check_export(path: &Path) -> Result<()> {
    let content = content_at(path)?;
    // A network that was trained on an export may have kept its metadata.
    let is_export = String::from_utf8_lossy(&content).contains(KEY) && !is_model(&content);
    ensure!(
        content.is_empty() || is_export,
        "{}: it is no export of decisions, and would be lost; name another file",
        path.display()
    );
    Ok(())
}

/// Every grid is padded to the largest, and every decision to the most moves.
pub(crate) fn export(corpus: &Corpus, legend: Legend, path: &Path) -> Result<()> {
    let numbered = (0..).zip(&corpus.instances).flat_map(|(number, instance)| {
        instance.decisions.iter().filter_map(move |decision| Some((number, decision.example.as_ref()?)))
    });
    let (numbers, examples): (Vec<i32>, Vec<_>) = numbered.unzip();
    let cells = || examples.iter().flat_map(|example| &example.scene.grid.cells);
    let [height, width] =
        [0, 1].map(|axis| cells().map(|cell| usize::from(cell[axis]) + 1).max().unwrap_or(0));
    let moves = examples.iter().map(|example| example.right.len()).max().unwrap_or(0);
    let (count, planes, values) = (examples.len(), legend.planes.len(), legend.values.len());

    let (mut pictures, mut floors) =
        (vec![0; count * planes * height * width], vec![0; count * height * width]);
    let (mut places, mut described, mut right, mut left) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (number, example) in examples.iter().enumerate() {
        let scene = &example.scene;
        let square = |cell: usize| {
            usize::from(scene.grid.cells[cell][0]) * width + usize::from(scene.grid.cells[cell][1])
        };
        for (cell, bytes) in scene.picture.chunks(planes).enumerate() {
            floors[number * height * width + square(cell)] = 1;
            for (plane, &byte) in bytes.iter().enumerate() {
                pictures[(number * planes + plane) * height * width + square(cell)] = byte;
            }
        }
        let slots = (number + 1) * moves;
        places.extend(
            scene.cells.as_flattened().iter().map(|&cell| (square(cell.into()) as i32).to_le_bytes()),
        );
        places.resize(slots * 3, [0; 4]);
        described.extend(scene.values.iter().map(|value| value.to_le_bytes()));
        described.resize(slots * values, [0; 4]);
        right.extend(example.right.iter().map(|&right| u8::from(right)));
        right.resize(slots, -1_i8 as u8);
        left.push((example.left as f32).to_le_bytes());
    }
    let numbers: Vec<_> = numbers.into_iter().map(i32::to_le_bytes).collect();
    let tensors = [
        ("planes", TensorView::new(Dtype::U8, vec![count, planes, height, width], &pictures)?),
        ("floor", TensorView::new(Dtype::U8, vec![count, 1, height, width], &floors)?),
        ("cells", TensorView::new(Dtype::I32, vec![count, moves, 3], places.as_flattened())?),
        ("values", TensorView::new(Dtype::F32, vec![count, moves, values], described.as_flattened())?),
        ("right", TensorView::new(Dtype::I8, vec![count, moves], &right)?),
        ("left", TensorView::new(Dtype::F32, vec![count], left.as_flattened())?),
        ("instance", TensorView::new(Dtype::I32, vec![count], numbers.as_flattened())?),
    ];
    let header = serde_json::to_string(&cnn_header(&corpus.domain, legend))?;
    let bytes = safetensors::serialize(tensors, Some(HashMap::from([(KEY.to_owned(), header)])))?;
    write_bytes("the decisions", &bytes, path)
}
