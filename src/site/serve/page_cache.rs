//! The pages, kept in memory and made again when the archive changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use anyhow::Result;

use crate::Registry;
use crate::daily::Archive;
use crate::site::folder::Files;
use crate::site::games_site;
use crate::site::pages::Pages;

/// The archive's last change and size, if it exists.
type Stamp = Option<(SystemTime, u64)>;

pub(super) struct PageCache {
    archive: PathBuf,
    cached: Mutex<(Stamp, Files)>,
}

impl PageCache {
    /// Also returns the warnings.
    pub fn new(registry: &Registry, archive: PathBuf) -> Result<(Self, Vec<String>)> {
        let stamp = stamp(&archive);
        let Pages { files, warnings, .. } = pages(registry, &archive, stamp)?;
        Ok((Self { archive, cached: Mutex::new((stamp, files)) }, warnings))
    }

    pub fn get(&self, registry: &Registry, name: &str) -> Result<Option<Vec<u8>>> {
        let mut cached = self.cached.lock().unwrap_or_else(PoisonError::into_inner);
        let now = stamp(&self.archive);
        if cached.0 != now {
            *cached = (now, pages(registry, &self.archive, now)?.files);
        }
        Ok(cached.1.get(name).cloned())
    }
}

fn stamp(archive: &Path) -> Stamp {
    let file = fs::metadata(archive).ok()?;
    Some((file.modified().ok()?, file.len()))
}

fn pages(registry: &Registry, archive: &Path, stamp: Stamp) -> Result<Pages> {
    let days = if stamp.is_some() { Archive::open(archive)?.days()? } else { Vec::new() };
    games_site(registry, &days, None)
}
