//! One manifest for several merged folders, which still says where each folder's numbers came from.

use super::union::add_new;
use super::{Manifest, Origin, SharedTable};
use crate::text::distinct;

impl Manifest {
    /// The first manifest, extended to account for the rows of all. There must be one.
    pub(crate) fn join(manifests: &[Self]) -> Self {
        let mut joined = Self { shard: None, origins: Vec::new(), ..manifests[0].clone() };
        joined.strategies = distinct(manifests.iter().flat_map(|manifest| manifest.strategies.clone()));
        for manifest in manifests {
            add_new(&mut joined.datasets, &manifest.datasets);
            add_new(&mut joined.ranker, &manifest.ranker);
            let is_new = |table: &&SharedTable| joined.tables.iter().all(|known| known.name != table.name);
            joined.tables.extend(manifest.tables.iter().filter(is_new).cloned().collect::<Vec<_>>());
            add_new(&mut joined.confirmed, &manifest.confirmed);
            add_new(&mut joined.planned, &manifest.planned);
            add_new(&mut joined.origins, &manifest.all_origins());
        }
        let own = joined.origin();
        let is_own = |origin: &Origin| Origin { datasets: own.datasets.clone(), ..origin.clone() } == own;
        if joined.origins.iter().all(is_own) {
            joined.origins.clear();
        }
        joined
    }

    /// A manifest for each place that the rows came from.
    pub(crate) fn split(&self) -> Vec<Self> {
        let with = |origin| {
            let Origin { name, limits, repeats, seed, tool_version, build, compiler, cpu, jobs, datasets } =
                origin;
            let (origins, mut shared) = (Vec::new(), self.clone());
            shared.datasets.retain(|dataset| datasets.is_empty() || datasets.contains(&dataset.name));
            Self { name, limits, repeats, seed, tool_version, build, compiler, cpu, jobs, origins, ..shared }
        };
        self.all_origins().into_iter().map(with).collect()
    }

    fn all_origins(&self) -> Vec<Origin> {
        if self.origins.is_empty() { vec![self.origin()] } else { self.origins.clone() }
    }

    fn origin(&self) -> Origin {
        let Self { name, limits, repeats, seed, tool_version, build, compiler, cpu, jobs, .. } = self.clone();
        let datasets = self.datasets.iter().map(|dataset| dataset.name.clone()).collect();
        Origin { name, limits, repeats, seed, tool_version, build, compiler, cpu, jobs, datasets }
    }
}
