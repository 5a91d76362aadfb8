//! The options that several folders' `[[dataset]]` tables give one dataset.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};

use crate::options::Spec;
use crate::results::{Manifest, Row};
use crate::text::{distinct, printable};

type Options = BTreeMap<String, String>;

/// What one folder's rows on one dataset were made with.
struct Part<'a> {
    folder: &'a Path,
    manifest: &'a Manifest,
    options: Option<&'a Options>,
    rows: Vec<&'a Row>,
}

/// For each dataset that some folder gives options, those that are true of all its rows. A report says them once for all.
pub(super) fn settled(
    folders: &[(&Path, Manifest)],
    rows: &[(Row, &Path)],
) -> Result<BTreeMap<String, Options>> {
    let mut settled = BTreeMap::new();
    let listed = folders.iter().flat_map(|(_, manifest)| &manifest.datasets);
    let with_options = distinct(listed.filter(|set| !set.options.is_empty()).map(|set| &set.name));
    let names = distinct(rows.iter().map(|(row, _)| &row.dataset));
    for name in names.into_iter().filter(|name| with_options.contains(name)) {
        let parts = folders.iter().map(|(folder, manifest)| {
            let own = rows.iter().filter(|(row, from)| row.dataset == *name && from == folder);
            let options = manifest.datasets.iter().find(|set| set.name == *name).map(|set| &set.options);
            Part { folder, manifest, options, rows: own.map(|(row, _)| row).collect() }
        });
        let parts: Vec<_> = parts.filter(|part| !part.rows.is_empty()).collect();
        let given =
            || parts.iter().flat_map(|part| part.options.into_iter().flatten().map(move |it| (part, it)));
        let mut options = Options::new();
        for (_, (option, value)) in given() {
            if !options.contains_key(option) && parts.iter().all(|part| part.against(option, value).is_none())
            {
                options.insert(option.clone(), value.clone());
            }
        }
        for (setter, (option, value)) in given().filter(|(_, (option, _))| !options.contains_key(*option)) {
            if let Some((part, (row, other))) =
                parts.iter().find_map(|it| Some((it, it.against(option, value)?)))
            {
                bail!(printable(&format!(
                    "the dataset `{name}` sets {option}={value} in {}, but `{}` ran on it with {option}={other} in {}; \
                     give one of the [[dataset]] tables another `name` and run it again, or report the folders separately",
                    setter.folder.display(),
                    row.strategy,
                    part.folder.display()
                )));
            }
        }
        settled.insert(name.clone(), options);
    }
    Ok(settled)
}

impl Part<'_> {
    /// A row that would have been another had its dataset set this, and the value that it has.
    fn against(&self, option: &str, value: &str) -> Option<(&Row, &str)> {
        if self.options.and_then(|options| options.get(option)).is_some_and(|own| own == value) {
            return None;
        }
        let rows = self.rows.iter().filter(|row| !row.is_outside());
        rows.filter_map(|&row| Some((row, row.options.get(option)?)))
            .find(|(row, other)| *other != value && !self.sets(&row.strategy, option))
    }

    /// Whether a label, or the `[define]` table that it names, sets an option itself.
    fn sets(&self, label: &str, option: &str) -> bool {
        let Ok(given) = label.parse::<Spec>() else { return false };
        let defined = self.manifest.config["define"][&given.name].as_str().and_then(|spec| spec.parse().ok());
        defined.iter().chain([&given]).any(|spec: &Spec| spec.sets(option))
    }
}
