//! An experiment's runs, split into shares that separate machines make.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::results::Key;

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
    /// The positions that removed instances have left empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<usize>,
    /// Those positions by id, so that an instance that comes back falls to the shard that has its rows.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub absent: BTreeMap<String, usize>,
    pub strategies: Vec<String>,
    pub repeats: u32,
    pub shards: NonZeroU32,
}

/// How one dataset's runs fall to the shards.
///
/// Instances are dealt in turn, so that the hard end of a dataset is spread evenly, and each repeat starts one
/// shard further on. The strategy plays no part, so that the runs which get compared share a machine. Each
/// dataset starts at a shard of its own, so that adding one moves no other run.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    start: u64,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 1, count: NonZeroU32::MIN };
}

impl Deal {
    pub(crate) fn of(domain: &str, dataset: &str) -> Self {
        let digest = Sha256::digest(format!("{domain}\0{dataset}"));
        Self { start: u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]).into() }
    }

    pub(crate) fn shard(self, position: usize, repeat: u32, count: NonZeroU32) -> Shard {
        let turn = self.start + position as u64 + u64::from(repeat);
        Shard { index: (turn % u64::from(count.get())) as u32 + 1, count }
    }

    /// The positions below `end` that fall to `shard` in one repeat.
    pub(crate) fn positions(self, shard: Shard, repeat: u32, end: usize) -> impl Iterator<Item = usize> {
        (self.wait(shard, 0, repeat)..end).step_by(shard.count.get() as usize)
    }

    /// How many pairs of a position and a repeat fall to `shard`.
    pub(crate) fn turns(self, shard: Shard, positions: Range<usize>, repeats: u32) -> usize {
        let (count, repeats) = (shard.count.get() as usize, repeats as usize);
        // Any `count` positions in a row give each shard one turn, and so do that many repeats.
        let (width, height) = (positions.len() % count, repeats % count);
        let even = positions.len() / count * repeats + width * (repeats / count);
        // In the rectangle that is left, the shard's turns lie on at most two diagonals.
        let diagonal =
            |sum: usize| (sum + 1).min(width).min(height).min((width + height).saturating_sub(sum + 1));
        let first = self.wait(shard, positions.start, 1);
        even + diagonal(first) + diagonal(first + count)
    }

    /// How many positions after this one it is the turn of `shard`.
    fn wait(self, shard: Shard, position: usize, repeat: u32) -> usize {
        let now = self.shard(position, repeat, shard.count).index;
        (i64::from(shard.index) - i64::from(now)).rem_euclid(shard.count.get().into()) as usize
    }
}

impl Planned {
    /// Each instance's id, and where it stands in the deal.
    pub(crate) fn positions(&self) -> impl Iterator<Item = (&str, usize)> {
        let gaps: HashSet<_> = self.gaps.iter().collect();
        self.instances.iter().map(String::as_str).zip((0..).filter(move |position| !gaps.contains(position)))
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = (Key<'_>, Shard)> {
        let Self { domain, dataset, .. } = self;
        let deal = Deal::of(domain, dataset);
        self.positions().flat_map(move |(instance, position)| {
            let keys = self.strategies.iter().flat_map(move |strategy| {
                (1..=self.repeats).map(move |repeat| Key { domain, dataset, instance, strategy, repeat })
            });
            keys.map(move |key| (key, deal.shard(position, key.repeat, self.shards)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_gives_the_turns_that_dealing_one_by_one_does() {
        let deal = Deal::of("puzzle", "set");
        for count in (1..8).filter_map(NonZeroU32::new) {
            for shard in (1..=count.get()).map(|index| Shard { index, count }) {
                for (end, repeats) in (2..18).flat_map(|end| (1..17).map(move |repeats| (end, repeats))) {
                    let dealt = |repeat| (0..end).filter(move |&at| deal.shard(at, repeat, count) == shard);
                    assert!(deal.positions(shard, repeats, end).eq(dealt(repeats)));
                    let turns = (1..=repeats).flat_map(dealt).filter(|&at| at >= 2).count();
                    assert_eq!(deal.turns(shard, 2..end, repeats), turns);
                }
            }
        }
    }
}
