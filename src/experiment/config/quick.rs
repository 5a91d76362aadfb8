//! The experiment that is built into the binary, so that `searchlab run` works in an empty folder.

use crate::experiment::Config;
use crate::harness::Registry;
use crate::input::{InputError, Source};

/// By the paths that the config gives them.
const DATASETS: [(&str, &str); 2] = [
    ("../datasets/tic-tac-go.jsonl", include_str!("../../../datasets/tic-tac-go.jsonl")),
    ("../datasets/ball-sort.jsonl", include_str!("../../../datasets/ball-sort.jsonl")),
];

impl Config {
    pub(crate) fn quick(registry: &Registry) -> Result<Self, InputError> {
        let source = Source::new("the built-in experiment", include_str!("../../../experiments/quick.toml"));
        Self::parse(registry, source, None)
    }
}

pub(crate) fn dataset(path: &str) -> Source {
    let found = DATASETS.iter().find(|(embedded, _)| *embedded == path);
    Source::new(path.trim_start_matches("../"), found.expect("the built-in datasets are embedded").1)
}
