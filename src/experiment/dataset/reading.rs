//! From a path to the text of a dataset.

use std::path::Path;

use anyhow::{Result, bail};

use super::folder::Listing;
use super::selection::{Selection, unknown_id};
use super::translator::translated;
use crate::harness::Registry;
use crate::input::Source;

/// The files of a folder that need to be read.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    All,
    /// Those that `--id` names.
    Ids(&'a [String]),
    /// Those that the `ids` of a `[[dataset]]` table select.
    Selected(&'a [toml::Value]),
}

/// A text file, a database, a PDDL problem or a folder.
pub(crate) fn read_dataset(registry: &Registry, path: &Path, wanted: Wanted) -> Result<Source> {
    if !path.is_dir() {
        return registry.read_database(path).unwrap_or_else(|| Ok(translated(path, Source::read(path)?)?));
    }
    let listing = Listing::of(registry, path)?;
    let known = listing.ids();
    match wanted {
        Wanted::All | Wanted::Ids([]) => listing.read(|_| true),
        Wanted::Ids(ids) => match ids.iter().find(|id| !known.contains(&id.as_str())) {
            Some(id) => bail!("{}: {}", path.display(), unknown_id(id, known.into_iter())),
            None => listing.read(|id| ids.iter().any(|wanted| wanted == id)),
        },
        Wanted::Selected(ids) => match Selection::new(ids, &known) {
            Ok(selection) => listing.read(|id| selection.contains(id)),
            Err(cause) => bail!("`ids` of {}: {cause}", path.display()),
        },
    }
}
