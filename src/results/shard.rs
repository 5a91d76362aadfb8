//! An experiment's runs, split into shares that separate machines make.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Key;

/// Share `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub index: u32,
    pub count: NonZeroU32,
}

/// All that a sharded experiment asks of one dataset and domain, so that a merge can tell what is missing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Planned {
    pub domain: String,
    pub dataset: String,
    pub instances: Vec<String>,
    pub strategies: Vec<String>,
    pub repeats: u32,
    pub shards: NonZeroU32,
}

impl Shard {
    /// The shard of a run whose instance is at `position` in its dataset.
    ///
    /// Instances are dealt in turn, so that the hard end of a dataset is spread evenly. The strategy plays no
    /// part, so that the runs which get compared share a machine. Each dataset starts at a shard of its own, so
    /// that adding one moves no other run.
    pub(crate) fn of(key: Key, position: usize, count: NonZeroU32) -> Self {
        let digest = Sha256::digest(format!("{}\0{}", key.domain, key.dataset));
        let start = u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]);
        let turn = u64::from(start) + position as u64 + u64::from(key.repeat);
        Self { index: (turn % u64::from(count.get())) as u32 + 1, count }
    }
}

impl Planned {
    pub(crate) fn runs(&self) -> impl Iterator<Item = (Key<'_>, Shard)> {
        let Self { domain, dataset, .. } = self;
        self.instances.iter().enumerate().flat_map(move |(position, instance)| {
            let keys = self.strategies.iter().flat_map(move |strategy| {
                (1..=self.repeats).map(move |repeat| Key { domain, dataset, instance, strategy, repeat })
            });
            keys.map(move |key| (key, Shard::of(key, position, self.shards)))
        })
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(index, count): (&str, &str)| {
            Some(Self { index: index.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read).filter(|s| (1..=s.count.get()).contains(&s.index));
        shard.ok_or("expected I/N with I from 1 to N, such as 2/8")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
