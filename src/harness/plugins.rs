//! The plugins that one solver uses.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::options::OptionColumn;
use crate::puzzles::{Plugin, Remarks};
use crate::search::Meter;

#[derive(Default)]
pub(crate) struct Plugins {
    /// In order of name, each once.
    used: Vec<Arc<dyn Plugin>>,
    /// What another process loads to have them.
    pub files: Vec<PathBuf>,
}

impl Plugins {
    /// One file may build on another, so a solver that uses any needs all that are `loaded`.
    pub fn new(used: impl IntoIterator<Item = Arc<dyn Plugin>>, loaded: &[PathBuf]) -> Self {
        let mut used = Vec::from_iter(used);
        used.sort_by(|a, b| (a.name(), a.digest()).cmp(&(b.name(), b.digest())));
        used.dedup_by(|a, b| (a.name(), a.digest()) == (b.name(), b.digest()));
        Self { files: if used.is_empty() { Vec::new() } else { loaded.into() }, used }
    }

    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    pub fn record_in(&self, column: OptionColumn) -> OptionColumn {
        column.with_plugins(self.used.iter().map(|plugin| (plugin.name(), plugin.digest())))
    }

    /// Why no other process can have them, if so.
    pub fn why_bound_here(&self) -> Option<String> {
        let name = self.used.iter().find(|plugin| !plugin.is_in_a_file())?.name();
        Some(format!("`{name}` exists only in this process; put it in a file, and name that under `plugins`"))
    }

    /// Waits until no other run uses a plugin. A run that a plugin starts from within its own turn goes ahead.
    pub(super) fn take_turn(&self) -> Option<Turn> {
        static TURN: Mutex<()> = Mutex::new(());
        let must_wait = !self.is_empty() && !HAS_TURN.replace(true);
        must_wait.then(|| Turn { _held: TURN.lock().unwrap_or_else(PoisonError::into_inner) })
    }

    /// See [`Plugin::host`].
    pub(super) fn host<T>(&self, meter: &Meter, mut run: impl FnMut() -> T) -> (T, Remarks) {
        let Some(plugin) = self.used.first() else { return (run(), Remarks::default()) };
        let mut result = None;
        let remarks = plugin.host(meter, &mut || result = Some(run()));
        (result.expect("a plugin makes the run that it hosts"), remarks)
    }
}

thread_local!(static HAS_TURN: Cell<bool> = const { Cell::new(false) });

pub(super) struct Turn {
    _held: MutexGuard<'static, ()>,
}

impl Drop for Turn {
    fn drop(&mut self) {
        HAS_TURN.set(false);
    }
}
