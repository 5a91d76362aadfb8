//! A shared table within one process.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::search::{Block, Limit, Limits, Meter};

type Build = dyn Fn(&Meter, usize) -> Result<Block, Limit> + Send + Sync;
type Slots = BTreeMap<(String, u32), Arc<Mutex<Slot>>>;

static TABLES: Mutex<Slots> = Mutex::new(BTreeMap::new());

/// What the process knows of one table.
#[derive(Default)]
struct Slot {
    size: Option<TableSize>,
    ready: Option<(Arc<Block>, TableCost)>,
}

/// The recipe of a table that many instances share. A puzzle lists those that it needs in
/// [`Capabilities::shared_tables`](crate::Capabilities::shared_tables), and the harness readies them before a run's clock
/// starts. They count towards no run's time or memory limit, and the harness makes room for them beside the runs.
#[derive(Clone)]
pub struct SharedTable {
    name: String,
    version: u32,
    build: Arc<Build>,
    size: Option<Arc<dyn Fn() -> TableSize + Send + Sync>>,
}

/// The memory that shared tables take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableSize {
    /// The bytes that stay.
    pub kept: u64,
    /// The most bytes beside those, during a build.
    pub building: u64,
}

/// Tables are built one after the other.
impl Sum for TableSize {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        let both = |a: Self, b: Self| Self { kept: a.kept + b.kept, building: a.building.max(b.building) };
        sizes.fold(Self::default(), both)
    }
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
        Self { name, version, build: Arc::new(build), size: None }
    }

    /// Says how large it will be. Otherwise the harness has to ready it to find out, even for `--dry-run`.
    #[must_use]
    pub fn sized(self, size: impl Fn() -> TableSize + Send + Sync + 'static) -> Self {
        Self { size: Some(Arc::new(size)), ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The table's words.
    pub fn get(&self) -> Result<Arc<Block>, Limit> {
        self.ready().map(|(words, _)| words)
    }

    /// One that has no stated size and cannot be readied counts as empty here, and fails before the runs.
    pub(crate) fn size(&self) -> TableSize {
        let measured = || TableSize { kept: self.ready().map_or(0, |(_, cost)| cost.bytes), building: 0 };
        let slot = self.slot();
        let known = locked(&slot).size;
        let size = known.unwrap_or_else(|| self.size.as_ref().map_or_else(measured, |size| size()));
        *locked(&slot).size.insert(size)
    }

    /// Frees its memory, once no run is using it.
    pub(crate) fn release(&self) {
        locked(&self.slot()).ready = None;
    }

    /// Also gives what it cost when it was first asked for.
    pub(crate) fn ready(&self) -> Result<(Arc<Block>, TableCost), Limit> {
        let slot = self.slot();
        let mut slot = locked(&slot);
        if let Some(ready) = &slot.ready {
            return Ok(ready.clone());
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
        Ok(slot.ready.insert((Arc::new(words), cost)).clone())
    }

    fn slot(&self) -> Arc<Mutex<Slot>> {
        locked(&TABLES).entry((self.name.clone(), self.version)).or_default().clone()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
