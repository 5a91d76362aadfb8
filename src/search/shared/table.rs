//! A shared table within one process.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::search::memory::Block;
use crate::search::meter::{Limit, Limits, Meter};

type Build = dyn Fn(&Meter, usize) -> Result<Block, Limit> + Send + Sync;
type Slot = Arc<Mutex<Option<Arc<Block>>>>;

static TABLES: Mutex<BTreeMap<(String, u32), Slot>> = Mutex::new(BTreeMap::new());

/// The recipe of a table that many instances share. A puzzle lists those that it needs in
/// [`Puzzle::shared_tables`](crate::Puzzle::shared_tables), and the harness readies them before a run's clock
/// starts. They stay in memory until the process ends, and count towards no run's time or memory.
#[derive(Clone)]
pub struct SharedTable {
    name: String,
    version: u32,
    build: Arc<Build>,
}

/// What it took to ready a shared table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableCost {
    /// The table's name.
    pub name: String,
    /// Its size in memory.
    pub bytes: u64,
    /// Wall time, on all cores.
    pub time: Duration,
    /// Whether it was built, and not read from the cache.
    pub built: bool,
    /// Why the cache was of no use, if it should have been.
    pub warning: Option<String>,
}

impl SharedTable {
    /// The name, of letters, digits, `-` and `.`, must tell it from every other table. Raise the version
    /// whenever its content changes. `build` is given a meter with no limits, and the threads to use.
    pub fn new(
        name: &str,
        version: u32,
        build: impl Fn(&Meter, usize) -> Result<Block, Limit> + Send + Sync + 'static,
    ) -> Self {
        let name = name.replace(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '.', "-");
        Self { name, version, build: Arc::new(build) }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The table's words.
    pub fn get(&self) -> Result<Arc<Block>, Limit> {
        self.ready().map(|(words, _)| words)
    }

    /// Also gives the cost, to the one caller in the process that bore it.
    pub(crate) fn ready(&self) -> Result<(Arc<Block>, Option<TableCost>), Limit> {
        let key = (self.name.clone(), self.version);
        let slot = TABLES.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(words) = &*slot {
            return Ok((words.clone(), None));
        }
        let (meter, mut built) = (Meter::new(Limits::default()), false);
        let build = || {
            built = true;
            (self.build)(&meter, std::thread::available_parallelism().map_or(1, usize::from))
        };
        #[cfg(not(target_family = "wasm"))]
        let (words, warning) =
            super::disk::Cache::of_user().fetch(&self.name, self.version, &meter, build)?;
        #[cfg(target_family = "wasm")]
        let (words, warning) = ({ build }()?, None);
        let (name, bytes) = (self.name.clone(), size_of_val(&*words) as u64);
        let cost = TableCost { name, bytes, time: meter.elapsed(), built, warning };
        Ok((slot.insert(Arc::new(words)).clone(), Some(cost)))
    }
}
