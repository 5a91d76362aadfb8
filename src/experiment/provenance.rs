//! What a result came from: the config as resolved, the data, the binary and the machine.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::execute::millis;
use super::{Experiment, machine};
use crate::process::own_binary;
use crate::results::{self, FORMAT_VERSION, Manifest, Planned};
use crate::search::Limits;

const UNKNOWN: &str = "unknown";

/// The `build` column. Reading the binary takes longer than many a search, so it waits to be asked for.
pub(crate) fn build() -> &'static str {
    static BUILD: LazyLock<String> =
        LazyLock::new(|| own_binary().map_or_else(|_| UNKNOWN.into(), |binary| fingerprint([binary])));
    &BUILD
}

/// A short hash of these files' contents.
pub(super) fn fingerprint(files: impl IntoIterator<Item = PathBuf>) -> String {
    let (mut hasher, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
    let read = files.into_iter().try_for_each(|path| -> io::Result<()> {
        let mut file = File::open(path)?;
        while let count @ 1.. = file.read(&mut buffer)? {
            hasher.update(&buffer[..count]);
        }
        Ok(())
    });
    read.map_or_else(|_| UNKNOWN.into(), |()| hex(&hasher.finalize()[..6]))
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Experiment {
    pub(super) fn manifest(&self) -> Manifest {
        let plan = &self.plan;
        let datasets = plan.datasets.iter().map(|dataset| results::Dataset {
            name: dataset.name.clone(),
            sha256: dataset.sha256.clone(),
            instances: dataset.instances.len(),
        });
        let mut datasets: Vec<_> = datasets.collect();
        datasets.dedup();
        Manifest {
            format_version: FORMAT_VERSION,
            name: self.name.clone(),
            strategies: plan.labels().into_iter().map(String::from).collect(),
            limits: stored(plan.budget()),
            repeats: plan.repeats,
            seed: plan.seed,
            config: self.resolved_config(),
            datasets,
            tool_version: env!("CARGO_PKG_VERSION").into(),
            build: build().into(),
            compiler: env!("SEARCHLAB_COMPILER").into(),
            cpu: machine::cpu(),
            jobs: plan.jobs(),
            report: self.presentation.clone(),
            shard: self.shard,
            origins: Vec::new(),
            planned: self.planned(),
            ranker: Vec::new(),
        }
    }

    fn planned(&self) -> Vec<Planned> {
        let Some(shard) = self.shard else { return Vec::new() };
        let planned = self.plan.datasets.iter().map(|dataset| Planned {
            domain: dataset.puzzle.name().into(),
            dataset: dataset.name.clone(),
            instances: dataset.instances.iter().map(|instance| instance.id.clone()).collect(),
            strategies: self.plan.labels().into_iter().map(String::from).collect(),
            repeats: self.plan.repeats,
            shards: shard.count,
        });
        planned.collect()
    }

    fn resolved_config(&self) -> serde_json::Value {
        let plan = &self.plan;
        let datasets = plan.datasets.iter().map(|set| json!({"name": set.name, "domain": set.puzzle.name()}));
        let solvers = plan
            .solvers
            .iter()
            .map(|solver| json!({"label": solver.label, "domain": solver.domain, "options": solver.options}));
        json!({
            "name": self.name,
            "datasets": datasets.collect::<Vec<_>>(),
            "strategies": solvers.collect::<Vec<_>>(),
            "define": self.definitions,
            "top_first": self.top_first,
            "repeats": plan.repeats,
            "seed": plan.seed,
            "limits": stored(plan.limits),
        })
    }
}

fn stored(limits: Limits) -> results::Limits {
    results::Limits {
        time_ms: limits.time.map(millis),
        expansions: limits.expansions,
        memory_bytes: limits.memory,
    }
}
