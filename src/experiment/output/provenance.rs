//! What a result came from: the config as resolved, the data, the binary and the machine.

use std::collections::BTreeSet;

use serde_json::json;

use super::growth;
use crate::experiment::build;
use crate::experiment::runs::execute::millis;
use crate::experiment::runs::machine;
use crate::experiment::{Dataset, Experiment};
use crate::results::{self, FORMAT_VERSION, Facts, Manifest};
use crate::search::Limits;

impl Experiment {
    pub(crate) fn manifest(&self) -> Manifest {
        let plan = &self.plan;
        // A file has one dataset for each puzzle that it is read as.
        let files = plan.datasets.chunk_by(|a, b| a.name == b.name);
        let datasets = files.map(|readings| results::Dataset {
            name: readings[0].name.clone(),
            sha256: readings[0].sha256.clone(),
            instances: readings.iter().map(|dataset| dataset.instances.len()).fold(0, usize::max),
            hashes: growth::hashes(readings.iter().flat_map(|dataset| &dataset.instances)),
            ids: readings[0].selection.iter().flat_map(|selection| selection.written.clone()).collect(),
            options: readings[0]
                .options
                .iter()
                .map(|(name, value)| (name.clone(), value.to_string()))
                .collect(),
            left_out: BTreeSet::new(),
        });
        Manifest {
            format_version: FORMAT_VERSION,
            name: self.name.clone(),
            strategies: plan.labels().into_iter().map(String::from).collect(),
            limits: stored(plan.budget()),
            repeats: plan.repeats,
            seed: plan.seed,
            config: self.resolved_config(),
            datasets: datasets.collect(),
            tool_version: env!("CARGO_PKG_VERSION").into(),
            build: build().into(),
            compiler: env!("SEARCHLAB_COMPILER").into(),
            cpu: machine::cpu(),
            jobs: plan.jobs(),
            report: self.presentation.clone(),
            shard: self.shard,
            instances: plan.datasets.iter().map(facts).collect(),
            ..Manifest::default()
        }
    }

    fn resolved_config(&self) -> serde_json::Value {
        let plan = &self.plan;
        let datasets = plan.datasets.iter().map(|set| json!({"name": set.name, "domain": set.puzzle.name()}));
        let solvers = plan
            .solvers
            .iter()
            .map(|solver| json!({"label": solver.label, "domain": solver.domain, "options": solver.options}));
        let mut config = json!({
            "name": self.name,
            "datasets": datasets.collect::<Vec<_>>(),
            "strategies": solvers.collect::<Vec<_>>(),
            "define": self.definitions,
            "repeats": plan.repeats,
            "seed": plan.seed,
            "limits": stored(plan.limits),
        });
        self.switches.iter().for_each(|&(switch, is_on)| config[switch.name] = is_on.into());
        config
    }
}

fn facts(dataset: &Dataset) -> Facts {
    let mut facts =
        Facts { domain: dataset.puzzle.name().into(), dataset: dataset.name.clone(), ..Facts::default() };
    for instance in &dataset.instances {
        facts.titles.extend(instance.name().map(|title| (instance.id().into(), title.into())));
        for (name, value) in instance.attributes().into_iter().filter(|(_, value)| value.is_finite()) {
            facts.attributes.entry(name.into()).or_default().insert(instance.id().into(), value);
        }
    }
    facts
}

fn stored(limits: Limits) -> results::Limits {
    results::Limits {
        time_ms: limits.time.map(millis),
        expansions: limits.expansions,
        memory_bytes: limits.memory,
    }
}
