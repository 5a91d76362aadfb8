//! Entries that join a registry at run time, from plugins.

use std::path::Path;
use std::sync::Arc;

use super::lookup::Registry;
use crate::puzzles::Plugin;

const NO_LOADER: &str = "plugins are Python, which this build of searchlab does not have; run `pip install ./python` in \
                         a checkout of searchlab, and use the `searchlab` command that it installs";

impl Registry {
    /// Marks the strategies, puzzles and heuristics that `add` enters as resting on a plugin.
    pub fn plugin<E>(
        mut self,
        plugin: Arc<dyn Plugin>,
        add: impl FnOnce(Self) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let outer = self.plugin.replace(plugin);
        let mut registry = add(self)?;
        (registry.plugin, registry.has_plugins) = (outer, true);
        Ok(registry)
    }

    /// Says how to add the entries of a file that `--plugin` or a config's `plugins` names. Without this, both are refused.
    #[must_use]
    pub fn plugin_loader(mut self, load: fn(Self, &Path) -> Result<Self, String>) -> Self {
        self.plugin_loader = Some(load);
        self
    }

    /// With the entries of these plugins too. Each is loaded once, however often it is named.
    pub fn with_plugins(mut self, files: &[impl AsRef<Path>]) -> Result<Self, String> {
        for file in files.iter().map(AsRef::as_ref) {
            let refuse = |cause: &dyn std::fmt::Display| format!("cannot load {}: {cause}", file.display());
            let load = self.plugin_loader.ok_or_else(|| refuse(&NO_LOADER))?;
            let absolute = file.canonicalize().map_err(|cause| refuse(&cause))?;
            if !self.loaded.contains(&absolute) {
                self = load(self, &absolute).map_err(|cause| refuse(&cause))?;
                self.loaded.push(absolute);
            }
        }
        Ok(self)
    }
}
